import type { ItemSource } from "../../review/items/items.ts";
import { message, problem, Refusal } from "../../trip/message.ts";
import { checkElements } from "../input/limits.ts";
import type { OpenedFile } from "../input/open.ts";
import { requireText } from "../input/open.ts";
import { parseJson } from "../json/parse.ts";
import { jsonIn } from "./json-ld.ts";
import { reservationsIn } from "./reservations.ts";

/** A subject names a trip better without what mail programs put before it. */
const FORWARDED = /^((re|fwd?|aw|wg|tr|轉寄)\s*[:：]\s*)+/i;

export function readData(file: OpenedFile): ItemSource {
  const text = requireText(file);
  const brought = reservationsIn([jsonIn(text) ?? parseJson(text)]);
  if (brought.events.length + brought.cancelled.length === 0) throw new Refusal(message("error.no-reservation"));
  return brought;
}

/** The reservations in an email or a page, or else the events in the calendars that are attached to it. */
export async function read(file: OpenedFile): Promise<ItemSource> {
  const { subject, pages, calendars } = await (await import("./letter.ts")).readLetter(file);
  const texts = pages.flatMap((page) => page.blocks);
  checkElements("json-ld", texts.join("").length);
  const blocks = texts.map(jsonIn);
  const flaws = blocks.flatMap((json, i) => (json ? [] : problem("", "confirmation.bad-block", { number: i + 1 })));
  const brought = reservationsIn([...blocks, ...pages.flatMap(({ items }) => items)]);
  if (brought.events.length + brought.cancelled.length > 0) {
    return { ...brought, title: subject?.replace(FORWARDED, ""), warnings: [...flaws, ...brought.warnings] };
  }
  if (calendars.length === 0) throw new Refusal(message("error.no-reservation"), flaws);
  return (await import("../calendar/read.ts")).readCalendar(calendars.join("\n"));
}
