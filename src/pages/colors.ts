import { type Rgb, readableOn } from "./contrast.ts";

/** Each theme's background with the least contrast to an accent: `--wash` in the style sheet. */
const LIGHT: Rgb = [0xef, 0xec, 0xe4];
const DARK: Rgb = [0x2f, 0x2c, 0x28];
const PLAIN: Rgb = [0x33, 0x47, 0x7a];

function rgbOf(color: string): Rgb {
  const hex = /^#?([\da-f]{3}|[\da-f]{6})(?:[\da-f]{2})?$/i.exec(color)?.[1];
  const pairs = hex?.length === 3 ? [...hex].map((digit) => digit + digit) : hex?.match(/../g);
  if (pairs) return pairs.map((pair) => Number.parseInt(pair, 16)) as Rgb;
  const channels = /^rgba?\(\s*(\d+)[\s,]+(\d+)[\s,]+(\d+)/i.exec(color)?.slice(1);
  return channels ? (channels.map((channel) => Math.min(255, Number(channel))) as Rgb) : PLAIN;
}

/**
 * An inline style that sets a readable accent for each theme. It holds only numbers, so the colour cannot inject CSS.
 */
export function accent(color = ""): string {
  const rgb = rgbOf(color.trim());
  return `--light:rgb(${readableOn(LIGHT, rgb)});--dark:rgb(${readableOn(DARK, rgb)})`;
}
