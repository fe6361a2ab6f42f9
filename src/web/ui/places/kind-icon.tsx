import {
  BedDouble,
  Bike,
  Car,
  Footprints,
  Landmark,
  type LucideIcon,
  MoveRight,
  Plane,
  Route,
  Ship,
  ShoppingBag,
  TrainFront,
  TramFront,
  Utensils,
  Wind,
} from "lucide-react";
import type { ReactNode } from "react";
import { type Kind, type Mode, modeOf } from "../../../trip/records/kinds.ts";

export const KIND_ICONS: Record<Kind, LucideIcon> = {
  activity: Landmark,
  meal: Utensils,
  stay: BedDouble,
  flex: Wind,
  travel: Route,
  shopping: ShoppingBag,
};

const MODE_ICONS: Record<Mode, LucideIcon> = {
  walk: Footprints,
  bike: Bike,
  car: Car,
  transit: TramFront,
  train: TrainFront,
  ferry: Ship,
  flight: Plane,
};

/** The icon of a stop or a place. A travel stop takes that of its mode. */
export function kindIconOf(kind: Kind, mode?: string): LucideIcon {
  const known = kind === "travel" ? modeOf(mode) : undefined;
  return known ? MODE_ICONS[known] : KIND_ICONS[kind];
}

export function KindIcon({ kind, mode }: { kind: Kind; mode?: string }): ReactNode {
  const Icon = kindIconOf(kind, mode);
  return <Icon />;
}

/** `mode` may be in the traveller's own words. */
export function ModeIcon({ mode }: { mode: string | undefined }): ReactNode {
  const known = modeOf(mode);
  const Icon = known ? MODE_ICONS[known] : MoveRight;
  return <Icon />;
}
