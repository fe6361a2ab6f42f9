import { Coffee, Cross, Fuel, type LucideIcon, Mountain, Plane, TrainFront, Trees, Waves, Wine } from "lucide-react";
import type { ReactNode } from "react";
import type { Place } from "../../../trip/trip.ts";
import { KindIcon } from "../../ui/kind-icon.tsx";

const CATEGORIES: [LucideIcon, RegExp][] = [
  [Coffee, /\b(caf[eé]|coffee|tea\b|bakery)|咖啡|茶/i],
  [Wine, /\b(bar|pub|winery)\b|酒吧|居酒屋/i],
  [Fuel, /\b(fuel|gas|petrol|charging)\b|加油|充電/i],
  [Cross, /\b(hospital|clinic|pharmacy)\b|醫院|診所|藥局/i],
  [Mountain, /\b(trail|trailhead|hike|peak|viewpoint)\b|步道|登山|觀景/i],
  [Trees, /\b(park|garden|forest)\b|公園|庭園|森林/i],
  [Waves, /\b(beach|lake|spring|onsen)\b|海灘|湖|溫泉/i],
  [Plane, /\b(airport|aerodrome)\b|機場/i],
  [TrainFront, /\b(station|halt)\b|車站/i],
];

/** The icon of the place's category if it has a known one, else of its kind. */
export function PlaceIcon({ place: { kind, category } }: { place: Place }): ReactNode {
  const Icon = category && CATEGORIES.find(([, words]) => words.test(category))?.[0];
  return Icon ? <Icon /> : <KindIcon kind={kind} />;
}
