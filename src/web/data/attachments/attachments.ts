// A new attachment is stored in the browser first, and uploaded just before the first edit that refers to it.
import { readMedia } from "../../../formats/media/media.ts";
import { LIMITS } from "../../../trip/limits.ts";
import { message, Refusal } from "../../../trip/message.ts";
import { attachmentRef } from "../../../trip/records/attachments.ts";
import { send } from "../api/client.ts";
import { FILES_CACHE } from "../offline/cache-names.ts";
import { randomId } from "../random-id.ts";
import { attachmentUrl } from "./uploads.ts";
import { blobOf, deleteWaitingFile, storeWaitingFile } from "./waiting-files.ts";

/** The longer side of a photo, in pixels. */
const PHOTO_SIDE = 2048;

/**
 * Validates a file and strips its metadata, as the server does. Returns the reference to put in a record, and the media
 * type.
 */
export async function addAttachment(slug: string, blob: Blob): Promise<{ file: string; type: string }> {
  if (blob.size > LIMITS.attachmentBytes) {
    throw new Refusal(message("error.attachment-size", { limit: LIMITS.attachmentBytes / 2 ** 20 }));
  }
  const media = readMedia(new Uint8Array(await blob.arrayBuffer()));
  if (!media) throw new Refusal(message("error.attachment-type"));
  const id = randomId();
  const file = { type: media.type, bytes: media.bytes.slice(), addedAt: Date.now() };
  // If browser storage is blocked or full, upload now.
  await storeWaitingFile(id, file).catch(() => send("PUT", attachmentUrl(slug, id), blobOf(file)));
  return { file: attachmentRef(id), type: media.type };
}

/** Deletes an attachment permanently. Local copies are removed only after the server confirms. */
export async function eraseAttachment(slug: string, id: string): Promise<void> {
  const url = attachmentUrl(slug, id);
  await send("DELETE", url);
  await deleteWaitingFile(id);
  await (await globalThis.caches?.open(FILES_CACHE))?.delete(url);
}

/** Converts any image that the browser can decode to an upright, downscaled JPEG without metadata. */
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
