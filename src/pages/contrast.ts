export type Rgb = [red: number, green: number, blue: number];

/** WCAG's least ratio for body text. */
const READABLE = 4.5;

function luminance(rgb: Rgb): number {
  const linear = (channel: number): number => (channel <= 10 ? channel / 3294 : (channel / 269.025 + 0.0521) ** 2.4);
  return 0.2126 * linear(rgb[0]) + 0.7152 * linear(rgb[1]) + 0.0722 * linear(rgb[2]);
}

export function contrast(a: Rgb, b: Rgb): number {
  const first = luminance(a) + 0.05;
  const second = luminance(b) + 0.05;
  return Math.max(first, second) / Math.min(first, second);
}

/** The colour, darkened or lightened no more than it takes to be read on the surface. */
export function readableOn(surface: Rgb, color: Rgb): Rgb {
  const target = luminance(surface) > 0.18 ? 0 : 255;
  let shade = color;
  for (let share = 0.02; share <= 1 && contrast(shade, surface) < READABLE; share += 0.02) {
    shade = color.map((channel) => Math.round(channel + (target - channel) * share)) as Rgb;
  }
  return shade;
}
