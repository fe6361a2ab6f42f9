// An unfinished round with an agent. It stays on this device, under its trip's permanent id, and is never part of the trip.
import type { Review } from "../../review/review.ts";
import { createStore, type Store } from "./store.ts";

interface Round {
  request: string;
  /** What the last handoff asked for, and the revision that it held. */
  exported?: { request: string; revision: number };
  result: { text: string; fileName?: string };
}

/** `unkept` is the parts that the browser would not store, which last until the page is closed. */
export type HeldRound = Round & { unkept: (keyof Round)[] };

export type RoundState = "empty" | "saved" | "exported" | "stale" | "returned";

const EMPTY: Round = { request: "", exported: undefined, result: { text: "" } };
const PARTS = ["request", "exported", "result"] as const;

export function isStale({ request, exported }: Round): boolean {
  return exported !== undefined && exported.request.trim() !== request.trim();
}

export function stateOf(round: Round): RoundState {
  if (round.result.text.trim() !== "") return "returned";
  if (round.exported) return isStale(round) ? "stale" : "exported";
  return round.request.trim() === "" ? "empty" : "saved";
}

/** Each part has its own key, so that a keystroke in the request does not write a long result again. */
const keyOf = (tripId: string, part: keyof Round): string => `wendbook.round-v1.${tripId}.${part}`;

function stored<Part extends keyof Round>(tripId: string, part: Part): Round[Part] {
  try {
    return JSON.parse(localStorage.getItem(keyOf(tripId, part)) ?? "null") ?? EMPTY[part];
  } catch {
    return EMPTY[part];
  }
}

const rounds = new Map<string, Store<HeldRound>>();

/** The trip's round. It follows what other tabs do to it. */
export function roundOf(tripId: string): Store<HeldRound> {
  const known = rounds.get(tripId);
  if (known) return known;
  const round = createStore<HeldRound>({
    request: stored(tripId, "request"),
    exported: stored(tripId, "exported"),
    result: stored(tripId, "result"),
    unkept: [],
  });
  addEventListener("storage", ({ key }) => {
    const part = PARTS.find((one) => keyOf(tripId, one) === key);
    if (part) round.set({ ...round.get(), [part]: stored(tripId, part) });
  });
  rounds.set(tripId, round);
  return round;
}

export function keep<Part extends keyof Round>(tripId: string, part: Part, value: Round[Part]): void {
  const round = roundOf(tripId);
  const unkept = round.get().unkept.filter((other) => other !== part);
  try {
    if (value === EMPTY[part]) localStorage.removeItem(keyOf(tripId, part));
    else localStorage.setItem(keyOf(tripId, part), JSON.stringify(value));
  } catch {
    if (value !== EMPTY[part]) unkept.push(part);
  }
  round.set({ ...round.get(), [part]: value, unkept });
}

/** To be told of every review that has been applied. A result ends its trip's round, by whichever way it came in. */
export function endRound({ format, trip }: Review): void {
  if (format === "result") for (const part of PARTS) keep(trip.id, part, EMPTY[part]);
}
