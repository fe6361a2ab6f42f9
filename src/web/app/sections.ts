import {
  CalendarDays,
  LayoutDashboard,
  LifeBuoy,
  type LucideIcon,
  Luggage,
  Map as MapIcon,
  NotebookPen,
  Sun,
  Utensils,
  Wallet,
} from "lucide-react";
import type { ComponentType } from "react";
import { deferred } from "../ui/deferred.tsx";
import type { SectionProps } from "../ui/section-page.tsx";

/** Each name has a label in the message catalogue, at `section.NAME`. */
type Name = "overview" | "plan" | "map" | "today" | "meals" | "prepare" | "safety" | "journal" | "money";

export interface Section {
  /** Also the `view` parameter of the URL. */
  name: Name;
  icon: LucideIcon;
  /** Renders a `SectionPage`. The plan has none, because it is the planner itself. */
  Page?: ComponentType<SectionProps>;
  /** In a wide header this section has no tab, and highlights that one's instead. */
  within?: Name;
}

function section(name: Name, icon: LucideIcon, load: () => Promise<ComponentType<SectionProps>>): Section {
  return { name, icon, Page: deferred(load) };
}

const PLAN: Section = { name: "plan", icon: CalendarDays };

/** A trip's sections, in the order of their tabs. Add a new screen here. */
export const SECTIONS: readonly Section[] = [
  section("overview", LayoutDashboard, async () => (await import("../features/overview/overview.tsx")).Overview),
  PLAN,
  {
    ...section("map", MapIcon, async () => (await import("../features/planner/map-view/map-view.tsx")).MapView),
    within: "plan",
  },
  section("today", Sun, async () => (await import("../features/today/today.tsx")).Today),
  section("meals", Utensils, async () => (await import("../features/meals/meals.tsx")).Meals),
  section("prepare", Luggage, async () => (await import("../features/prepare/prepare.tsx")).Prepare),
  {
    ...section("safety", LifeBuoy, async () => (await import("../features/prepare/safety.tsx")).Safety),
    within: "prepare",
  },
  section("journal", NotebookPen, async () => (await import("../features/journal/journal.tsx")).Journal),
  section("money", Wallet, async () => (await import("../features/money/money.tsx")).Money),
];

/** The board, and any view that is not known, belong to the plan. */
export function sectionOf(view: string | undefined): Section {
  return SECTIONS.find(({ name }) => name === view) ?? PLAN;
}
