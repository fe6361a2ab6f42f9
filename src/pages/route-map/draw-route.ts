// Draws a trip's route as SVG, for covers, journey pages and link previews.
import type { Waypoint } from "../../publish/route.ts";
import { greatCircle, type MapPosition, positionOf } from "../../schedule/places/day-shape.ts";
import { metersBetween } from "../../schedule/places/geo.ts";
import {
  type Frame,
  frameAround,
  isInside,
  type Pixel,
  pair,
  pathOf,
  pixelOf,
  pixelsApart,
  type Size,
} from "./frame.ts";
import { type Box, boxAround, overlap, placeLabel, type Room, shortened, townName } from "./labels.ts";
import { unbroken, type World } from "./world.ts";

/** `width` and `height` are in CSS pixels. Text is sized for them, so draw at about the size that is shown. */
export interface DrawOptions extends Size {
  /** By default the colours follow the `color-scheme` of the page that the SVG is inside. */
  theme?: "light" | "dark";
  /** Adds a scale and a small map of the whole, and shows a trip within one town close up, with its places named. */
  detailed?: boolean;
  /** Whether to write a name. By default all are written. */
  canWrite?: (name: string) => boolean;
  /** The positions to frame if the route is empty. */
  around?: MapPosition[];
}

const COLORS = {
  sea: ["#c5dde6", "#15242e"],
  shore: ["#d6e8ee", "#1a2d39"],
  land: ["#f0ecd8", "#38372f"],
  grid: ["#e4dec5", "#424138"],
  border: ["#c2b79f", "#5f5b4f"],
  route: ["#c2492b", "#f0906c"],
  ink: ["#26231e", "#f3eee3"],
  faint: ["#716a5b", "#aaa392"],
  halo: ["#fbf8f0", "#23231f"],
} as const;
type Paint = Record<keyof typeof COLORS, string>;

/** Places within this distance of one another are in one town. */
const TOWN_METERS = 12_000;
/** A trip with this share of its places in one town is a trip to that town, with outings. */
const TOWN_SHARE = 0.7;
const OUTING_METERS = 100_000;
const LEAST_TOWN_KM = 1.2;
/** From afar, a town is shown with enough of its country to recognise. */
const COUNTRY_KM = 750;
/** A longer way is taken for a flight, even if the plan does not say so. */
const FLIGHT_METERS = 1_500_000;

function paintOf(theme: DrawOptions["theme"]): Paint {
  const entries = Object.entries(COLORS).map(([name, [light, dark]]) => [
    name,
    theme ? { light, dark }[theme] : `light-dark(${light},${dark})`,
  ]);
  return Object.fromEntries(entries);
}

interface Drawing {
  world: World;
  frame: Frame;
  paint: Paint;
  room: Room;
  isCloseUp: boolean;
  canWrite: (name: string) => boolean;
}

function background({ world, frame, paint, isCloseUp }: Drawing, coast: string): string {
  const { width, height } = frame;
  const fill = (color: string): string => `<rect width="${width}" height="${height}" fill="${color}"/>`;
  const step = scaleOf(frame).pixels / 2;
  const lines = (length: number): number[] =>
    Array.from({ length: length / step + 1 }, (_, i) => Math.round((i + 0.3) * step));
  const grid = [...lines(width).map((x) => `M${x} 0V${height}`), ...lines(height).map((y) => `M0 ${y}H${width}`)];
  const shore = frame.kmPerPixel < 4 ? 12 : 4;
  const ground = coast
    ? `${fill(paint.sea)}<path d="${coast}" fill="${paint.land}" fill-rule="evenodd" stroke="${paint.shore}" stroke-width="${shore}" paint-order="stroke"/>`
    : `${fill(paint.land)}<path d="${grid.join("")}" stroke="${paint.grid}"/>`;
  return `${ground}<path d="${isCloseUp ? "" : pathOf(frame, world.borders)}" stroke="${paint.border}"/>`;
}

/** Empty where no coast is in view, and a grid stands in for it. */
function coastIn({ world, frame, isCloseUp }: Drawing): string {
  const isInView = (position: MapPosition): boolean => isInside(frame, pixelOf(frame, position));
  return !isCloseUp && world.coasts.some(({ points }) => points.some(isInView)) ? pathOf(frame, world.coasts) : "";
}

/** Places that are too close to tell apart are drawn as one, at the most important of them. */
interface Marker {
  at: Pixel;
  place: Waypoint;
  weight: number;
}

