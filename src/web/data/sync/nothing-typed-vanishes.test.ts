// The law: each value that a person entered is still there, unless an edit set it or they were told that it would go.
import fc from "fast-check";
import { afterEach, expect, test, vi } from "vitest";
import { operation } from "../../../../test/arbitrary.ts";
import { awkwardTrip } from "../../../../test/awkward-trips.ts";
import { browser, Server } from "../../../../test/in-memory-sync.js";
import { INTENTS } from "../../../../test/intents.js";
import { toData } from "../../../trip/records/data.ts";
import { tableOf } from "../../../trip/trip.ts";
import { Unreachable } from "../api/errors.ts";

const REMOVALS = ["impact.deletes", "impact.parts-leg", "impact.detaches-leg", "impact.clears-leg"];
const NOTHING_TO_PICK = new Error("nothing to pick");

/** The entered values in any data. Each is unique: a text such as `typed123`, or a number of minutes from 100 up. */
const valuesIn = (data) => JSON.stringify(data ?? null).match(/(?<=typed|"minutes":)\d{3,}/g) ?? [];

/** One browser's connection, which can be down or lose the replies to what it sends. */
function connection(server) {
  const link = { state: "up", watch: () => () => {} };
  for (const call of ["open", "send", "revisionsAfter"]) {
    link[call] = async (argument) => {
      if (link.state === "down") throw new Unreachable();
      const reply = await server[call](argument);
      if (link.state === "lossy" && call === "send") throw new Unreachable();
      return reply;
    };
  }
  return link;
}

/** Two people at one trip, the first with two tabs. It records what they enter, and what they agree to lose. */
class Story {
  opened = [];
  tabs = [];
  released = new Set();
  /** Records that went with something whose deletion named them. */
  releasedRecords = new Set();
  authors = new Map();
  count = 1000;

  constructor(trip, reached) {
    this.server = new Server(trip);
    for (const value of valuesIn(toData(trip))) this.authors.set(value, "earlier");
    this.reached = reached;
  }

  async open() {
    const [first, second] = [0, 1]
      .map(() => connection(this.server))
      .map((link) => ({ link, ...browser(link, this.opened) }));
    for (const { link, tab } of [first, first, second]) {
      this.tabs.push({ link, reopen: tab, session: await tab(), formOpenedOn: this.server.trip });
    }
  }

  release(data) {
    for (const value of valuesIn(data)) this.released.add(value);
  }

  /** The person agrees to an impact. A merge promises to keep what the place says, so that releases none of it. */
  agree(impact, trip, { operations, merges }) {
    for (const { code, record } of impact) {
      if (!REMOVALS.includes(code) || (merges && record.table === "places")) continue;
      this.reached.add(code);
      this.release(tableOf(trip, record.table).get(record.id));
      if (!operations.some(({ op, id }) => op === "remove" && id === record.id)) this.releasedRecords.add(record.id);
    }
  }

  submit({ session, link }, operations, { typed = [], replaced = [], merges } = {}) {
    let outcome = session.edit({ operations });
    if (outcome.status === "unconfirmed") {
      this.agree(outcome.impact, session.getState().trip, { operations, merges });
      outcome = session.edit({ operations, confirmed: outcome.impact.map(({ key }) => key) });
    }
    // A refusal is shown at once, and the form stays open.
    if (outcome.status === "refused") return;
    for (const value of typed) this.authors.set(String(value), link);
    for (const old of replaced) this.release(typeof old === "number" ? { minutes: old } : old);
  }

  intend(tab, { name, n, stale }) {
    const trip = stale ? tab.formOpenedOn : tab.session.getState().trip;
    const [typed, replaced] = [[], []];
    const minutes = (old) => {
      replaced.push(old);
      typed.push(++this.count);
      return this.count;
    };
    const pick = (table) => {
      const records = [...trip.plan[table].values()];
      if (records.length === 0) throw NOTHING_TO_PICK;
      return records[n % records.length];
    };
    const helpers = {
      pick,
      minutes,
      text: (old) => `typed${minutes(old)}`,
      clear: (old) => replaced.push(old),
      id: () => `new${++this.count}`,
    };
    try {
      const operations = INTENTS[name]({ trip, plan: trip.plan, n, ...helpers });
      this.submit(tab, operations, { typed, replaced, merges: name === "mergePlaces" });
    } catch (error) {
      if (error !== NOTHING_TO_PICK) throw error;
    }
  }

