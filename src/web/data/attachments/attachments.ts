// A file is kept in this browser as it is added, and goes to the server ahead of the first edit that names it.
import { readMedia } from "../../../formats/media/media.ts";
import { LIMITS } from "../../../trip/limits.ts";
import { message, Refusal } from "../../../trip/message.ts";
import { attachmentRef } from "../../../trip/records/attachments.ts";
import { send } from "../api/client.ts";
import { FILES } from "../offline/cache-names.ts";
import { randomId } from "../random-id.ts";
import { attachmentUrl } from "./uploads.ts";
import { blobOf, holdFile, releaseFile } from "./waiting-files.ts";

/** The longer side of a photo, in pixels. */
const PHOTO_SIDE = 2048;

/** Checks and cleans a file as the server will. Gives what a record names it by, and the type that it was found to be. */
export async function addAttachment(slug: string, given: Blob): Promise<{ file: string; type: string }> {
  if (given.size > LIMITS.attachmentBytes) {
    throw new Refusal(message("error.attachment-size", { limit: LIMITS.attachmentBytes / 2 ** 20 }));
  }
  const media = readMedia(new Uint8Array(await given.arrayBuffer()));
  if (!media) throw new Refusal(message("error.attachment-type"));
  const [id, file] = [randomId(), { type: media.type, bytes: media.bytes.slice(), addedAt: Date.now() }];
  // Where storage is blocked or full, it has to go at once.
  await holdFile(id, file).catch(() => send("PUT", attachmentUrl(slug, id), blobOf(file)));
  return { file: attachmentRef(id), type: media.type };
}

/** For good: no undo brings it back. Without the server's answer, nothing is erased. */
export async function eraseAttachment(slug: string, id: string): Promise<void> {
  const url = attachmentUrl(slug, id);
  await send("DELETE", url);
  await releaseFile(id);
  await (await globalThis.caches?.open(FILES))?.delete(url);
}

/** Any picture that the browser can read, as an upright JPEG of a sensible size and without metadata. */
export async function shrinkPhoto(file: Blob): Promise<Blob> {
  const picture = await createImageBitmap(file).catch(() => Promise.reject(new Refusal(message("error.not-a-photo"))));
  const scale = Math.min(1, PHOTO_SIDE / Math.max(picture.width, picture.height));
  const canvas = new OffscreenCanvas(Math.ceil(picture.width * scale), Math.ceil(picture.height * scale));
  const context = canvas.getContext("2d");
  if (context) {
    // JPEG has no transparency, and would show it as black.
    context.fillStyle = "white";
    context.fillRect(0, 0, canvas.width, canvas.height);
    context.imageSmoothingQuality = "high";
    context.drawImage(picture, 0, 0, canvas.width, canvas.height);
  }
  picture.close();
  return canvas.convertToBlob({ type: "image/jpeg", quality: 0.85 });
}
