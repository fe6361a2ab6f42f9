// How long a visit takes when nobody has said. It is derived and never stored, so it cannot replace a typed length.
import { DEFAULT_DURATION } from "./queries.ts";
import type { Place } from "./trip.ts";

type Lengths = [minutes: number, words: RegExp][];

/** Somewhere for coffee or something sweet, by its category or by its name in the local language. */
export const CAFE =
  /\b(caff?[eéè]s?(?![a-z])|coffee|kaffee|bakery|boulanger|bäcker|konditor|p[aâ]tisser|past(ry|ries|el[ae]r|éis|iccer)|dessert|gelat|helad|ice cream|chocolat|churr(o|er)|tea( ?(house|room))?\b)|咖啡|甜[點品]|茶(?!餐)|カフェ/i;
const MEALS: Lengths = [
  [30, CAFE],
  [30, /\bfast food\b/i],
];

/** The first match wins, so "Zoo car park" is not a zoo and "theme park" is not a park. */
const VISITS: Lengths = [
  [10, /\b(fuel|gas station|petrol|toilets|car park|parking)\b|加油站|停車場/i],
  [DEFAULT_DURATION, /\b(station|hotel|restaurant|shop|store|street|road|gate|office)\b|[站駅店]$/i],
  [30, /\b(caf[eé]|coffee|bakery|ice cream|fast food)(?![a-z])|咖啡|カフェ/i],
  [20, /\b(viewpoint|lookout|overlook|monument|statue|fountain|artwork)\b|觀景[台臺]|展望台/i],
  [
    480,
    /\b((theme|amusement) park|disney ?(land|sea|world)|universal studios|legoland)\b|樂園|乐园|遊園地|迪士尼|環球影城/i,
  ],
  [180, /\b(zoo|water park|national park)\b|[動动]物[園园]|國家公園/i],
  [120, /\b(mus(eum|ée|eo|eu)|aquarium|beach|trail|hike)\b|(博物|美術|美术|水族)[館馆院]|海灘|步道/i],
  [90, /\b(castle|palace|gallery|gardens?|mall|onsen)\b|城堡|庭園|植物園|[溫温]泉|夜市/i],
  [45, /\b(temple|shrine|church|cathedral|mosque|place of worship)\b|(寺|廟|神社|神宮|大社|教堂)$/i],
];

/** The minutes that a new stop at a place lasts: its own length, else what is usual for its category or its name. */
export function visitLength(place: Pick<Place, "name" | "kind" | "category" | "duration">): number {
  const { name, kind, category = "", duration } = place;
  if (duration !== undefined) return duration;
  const lengths = kind === "meal" ? MEALS : kind === "stay" || kind === "travel" ? [] : VISITS;
  const usualFor = (text: string): number | undefined => lengths.find(([, words]) => words.test(text))?.[0];
  return usualFor(category.replaceAll("_", " ")) ?? usualFor(name) ?? DEFAULT_DURATION;
}