  /** Answers the dialog. Only the losing side of each clash is given up, or an edit that is discarded whole. */
  decide({ session }, wish) {
    const {
      parked: [parked],
      trip,
    } = session.getState();
    if (!parked) return;
    const { requestId, edit, rejection } = parked;
    const keep = rejection.kind === "refused" ? "theirs" : wish;
    this.reached.add(`${rejection.kind} ${keep}`);
    if (rejection.kind === "conflict")
      this.release(rejection.conflicts.map((one) => ({ [one.field]: one[keep === "mine" ? "theirs" : "mine"] })));
    else if (keep === "mine") this.agree(rejection.impact, this.server.trip, edit);
    else this.release(edit.operations.map(({ was, ...written }) => written));
    if (rejection.kind === "unconfirmed" && keep === "mine") this.agree(rejection.impact, trip, edit);
    session.resolve(requestId, keep);
  }

  /** Undo and redo may remove only what the same person had typed. */
  takeBack({ session, link }, direction) {
    const outcome = session[direction]();
    if (outcome?.status !== "applied") return;
    this.reached.add(direction);
    for (const { before, after } of outcome.patch) {
      const left = valuesIn(after);
      for (const value of valuesIn(before)) {
        if (!left.includes(value) && this.authors.get(value) === link) this.released.add(value);
      }
    }
  }

  async step({ who, action }) {
    const tab = this.tabs[who];
    if (action.name) this.intend(tab, action);
    else if (action.op) this.submit(tab, [action]);
    else if (action === "mine" || action === "theirs") this.decide(tab, action);
    else if (Array.isArray(action)) for (const direction of action) this.takeBack(tab, direction);
    else if (action === "open a form") tab.formOpenedOn = tab.session.getState().trip;
    else if (action === "reload") {
      if (tab.link.state === "down") return;
      tab.session.close();
      tab.session = await tab.reopen();
    } else {
      tab.link.state = action;
      await tab.session.flush().catch(() => undefined);
    }
    await vi.advanceTimersByTimeAsync(0);
  }

  /** Everyone comes back online and answers every question. */
  async finish(keep) {
    for (let round = 0; round < 100; round++) {
      for (const who of [0, 1, 2]) await this.step({ who, action: "up" });
      const who = this.tabs.findIndex(({ session }) => session.getState().parked.length > 0);
      if (who < 0) return;
      await this.step({ who, action: keep });
    }
    throw new Error("The questions never end");
  }

  vanished() {
    for (const { id, before, after } of this.server.revisions.flatMap(({ patch }) => patch)) {
      if (!after && this.releasedRecords.has(id)) this.release(before);
    }
    const present = new Set(valuesIn(toData(this.server.trip)));
    return [...this.authors.keys()].filter((value) => !present.has(value) && !this.released.has(value));
  }
}

const UNDOS = [["undo"], ["undo", "redo"]];
const intent = fc.record({ name: fc.constantFrom(...Object.keys(INTENTS)), n: fc.nat(5), stale: fc.boolean() });
const event = fc.constantFrom("up", "down", "lossy", "mine", "theirs", "reload", "open a form", ...UNDOS);
const action = fc.oneof({ weight: 6, arbitrary: intent }, { weight: 3, arbitrary: event }, operation);
const steps = fc.array(fc.record({ who: fc.nat(2), action }), { maxLength: 30, size: "max" });

afterEach(() => vi.useRealTimers());

test("nothing typed vanishes in any edit, merge, undo, clash or spell offline", async () => {
  vi.useFakeTimers();
  const reached = new Set();
  await fc.assert(
    fc.asyncProperty(awkwardTrip, steps, fc.constantFrom("mine", "theirs"), async (trip, sequence, keep) => {
      const story = new Story(trip, reached);
      await story.open();
      for (const step of sequence) await story.step(step);
      await story.finish(keep);
      for (const session of story.opened) session.close();
      expect(story.vanished()).toEqual([]);
    }),
    { seed: 20270406, numRuns: 200 },
  );
  const answers = ["conflict mine", "conflict theirs", "unconfirmed mine", "unconfirmed theirs", "refused theirs"];
  expect([...reached].sort()).toEqual([...REMOVALS, ...answers, "undo", "redo"].sort());
}, 120_000);
