// Reads a booking confirmation that has no markup.

import type { ImportedItems } from "../../../review/items/items.ts";
import { message, Refusal } from "../../../trip/message.ts";
import type { ReadOptions } from "../../format.ts";
import { isCopiedMail } from "../detect.ts";

/** Returns nothing if the text is no confirmation. Refuses one whose essentials cannot be read. */
export async function readConfirmationText(lines: string[], _options: ReadOptions): Promise<ImportedItems | undefined> {
  if (!isCopiedMail({ text: lines.join("\n") })) return undefined;
  throw new Refusal(message("error.no-reservation"));
}
