import type { Phase, Plan } from "../../../trip/trip.ts";
import { randomId } from "../../data/random-id.ts";

export const PHASE_COLORS = [
  { name: "indigo", color: "#3a0ca3" },
  { name: "teal", color: "#0b6e75" },
  { name: "rust", color: "#9a4a12" },
  { name: "blue", color: "#1d5fb8" },
  { name: "plum", color: "#8e2a72" },
  { name: "olive", color: "#5f6b12" },
] as const;

/** A blank phase, in the colour that the trip uses least. */
export function newPhase(plan: Plan): Phase {
  const uses = (color: string): number =>
    [...plan.phases.values()].filter((phase) => phase.color?.toLowerCase() === color).length;
  const color = PHASE_COLORS.map((one) => one.color).sort((a, b) => uses(a) - uses(b))[0];
  return { id: randomId(), rank: 0, label: "", color };
}