const WEIGHTS = { stay: 4, visit: 1, station: 0.5 };

function markersOf({ frame, isCloseUp }: Drawing, route: readonly Waypoint[]): Map<Waypoint, Marker> {
  const markers: Marker[] = [];
  const byPlace = new Map<Waypoint, Marker>();
  const reach = isCloseUp ? 9 : Math.max(13, Math.min(30, 9 / frame.kmPerPixel));
  for (const place of route.toSorted((a, b) => WEIGHTS[b.role] - WEIGHTS[a.role])) {
    const at = pixelOf(frame, positionOf(place));
    const marker = markers.find((other) => pixelsApart(other.at, at) < reach) ?? { at, place, weight: 0 };
    if (marker.weight === 0) markers.push(marker);
    marker.weight += WEIGHTS[place.role];
    byPlace.set(place, marker);
  }
  return byPlace;
}

/** A slight bow, which tells the way out from the way back and does not pass for a road. */
function bow([x, y]: Pixel, [toX, toY]: Pixel): { path: string; dots: Pixel[] } {
  const bend: Pixel = [(x + toX) / 2 + (toY - y) * 0.12, (y + toY) / 2 - (toX - x) * 0.12];
  const dots = [0.05, 0.1, 0.2, 0.35, 0.5, 0.65, 0.8, 0.9, 0.95].map((t): Pixel => {
    const mix = (a: number, b: number, c: number): number => (1 - t) ** 2 * a + 2 * t * (1 - t) * b + t ** 2 * c;
    return [mix(x, bend[0], toX), mix(y, bend[1], toY)];
  });
  return { path: `M${pair([x, y])}Q${pair(bend)} ${pair([toX, toY])}`, dots };
}

/** The great circle. One that leaves the frame and comes back on the other side is drawn from both ends. */
function arcs(frame: Frame, from: Waypoint, to: Waypoint): Pixel[][] {
  const line = unbroken(greatCircle(from, to));
  const ends = [...line.slice(0, 1), ...line.slice(-1)];
  const turns = new Set(ends.map(([longitude]) => 360 * Math.round((frame.middle - longitude) / 360)));
  return [...turns].map((turn) => line.map(([longitude, latitude]) => frame.project([longitude + turn, latitude])));
}

/** Points of a line that are close enough together for labels to avoid it. */
function dotsAlong(frame: Frame, line: Pixel[]): Pixel[] {
  const dots = line.flatMap(([x, y], i) => {
    const [toX, toY] = line[i + 1] ?? [x, y];
    const length = Math.min(100, Math.ceil(pixelsApart([x, y], [toX, toY]) / 12));
    return Array.from(
      { length },
      (_, step): Pixel => [x + ((toX - x) * step) / length, y + ((toY - y) * step) / length],
    );
  });
  return dots.filter((dot) => isInside(frame, dot));
}

function ways(
  { frame, paint, room, isCloseUp }: Drawing,
  route: readonly Waypoint[],
  markers: Map<Waypoint, Marker>,
): string {
  const [ground, air] = [new Set<string>(), new Set<string>()];
  const flights = new Set<string>();
  for (const [i, place] of route.entries()) {
    const [from, to] = [markers.get(route[i - 1] ?? place), markers.get(place)];
    if (!from || !to || from === to) continue;
    // Close up, the ways to the hotel and out of town would hide each day's walk.
    const isWalk = [from, to].every((end) => end.place.role !== "stay" && isInside(frame, end.at));
    if (isCloseUp && !isWalk) continue;
    if (place.flown || metersBetween(from.place, to.place) > FLIGHT_METERS) {
      // Dashes that are drawn in both directions would fill each other's gaps.
      const key = [pair(from.at), pair(to.at)].sort().join();
      for (const arc of flights.has(key) ? [] : arcs(frame, from.place, to.place)) {
        air.add(`M${arc.map(pair).join("L")}`);
        room.lines.push(...dotsAlong(frame, arc).map((dot) => boxAround(dot, 2)));
      }
      flights.add(key);
    } else {
      const { path, dots } = bow(from.at, to.at);
      if (!ground.has(path)) room.lines.push(...dots.map((dot) => boxAround(dot, 2)));
      ground.add(path);
    }
  }
  return `<g stroke="${paint.route}"><path d="${[...air].join("")}" stroke-width="2" stroke-dasharray="1 6"/><path d="${[...ground].join("")}" ${isCloseUp ? 'stroke-width="1.75" opacity=".7"' : 'stroke-width="2.5"'}/></g>`;
}

