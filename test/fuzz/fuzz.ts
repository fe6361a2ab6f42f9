// Gives a parser damaged examples. It may answer with a result, or with a refusal that can be put into words.
import { mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { findingsOf } from "../../src/schedule/findings/findings.ts";
import { checkInvariants } from "../../src/trip/engine/invariants.ts";
import { diffPlans, diffTrips } from "../../src/trip/engine/patch.ts";
import { readerOf } from "../../src/trip/engine/reader.ts";
import { type Message, Refusal } from "../../src/trip/message.ts";
import { checkShapes } from "../../src/trip/records/validate.ts";
import { emptyTrip, planOf, type Trip } from "../../src/trip/trip.ts";
import { words } from "../plans.ts";
import { type Damage, type Dice, LONG_RUNS, pick } from "./damage.ts";

const SEED = Number(process.env.FUZZ_SEED ?? 1);
/** In a long run, an input that takes more processor time than this counts as a hang. */
const LONGEST_SECONDS = 2;

export interface Target<T> {
  /** Each must be accepted as it is. */
  examples: readonly T[];
  damage: Damage<T>;
  /** How many damaged inputs `npm test` tries. */
  runs: number;
  /** The share of them that must be accepted, so that what is asserted of a result is really tried. */
  leastAccepted?: number;
  /** Parses, and asserts what must hold of the result. Without `roll`, the input is an undamaged example. */
  check(input: T, roll?: Dice): unknown;
}

export function expectWorded(messages: readonly Message[]): void {
  for (const said of messages) {
    const text = words.say(said);
    if (text === said.code || /\{\{\w+[,}]|Invalid Date/.test(text)) throw new Error(`${said.code} reads as: ${text}`);
  }
}

/** The trip could be stored, and its times and findings can be worked out. */
export function expectUsable(trip: Trip): void {
  const plans = [trip.plan, trip.published ?? planOf()];
  const [fault] = [
    ...checkShapes(diffTrips(emptyTrip(trip.id), trip)),
    ...plans.flatMap((plan) => checkInvariants(readerOf(plan), diffPlans(planOf(), plan))),
  ];
  if (fault) throw new Error(`Unsound: ${JSON.stringify(fault)}`);
  findingsOf(trip.plan);
}

/** The result of some work, or nothing if it is clearly refused. */
export async function unlessRefused<T>(work: () => T | Promise<T>): Promise<T | undefined> {
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return void expectWorded([error.reason, ...error.problems]);
  }
}

function saved(input: unknown): string {
  const path = join(mkdtempSync(join(tmpdir(), "wendbook-fuzz-")), "input");
  writeFileSync(
    path,
    typeof input === "string" || input instanceof Uint8Array ? input : JSON.stringify(input, null, 1),
  );
  return path;
}

/** A test that fails with one input for each place where something went wrong. */
export function fuzz<T>(name: string, { examples, damage, runs, leastAccepted = 0, check }: Target<T>): void {
  test(`fuzzed: ${name}`, { ...(LONG_RUNS && { timeout: 0 }) }, async () => {
    for (const example of examples) await check(example);
    const [numbers] = fc.sample(fc.infiniteStream(fc.noBias(fc.nat()), { noHistory: true }), {
      seed: SEED,
      numRuns: 1,
    });
    const roll: Dice = (count) => numbers.next().value % Math.max(1, count);
    const faults = new Map<string, string>();
    let accepted = 0;
    for (let run = 0; run < (LONG_RUNS ?? runs); run++) {
      let input = damage(pick(roll, examples), roll);
      while (roll(5) < 2) input = damage(input, roll);
      const before = process.cpuUsage();
      try {
        await unlessRefused(async () => {
          await check(input, roll);
          accepted++;
        });
        const seconds = process.cpuUsage(before).user / 1e6;
        if (LONG_RUNS && seconds > LONGEST_SECONDS) throw new Error(`It took ${seconds.toFixed(0)} s`);
      } catch (error) {
        const { message, stack = "" } = error as Error;
        const frames = (stack.match(/(?<=\/)(?:src|test)\/[\w/.-]+:\d+/g) ?? []).slice(0, 4).join(" < ");
        const place = `${message.slice(0, 40).replace(/[A-F\d-]{8,}/g, "")} ${frames}`;
        if (!faults.has(place)) faults.set(place, `${message.slice(0, 300)} at ${frames}, given ${saved(input)}`);
      }
    }
    expect([...faults.values()], `FUZZ_SEED=${SEED}`).toEqual([]);
    expect(accepted).toBeGreaterThanOrEqual(leastAccepted * (LONG_RUNS ?? runs));
  });
}
