import { Bytes } from "./bytes.ts";

/** The markers from C0 to CF start a frame, except these. */
const NOT_FRAMES = [0xc4, 0xc8, 0xcc];

/** The pixels that a PNG or JPEG declares. The file must be whole, as `readMedia` returns it. */
export function pixelCountOf(picture: Uint8Array): number {
  const file = new Bytes(picture);
  if (file.text(1, 3) === "PNG") return file.u32(16) * file.u32(20);
  for (let at = 2; at + 9 <= picture.length; at += 2 + file.u16(at + 2)) {
    const marker = file.u16(at) & 0xff;
    if (marker >> 4 === 0xc && !NOT_FRAMES.includes(marker)) return file.u16(at + 5) * file.u16(at + 7);
  }
  return 0;
}