function label({ paint, room, canWrite }: Drawing, name: string, at: Pixel, size: number, isOnRoute: boolean): string {
  const text = shortened(name);
  const box = canWrite(name) ? placeLabel(room, text, at, size, isOnRoute ? 10 : 5) : undefined;
  if (!box) return "";
  const [left, top, width] = box;
  // The width is an estimate, so the text is held by the end that is nearest its point.
  const [anchor, x] =
    left >= at[0] ? ["start", left] : left + width <= at[0] + 0.1 ? ["end", left + width] : ["middle", at[0]];
  const look = isOnRoute ? `fill="${paint.ink}" font-weight="600"` : `fill="${paint.faint}"`;
  const escaped = text.replace(/\p{Cc}/gu, " ").replace(/[&<>]/g, (sign) => `&#${sign.charCodeAt(0)};`);
  return `<text x="${Math.round(x)}" y="${Math.round(top + size * 0.97)}" text-anchor="${anchor}" font-size="${size}" ${look} stroke="${paint.halo}" stroke-width="3" stroke-opacity=".8" paint-order="stroke">${escaped}</text>`;
}

const dot = ([x, y]: Pixel, radius: number, look: string): string =>
  `<circle cx="${x.toFixed(1)}" cy="${y.toFixed(1)}" r="${radius}" ${look}/>`;

/** The route's markers and their names, then a few large towns for bearings. */
function places(drawing: Drawing, markers: Marker[]): string {
  const { world, frame, paint, room, isCloseUp } = drawing;
  const area = frame.width * frame.height;
  const dots = markers.map(({ at, place }) => {
    const isMain = place.role === "stay" || markers.length === 1;
    room.taken.push(boxAround(at, isMain ? 7 : 4));
    room.points.push(at);
    const glow = markers.length === 1 ? dot(at, 20, `fill="${paint.route}" opacity=".16"`) : "";
    return isMain
      ? glow + dot(at, 6.5, `fill="${paint.route}" stroke="${paint.halo}" stroke-width="2"`)
      : dot(at, 3.75, `fill="${paint.halo}" stroke="${paint.route}" stroke-width="2"`);
  });
  const written = new Set<string>();
  const names = markers.slice(0, Math.ceil(area / 11_000)).map(({ at, place }) => {
    const town = isCloseUp ? place.name : townName(world.towns, place);
    const name = written.has(town) ? place.name : town;
    written.add(name);
    return label(drawing, name, at, markers.length < 3 ? 16 : place.role === "stay" ? 13.5 : 12, true);
  });
  const others: string[] = [];
  for (const { name, point } of isCloseUp || (markers.length === 0 && frame.kmPerPixel > 15) ? [] : world.towns) {
    if (others.length >= area / 45_000) break;
    const at = pixelOf(frame, positionOf(point));
    if (!isInside(frame, at) || written.has(name)) continue;
    const around = boxAround(at, 30);
    if ([room.taken, room.lines].some((boxes) => boxes.some((box) => overlap(box, around)))) continue;
    const text = label(drawing, name, at, 10.5, false);
    if (text) others.push(dot(at, 1.75, `fill="${paint.faint}"`) + text);
  }
  return [...others, ...dots.reverse(), ...names].join("");
}

/** A round distance that is at most 110 pixels long. */
function scaleOf({ kmPerPixel }: Frame): { km: number; pixels: number } {
  const most = 110 * kmPerPixel;
  const unit = 10 ** Math.floor(Math.log10(most));
  const km = unit * ([5, 2].find((times) => times * unit <= most) ?? 1);
  return { km, pixels: km / kmPerPixel };
}

function scaleBar({ frame, paint, room }: Drawing): string {
  // Across a continent, the projection has no one scale.
  if (frame.kmPerPixel * frame.height > 2500) return "";
  const { km, pixels } = scaleOf(frame);
  const y = frame.height - 16;
  room.taken.push([10, y - 24, pixels + 12, 30]);
  return `<path d="M16 ${y - 4}v4h${Math.round(pixels)}v-4" stroke="${paint.faint}"/><text x="21" y="${y - 6}" font-size="10.5" fill="${paint.faint}">${km < 1 ? `${Math.round(km * 1000)} m` : `${km} km`}</text>`;
}

