import { carry } from "../../formats/carry.ts";
import { checkSize } from "../../formats/json/decode.ts";
import { message, Refusal } from "../../trip/message.ts";

/** A file's text, however it was saved. One that is too large is refused before it is read. */
export async function readFile(file: File): Promise<string> {
  checkSize(file.size);
  const bytes = await file.arrayBuffer().catch(() => {
    throw new Refusal(message("reviewing.unreadable", { name: file.name }));
  });
  return carry(new Uint8Array(bytes), file.name);
}
