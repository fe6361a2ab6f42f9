// Decides what a text is: a confirmation, an itinerary or a list of names. Mail bodies, pages and PDFs all end here.
import type { ImportedItems } from "../../review/items/items.ts";
import { message, Refusal } from "../../trip/message.ts";
import { readConfirmationText } from "../confirmation/text/read.ts";
import type { ReadOptions } from "../format.ts";
import { readNames } from "./names.ts";

/** Refuses a text that is none of these. */
export async function readText(text: string, options: ReadOptions): Promise<ImportedItems> {
  const lines = text.split(/\r\n?|\n/);
  const items = (await readConfirmationText(lines, options)) ?? readNames(lines);
  if (!items) throw new Refusal(message("error.no-plan-in-text"));
  return items;
}
