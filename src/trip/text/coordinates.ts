// Coordinates as people copy them: from a map's menu, a guidebook, or the address bar.

const ANGLE =
  /^([NSEW])?\s*([+-]?\d+(?:[.,]\d+)?)\s*°?\s*(?:(\d+(?:[.,]\d+)?)\s*'\s*)?(?:(\d+(?:[.,]\d+)?)\s*(?:"|'')\s*)?([NSEW])?$/;
const NUMBER = String.raw`(-?\d+(?:\.\d+)?)`;
/** Patterns for a link's pin come before those for the centre of its view. Google's pin is its last `!3d…!4d…`. */
const LINKS = [
  `^.*!3d${NUMBER}!4d${NUMBER}`,
  `/maps/(?:search|place)/${NUMBER},[ +]?${NUMBER}`,
  `[?&]mlat=${NUMBER}&mlon=${NUMBER}`,
  `[?&](?:q|query|ll|coordinate|destination|daddr)=(?:loc:)?${NUMBER},[ +]?${NUMBER}`,
  `(?:/@|^geo:)${NUMBER},${NUMBER}`,
  String.raw`#map=[\d.]+/${NUMBER}/${NUMBER}`,
].map((pattern) => new RegExp(pattern));

type LatLng = [latitude: number, longitude: number];

function angleOf(text: string): { degrees: number; side?: string } | undefined {
  const [, before, whole, minutes, seconds, after] = ANGLE.exec(text.trim()) ?? [];
  if (whole === undefined || (before && after)) return undefined;
  const [d = 0, m = 0, s = 0] = [whole, minutes, seconds].map((part = "0") => Math.abs(Number(part.replace(",", "."))));
  const side = before ?? after;
  const isNegative = whole.startsWith("-") || side === "S" || side === "W";
  return m < 60 && s < 60 ? { degrees: (d + m / 60 + s / 3600) * (isNegative ? -1 : 1), side } : undefined;
}

function typedPair(text: string): LatLng | undefined {
  const plain = text.toUpperCase().replace(/[−–]/g, "-").replace(/[′’]/g, "'").replace(/[”“]/g, '"');
  // A comma between digits may be a decimal mark, so it is tried last as the separator.
  const gaps = [...plain.matchAll(/\s*;\s*|\s*,\s+|\s+/g), ...plain.matchAll(/,/g)];
  for (const { index, 0: gap } of gaps) {
    const a = angleOf(plain.slice(0, index));
    const b = angleOf(plain.slice(index + gap.length));
    if (!a || !b) continue;
    const [north, east] = a.side === "E" || a.side === "W" ? [b, a] : [a, b];
    if (/^[NS]?$/.test(north.side ?? "") && /^[EW]?$/.test(east.side ?? "")) return [north.degrees, east.degrees];
  }
  return undefined;
}

function linkedPair(link: string): LatLng | undefined {
  const plain = link.replace(/%2C/gi, ",").replaceAll("%20", " ");
  const match = LINKS.map((pattern) => pattern.exec(plain)).find(Boolean);
  return match ? [Number(match[1]), Number(match[2])] : undefined;
}

/** To about a tenth of a metre. */
export function roundDegrees(degrees: number): number {
  return Math.round(degrees * 1e6) / 1e6 || 0;
}

/** Reads `35.01, 135.76`, `35°0'36"N 135°45'36"E` or a map's link. */
export function parseCoordinates(text: string): { latitude: number; longitude: number } | undefined {
  const plain = text.normalize("NFKC").trim();
  const pair = /^(https?|geo):/i.test(plain)
    ? linkedPair(plain)
    : typedPair(
        plain
          .replace(/^[([]|[)\]]$/g, "")
          .replace(/\s+/g, " ")
          .slice(0, 100),
      );
  if (!pair || Math.abs(pair[0]) > 90 || Math.abs(pair[1]) > 180) return undefined;
  return { latitude: roundDegrees(pair[0]), longitude: roundDegrees(pair[1]) };
}