/** A small map of the whole route, in the corner that hides the fewest places. */
function inset(drawing: Drawing, route: readonly Waypoint[], markers: Marker[], options: DrawOptions): string {
  const { frame, room, paint, world } = drawing;
  const width = Math.round(Math.max(112, frame.width * 0.19));
  const height = Math.round(width * 0.68);
  const [right, bottom] = [frame.width - width - 12, frame.height - height - 12];
  const corners: Box[] = [
    [right, bottom, width, height],
    [right, 12, width, height],
    [12, 12, width, height],
  ];
  const box = corners.find((corner) => !markers.some(({ at }) => overlap(corner, boxAround(at, 14))));
  if (!box) return "";
  room.taken.push(box);
  const small = { width: width * 1.5, height: height * 1.5, theme: options.theme, canWrite: () => false };
  const content = draw(world, route, frameAround(pathThrough(route), small, 2 * COUNTRY_KM), false, small);
  const place = `x="${box[0]}" y="${box[1]}" width="${width}" height="${height}"`;
  return `<svg ${place} viewBox="0 0 ${small.width} ${small.height}">${content}</svg><rect ${place} rx="2" stroke="${paint.halo}" stroke-width="3"/>`;
}

/** Every position along the route, with long ways following the globe. */
function pathThrough(route: readonly Waypoint[]): MapPosition[] {
  return unbroken(route.flatMap((place, i) => greatCircle(route[i - 1] ?? place, place)));
}

/** Close up, a position that is rounded to 1 km would be drawn in the wrong district. */
const isPrecise = ({ approximate }: Waypoint): boolean => !approximate;

function draw(
  world: World,
  route: readonly Waypoint[],
  frame: Frame,
  isCloseUp: boolean,
  options: DrawOptions,
): string {
  const { width, height, theme, detailed, canWrite = () => true } = options;
  const room: Room = { width, height, taken: [], lines: [], points: [] };
  const drawing: Drawing = { world, frame, room, isCloseUp, canWrite, paint: paintOf(theme) };
  const byPlace = markersOf(drawing, isCloseUp ? route.filter(isPrecise) : route);
  const all = [...new Set(byPlace.values())].sort((a, b) => b.weight - a.weight);
  const shown = all.filter(({ at }) => isInside(frame, at));
  const lines = ways(drawing, route, byPlace);
  const scale = detailed ? scaleBar(drawing) : "";
  const coast = coastIn(drawing);
  const whole = detailed && (!coast || shown.length < all.length) ? inset(drawing, route, shown, options) : "";
  return [background(drawing, coast), lines, places(drawing, shown), scale, whole].join("");
}

/** The places of the one town that the trip is mostly spent in, if there is such a town. */
function mainTown(places: readonly Waypoint[]): Waypoint[] | undefined {
  const median = (axis: "latitude" | "longitude"): number =>
    places.map((place) => place[axis]).sort((a, b) => a - b)[places.length >> 1] ?? 0;
  const middle = { latitude: median("latitude"), longitude: median("longitude") };
  const within = (meters: number): Waypoint[] => places.filter((place) => metersBetween(middle, place) < meters);
  const town = within(TOWN_METERS);
  const isMain = town.length >= places.length * TOWN_SHARE && within(OUTING_METERS).length === places.length;
  return isMain && town.length > 0 ? town : undefined;
}

/**
 * The route over land and borders, as an `<svg>` element that fills its container. Names are escaped. It frames where
 * the trip is spent, so the journeys there and back run off its edge. An empty route gives a map of the world.
 */
export function drawRoute(world: World, route: readonly Waypoint[], options: DrawOptions): string {
  const spent = route.filter(({ role }) => role !== "station");
  const framed = spent.length > 1 ? spent : route;
  const town = mainTown(framed);
  const { width, height, detailed = false } = options;
  const precise = town?.filter(isPrecise) ?? [];
  const isCloseUp = detailed && new Set(precise.map((place) => String(positionOf(place)))).size > 2;
  const positions = route.length > 0 ? pathThrough(framed) : unbroken(options.around ?? []);
  const frame = isCloseUp
    ? frameAround(pathThrough(precise), options, LEAST_TOWN_KM)
    : frameAround(positions, options, Math.max(world.leastKm, town || route.length === 0 ? COUNTRY_KM : 0));
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}" preserveAspectRatio="xMidYMid slice" aria-hidden="true" fill="none" stroke-linecap="round" stroke-linejoin="round">${draw(world, route, frame, isCloseUp, options)}</svg>`;
}
