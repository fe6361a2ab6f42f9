import type { CSSProperties } from "react";
import { type Rgb, readableOn } from "../../pages/contrast.ts";

/** The surface of each theme that leaves an accent the least contrast: `--wash` in tokens.css. */
const LIGHT: Rgb = [0xef, 0xec, 0xe4];
const DARK: Rgb = [0x2f, 0x2c, 0x28];

const styles = new Map<string, CSSProperties | undefined>();

/** Parses a colour with the browser, so that only numbers reach a style. Translucent colours are rejected. */
function rgbOf(color: string): Rgb | undefined {
  const hex = /^#([\da-f]{2})([\da-f]{2})([\da-f]{2})$/i.exec(color);
  if (hex) return hex.slice(1).map((pair) => Number.parseInt(pair, 16)) as Rgb;
  const context = document.createElement("canvas").getContext("2d", { willReadFrequently: true });
  if (!context) return undefined;
  context.fillStyle = "transparent";
  context.fillStyle = color;
  context.fillRect(0, 0, 1, 1);
  const [red = 0, green = 0, blue = 0, alpha] = context.getImageData(0, 0, 1, 1).data;
  return alpha === 255 ? [red, green, blue] : undefined;
}

/** A style that sets `--accent` in a shade for each theme. Undefined if `color` is not a valid colour. */
export function accentStyle(color: string | undefined): CSSProperties | undefined {
  if (color === undefined) return undefined;
  if (!styles.has(color)) {
    const rgb = rgbOf(color);
    const shades = rgb && {
      "--accent-light": `rgb(${readableOn(LIGHT, rgb)})`,
      "--accent-dark": `rgb(${readableOn(DARK, rgb)})`,
    };
    styles.set(color, shades as CSSProperties | undefined);
  }
  return styles.get(color);
}
