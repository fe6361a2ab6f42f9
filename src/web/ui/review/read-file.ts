import { checkSize } from "../../../formats/input/decode.ts";
import { carry } from "../../../formats/input/upload.ts";
import { message, Refusal } from "../../../trip/message.ts";
import { contentOf } from "../folders.ts";

/** A file's text, however it was saved, or a trip folder's document. One that is too large is refused before it is read. */
export async function readFile(file: File): Promise<string> {
  const content = contentOf(file);
  if (content) return (await import("./read-folder.ts")).readFolder(file.name, content);
  checkSize(file.size);
  const bytes = await file.arrayBuffer().catch(() => {
    throw new Refusal(message("reviewing.unreadable", { name: file.name }));
  });
  return carry(new Uint8Array(bytes), file.name);
}
