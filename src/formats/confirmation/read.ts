import type { ItemSource } from "../../review/items/items.ts";
import { message, problem, Refusal } from "../../trip/message.ts";
import { checkElements } from "../input/limits.ts";
import type { OpenedFile } from "../input/open.ts";
import { requireText } from "../input/open.ts";
import { parseJson } from "../json/parse.ts";
import { jsonIn } from "./json-ld.ts";
import { reservationsIn } from "./reservations.ts";

/** Reply and forward prefixes, which are removed when the subject becomes a trip's title. */
const FORWARDED = /^((re|fwd?|aw|wg|tr|轉寄)\s*[:：]\s*)+/i;

export function readData(file: OpenedFile): ItemSource {
  const text = requireText(file);
  const items = reservationsIn([jsonIn(text) ?? parseJson(text)]);
  if (items.events.length + items.cancelled.length === 0) throw new Refusal(message("error.no-reservation"));
  return items;
}

/** The reservations in an email or a page, or else the events in the calendars that are attached to it. */
export async function read(file: OpenedFile): Promise<ItemSource> {
  const { subject, pages, calendars } = await (await import("./saved-message.ts")).readMessage(file);
  const texts = pages.flatMap((page) => page.blocks);
  checkElements("json-ld", texts.join("").length);
  const blocks = texts.map(jsonIn);
  const faults = blocks.flatMap((json, i) => (json ? [] : problem("", "confirmation.bad-block", { number: i + 1 })));
  const items = reservationsIn([...blocks, ...pages.flatMap(({ items }) => items)]);
  if (items.events.length + items.cancelled.length > 0) {
    return { ...items, title: subject?.replace(FORWARDED, ""), warnings: [...faults, ...items.warnings] };
  }
  if (calendars.length === 0) throw new Refusal(message("error.no-reservation"), faults);
  return (await import("../calendar/read.ts")).readCalendar(calendars.join("\n"));
}
