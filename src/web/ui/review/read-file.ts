import { checkSize } from "../../../formats/input/limits.ts";
import { encodeUpload } from "../../../formats/input/upload.ts";
import { message, Refusal } from "../../../trip/message.ts";
import { contentOf } from "../files/dropped-folder.ts";

/** A file or trip folder, encoded for upload. One that is too large is refused before it is read. */
export async function readFile(file: File): Promise<string> {
  const content = contentOf(file);
  if (content) return (await import("./read-folder.ts")).readFolder(file.name, content);
  checkSize(file.size);
  const bytes = await file.arrayBuffer().catch(() => {
    throw new Refusal(message("reviewing.unreadable", { name: file.name }));
  });
  return encodeUpload(new Uint8Array(bytes));
}
