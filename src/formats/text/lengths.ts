// Reads how long a stop takes from a remark such as `about 45 min`.
import type { ImportedEvent } from "../../review/items/items.ts";
import { parseDuration } from "../../trip/time/duration.ts";

const ROUGHLY =
  /^(?:(?:duration|allow|about|around|approx(?:imately)?|roughly|ca|etwa|environ|unos|cerca de|circa)\b[.:]?\s*|[~≈約约]\s*){0,2}/i;
/** It must name its unit. `5 m` is a distance, and `18h30` a time of day. */
const LENGTH = /^(?:\d{1,3} ?(?:min|分)|\d(?:[.,]\d+)? ?(?:h|個?小時))/i;

function lengthIn(remark: string): number | undefined {
  const plain = remark.trim().replace(ROUGHLY, "").replace(/\.$/, "");
  return LENGTH.test(plain) ? parseDuration(plain) : undefined;
}

/** A line of the details that is only a length becomes the event's duration, unless the event has an end. */
export function takeStatedLength(event: ImportedEvent): void {
  if (event.end || event.isStay || !event.details) return;
  const remarks = event.details.split("\n");
  const lengths = remarks.map((remark) => lengthIn(remark.split(/[,;] /)[0] ?? ""));
  const index = lengths.findIndex(Boolean);
  if (index < 0) return;
  const rest = remarks.filter((remark, i) => i !== index || /[,;] /.test(remark));
  event.duration = lengths[index];
  event.details = rest.join("\n") || undefined;
}
