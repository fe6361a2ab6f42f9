import {
  Camera,
  Coffee,
  Cross,
  Fuel,
  type LucideIcon,
  Mountain,
  Plane,
  Tent,
  Toilet,
  TrainFront,
  Trees,
  Waves,
  Wine,
} from "lucide-react";
import type { CSSProperties, ReactNode } from "react";
import type { Kind } from "../../../trip/records/kinds.ts";
import type { Place, Stop } from "../../../trip/trip.ts";
import { KIND_ICONS, kindIconOf } from "./kind-icon.tsx";

/** Each is a `--hue-` of tokens.css. */
type Hue = "sight" | "food" | "bed" | "rest" | "shop" | "way" | "fuel" | "care" | "nature";

const KIND_HUES: Record<Kind, Hue> = {
  activity: "sight",
  meal: "food",
  stay: "bed",
  flex: "rest",
  shopping: "shop",
  travel: "way",
};

const CATEGORIES: [LucideIcon, Hue, RegExp][] = [
  [Coffee, "food", /\b(caf[eé]|coffee|tea\b|bakery)|咖啡|茶/i],
  [Wine, "food", /\b(bar|pub|winery)\b|酒吧|居酒屋/i],
  [KIND_ICONS.meal, "food", /\b(food|restaurant|dining|diner)\b|餐|美食|小吃/i],
  [Fuel, "fuel", /\b(fuel|gas|petrol|charging)\b|加油|充電/i],
  [Cross, "care", /\b(hospital|clinic|pharmacy)\b|醫院|診所|藥局/i],
  [Toilet, "rest", /\b(rest[- ]?(stop|area|room)|toilets?)\b|休息站|服務區|廁所/i],
  [Tent, "bed", /\bcamp(ing|site|ground)?\b|露營|營地/i],
  [KIND_ICONS.stay, "bed", /\b(lodging|hotel|motel|hostel)\b|住宿|旅館|飯店|民宿/i],
  [Mountain, "nature", /\b(trail|trailhead|hike|peak)\b|步道|登山/i],
  [Camera, "sight", /\b(viewpoint|overlook)\b|觀景/i],
  [Trees, "nature", /\b(park|garden|forest)\b|公園|庭園|森林/i],
  [Waves, "rest", /\b(beach|lake|spring|onsen)\b|海灘|湖|溫泉/i],
  [Plane, "way", /\b(airport|aerodrome)\b|機場/i],
  [TrainFront, "way", /\b(station|halt)\b|車站/i],
];

type Categorised = Pick<Place, "kind" | "category">;

export interface PlaceLook {
  Icon: LucideIcon;
  style: CSSProperties;
}

/** By the place's category if it has a known one, else by its kind. */
export function lookOf({ kind, category }: Categorised): PlaceLook {
  const known = category ? CATEGORIES.find(([, , words]) => words.test(category)) : undefined;
  const [Icon, hue] = known ?? [KIND_ICONS[kind], KIND_HUES[kind]];
  return { Icon, style: { color: `var(--hue-${hue})` } };
}

export function PlaceIcon({ place }: { place: Categorised }): ReactNode {
  const { Icon, style } = lookOf(place);
  return <Icon style={style} />;
}

/** A journey shows its mode, and a visit its place's category. */
export function lookOfStop({ kind, mode }: Stop, category?: string): PlaceLook {
  return kind === "travel" ? { ...lookOf({ kind }), Icon: kindIconOf(kind, mode) } : lookOf({ kind, category });
}

export function StopIcon({ stop, category }: { stop: Stop; category?: string }): ReactNode {
  const { Icon, style } = lookOfStop(stop, category);
  return <Icon style={style} />;
}
