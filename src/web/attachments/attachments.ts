// Upload first, then make the edit that names the file: `attachmentRef(id)` in a text field.
import { readMedia } from "../../formats/media/media.ts";
import { LIMITS } from "../../trip/limits.ts";
import { message, Refusal } from "../../trip/message.ts";
import { send, tripUrl } from "../api/client.ts";
import { Unreachable } from "../api/errors.ts";
import { FILES, WAITING_FILES } from "../offline/cache-names.ts";
import { randomId } from "../random-id.ts";

export interface Attachment {
  id: string;
  /** What the server found it to be: `image/jpeg`, `image/png`, `image/webp` or `application/pdf`. */
  type: string;
  size: number;
}

/** The longer side of a photo, in pixels. */
const PHOTO_SIDE = 2048;

/** For an `img`, or for a link that opens in a new tab. */
export function attachmentUrl(slug: string, id: string): string {
  return tripUrl(slug, `/attachments/${encodeURIComponent(id)}`);
}

/** Sending it again under the same id is harmless, and without a connection it waits here. What it rejects with is for `describeError`. */
export async function uploadAttachment(slug: string, file: Blob, id = randomId()): Promise<Attachment> {
  if (file.size > LIMITS.attachmentBytes) {
    throw new Refusal(message("error.attachment-size", { limit: LIMITS.attachmentBytes / 2 ** 20 }));
  }
  const url = attachmentUrl(slug, id);
  try {
    return { id, ...(await (await send("PUT", url, file)).json()) };
  } catch (error) {
    if (!(error instanceof Unreachable && "caches" in globalThis)) throw error;
    return { id, ...(await holdBack(url, file)) };
  }
}

/** Checks and cleans a file as the server would, and keeps it to be sent with the trip's next edit. */
async function holdBack(url: string, file: Blob): Promise<Omit<Attachment, "id">> {
  const media = readMedia(new Uint8Array(await file.arrayBuffer()));
  if (!media) throw new Refusal(message("error.attachment-type"));
  const { type, bytes } = media;
  const headers = { "content-type": type, "x-content-type-options": "nosniff" };
  await (await caches.open(WAITING_FILES)).put(url, new Response(bytes.slice(), { headers }));
  return { type, size: bytes.length };
}

/** For good: no undo brings it back. */
export async function eraseAttachment(slug: string, id: string): Promise<void> {
  const url = attachmentUrl(slug, id);
  for (const name of "caches" in globalThis ? [WAITING_FILES, FILES] : []) await (await caches.open(name)).delete(url);
  await send("DELETE", url);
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
