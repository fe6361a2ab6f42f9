// An unfinished agent round trip: request, handoff and result. It is stored in localStorage by trip id, never in the
// trip.
import type { Review } from "../../review/review.ts";
import { createStore, type Store } from "./store.ts";

interface Round {
  request: string;
  /** The request text and the trip's revision when the handoff was last exported. */
  exported?: { request: string; revision: number };
  result: { text: string; fileName?: string };
}

/** `unstored` lists the parts that localStorage refused. They are lost when the page is closed. */
export type StoredRound = Round & { unstored: (keyof Round)[] };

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

const rounds = new Map<string, Store<StoredRound>>();

/** The trip's round, kept in step with other tabs. */
export function roundOf(tripId: string): Store<StoredRound> {
  const known = rounds.get(tripId);
  if (known) return known;
  const round = createStore<StoredRound>({
    request: stored(tripId, "request"),
    exported: stored(tripId, "exported"),
    result: stored(tripId, "result"),
    unstored: [],
  });
  addEventListener("storage", ({ key }) => {
    const part = PARTS.find((one) => keyOf(tripId, one) === key);
    if (part) round.set({ ...round.get(), [part]: stored(tripId, part) });
  });
  rounds.set(tripId, round);
  return round;
}

export function saveRoundPart<Part extends keyof Round>(tripId: string, part: Part, value: Round[Part]): void {
  const round = roundOf(tripId);
  const unstored = round.get().unstored.filter((other) => other !== part);
  try {
    if (value === EMPTY[part]) localStorage.removeItem(keyOf(tripId, part));
    else localStorage.setItem(keyOf(tripId, part), JSON.stringify(value));
  } catch {
    if (value !== EMPTY[part]) unstored.push(part);
  }
  round.set({ ...round.get(), [part]: value, unstored });
}

/** Call after applying any review. Applying an agent's result clears the trip's round, however it was imported. */
export function endRound({ format, trip }: Review): void {
  if (format === "result") for (const part of PARTS) saveRoundPart(trip.id, part, EMPTY[part]);
}
