// The law "nothing typed vanishes", for a live folder: whatever agents do to its files, in whatever order.
import * as fs from "node:fs";
import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { day, entry, place, serve, stop } from "../../test/live-folder.ts";
import { LOCAL_OWNER as ME } from "../service/accounts/access.ts";
import { declineProposal } from "../service/inbox/inbox.ts";
import { acceptProposal, reviewProposal } from "../service/inbox/inbox-review.ts";
import { editTrip } from "../service/revisions/edits.ts";
import { addStop, requestFor } from "../service/testing.ts";
import { applyEdit } from "../trip/engine/apply.ts";
import { equal } from "../trip/json.ts";
import { stopsOf } from "../trip/queries.ts";
import { tableOf } from "../trip/trip.ts";
import { listFolder } from "./disk.ts";

// The scanner waits for a vanished file to come back, which only slows this test.
vi.mock("node:timers/promises", () => ({ setTimeout: async () => undefined }));

const [NAMES, GEAR] = [
  ["Cape", "Cave", "Luna", "Pier"],
  ["Boots", "Hat", "Map"],
];
const names = fc.shuffledSubarray(NAMES);
const places = names.map((some) => some.map((name) => place(name, 44 + NAMES.indexOf(name) / 10)));
const optional = (fields) => fc.record(fields, { requiredKeys: [], noNullPrototype: true });
const word = fc.constantFrom("Fog", "Seals", "Crab");
const dayFile = (n) =>
  fc
    .tuple(names, fc.integer({ min: 7, max: 9 }), optional({ purpose: word }), optional({ label: word }))
    .map(([some, hour, more, about]) => ({
      ...day(n, ...some.map((name, i) => ({ ...stop(name, hour + i), ...more }))),
      ...about,
    }));
const mealFile = fc
  .tuple(places, optional({ label: word, notes: word, selected: fc.subarray(NAMES, { maxLength: 1 }) }))
  .map(([candidates, more]) => ({ label: "Lunch", day: 1, candidates, ...more }));
const entryFile = fc
  .tuple(
    word,
    optional({
      time: fc.constant("2027-06-01T18:00:00"),
      body: word,
      rating: fc.constant(9),
      tags: fc.array(word, { maxLength: 1 }),
    }),
  )
  .map(([title, more]) => entry(title, more));
const CONTENTS = {
  "places/sights.json": places,
  "places/more.json": places,
  "meals/1-lunch.json": mealFile,
  "days/day-1.json": dayFile(1),
  "days/day-2.json": dayFile(2),
  "pack.json": fc.subarray(GEAR),
  "pack-state.json": optional(Object.fromEntries(GEAR.map((title) => [title, fc.boolean()]))),
  "actuals/day-1/entry-001.json": entryFile,
  "actuals/day-1/entry-002.json": entryFile,
};
const folders = fc.record(CONTENTS, { requiredKeys: ["places/sights.json", "meals/1-lunch.json", "days/day-1.json"] });

const set = (table, record, values) => record && { op: "set", table, id: record.id, values };
const add = (table, record) => ({ op: "add", table, record });
/** What a traveller does. `pick` gives a record of a table, and `text` is typed nowhere else. */
const EDITS = {
  ownStop: (pick, text) => addStop(text, { dayId: pick("days")?.id, placeId: pick("places")?.id }),
  stopPlace: (pick) => pick("places") && set("stops", pick("stops"), { placeId: pick("places").id }),
  stopText: (pick, text) => set("stops", pick("stops"), { details: text }),
  stopTime: (pick) => set("stops", pick("stops"), { pin: 540 }),
  booking: (pick, text) => pick("stops") && add("bookings", { id: text, stopId: pick("stops").id, title: text }),
  leg: (pick, text, { plan }) => {
    const [from, to] = stopsOf(plan, pick("days")?.id);
    return to && add("legs", { id: text, fromId: from.id, toId: to.id, minutes: 17 });
  },
  dayText: (pick, text) => set("days", pick("days"), { title: text }),
  stay: (pick) => pick("places") && set("days", pick("days"), { stayPlaceId: pick("places").id }),
  placeText: (pick, text) => set("places", pick("places"), { notes: text }),
  mealText: (pick, text) => set("meals", pick("meals"), { notes: text }),
  choice: (pick) => {
    const [meal, id] = [pick("meals"), pick("places")?.id];
    return (
      id && set("meals", meal, { chosenIds: [id], candidateIds: [...new Set([...(meal?.candidateIds ?? []), id])] })
    );
  },
  tick: (pick, text, { log }) => {
    const title = pick("packing")?.title;
    return title && ![...log.ticks.values()].some((one) => one.title === title) && add("ticks", { id: text, title });
  },
  ownEntry: (_, text) => add("journal", { id: text, ...entry(text, { body: `${text} body`, photo: `${text}.jpg` }) }),
  entryText: (pick, text) => set("journal", pick("journal"), { body: text, tags: [text] }),
  entryPhoto: (pick, text) => set("journal", pick("journal"), { photo: `${text}.jpg`, rating: 3 }),
};

const writes = fc.oneof(...Object.entries(CONTENTS).map(([path, content]) => fc.tuple(fc.constant(path), content)));
const step = fc.oneof(
  { weight: 5, arbitrary: fc.record({ edit: fc.constantFrom(...Object.keys(EDITS)), n: fc.nat(11) }) },
  { weight: 4, arbitrary: fc.record({ write: writes }) },
  { weight: 1, arbitrary: fc.record({ amend: writes }) },
  { weight: 2, arbitrary: fc.record({ file: fc.constantFrom("delete", "rename", "revert"), n: fc.nat(11) }) },
  { weight: 1, arbitrary: fc.record({ inbox: fc.constantFrom("accept", "decline") }) },
  { weight: 1, arbitrary: fc.constant({ toggleServer: true }) },
);
/** Steps that the server sees together. */
const batches = fc.array(fc.array(step, { minLength: 1, maxLength: 3 }), { maxLength: 20, size: "max" });

const filesOn = (f) => [...listFolder(f.at("")).files.keys()].sort();

function touchFiles(f, folder, { write, amend, file, n }) {
  if (write) return f.write(...write);
  if (amend) return f.write(amend[0], Array.isArray(amend[1]) ? amend[1] : { ...f.read(amend[0]), ...amend[1] });
  const paths = filesOn(f);
  const path = paths[n % paths.length];
  if (file === "revert") for (const [name, content] of Object.entries(folder)) f.write(name, content);
  else if (path && file === "delete") fs.rmSync(f.at(path));
  else if (path) fs.renameSync(f.at(path), f.at(path.replace(/\d+\.json$|\.json$/, "003.json")));
}

async function answerInbox(f, answer) {
  for (const { id } of await f.waiting()) {
    const accept = (await reviewProposal(f.context, ME, id, {})).changes.filter(({ selected }) => selected);
    if (answer === "decline") await declineProposal(f.context, ME, id);
    else if (accept.length > 0) await acceptProposal(f.context, ME, id, { requestId: crypto.randomUUID(), accept });
  }
}

/** Makes an edit, and notes in `typed` what it entered and what it replaced. */
async function travellerEdits(f, typed, { edit, n }, text) {
  const { trip } = await f.state();
  const pick = (table) => [...tableOf(trip, table).values()].at(n % (tableOf(trip, table).size || 1));
  const operation = EDITS[edit](pick, text, trip);
  if (!operation || applyEdit(trip, { operations: [operation] }).status !== "applied") return;
  const { revision } = await editTrip(f.context, ME, "coast", requestFor(operation));
  for (const { table, id, before, after } of revision?.patch ?? []) {
    for (const field of Object.keys({ ...before, ...after })) {
      if (field === "rank" || field === "candidateIds" || equal(before?.[field], after?.[field])) continue;
      typed.set(`${table} ${id} ${field}`, { table, id, field, value: after?.[field] });
    }
  }
}

/** A list may have grown. */
const has = (held, value) => (Array.isArray(value) ? value.every((item) => held?.includes(item)) : held === value);

async function lostOf(f, typed) {
  const { trip } = await f.state();
  const entries = filesOn(f)
    .filter((path) => path.includes("/entry-"))
    .map(f.read);
  const isOnDisk = ({ table, id, field, value }) => {
    if (table === "journal") return field === "id" || entries.some((one) => has(one[field], value));
    if (table === "ticks" && field === "title")
      return !f.read("pack.json")?.includes(value) || f.read("pack-state.json")?.[value];
    const file = field === "chosenIds" && filesOn(f).find((path) => trip.log.files.get(path)?.ids?.[0] === id);
    return (
      !file ||
      has(
        f.read(file).selected,
        value.map((placeId) => trip.plan.places.get(placeId).name),
      )
    );
  };
  return [...typed.values()].flatMap((one) => {
    if (one.value === undefined) return [];
    if (!has(tableOf(trip, one.table).get(one.id)?.[one.field], one.value)) return { ...one, from: "trip" };
    return isOnDisk(one) ? [] : { ...one, from: "disk" };
  });
}

test("each value that the traveller entered stays, in the trip and on disk", { timeout: 180_000 }, async () => {
  const law = fc.asyncProperty(folders, batches, async (folder, steps) => {
    const f = await serve(folder);
    const typed = new Map();
    let [isServing, count] = [true, 0];
    for (const batch of [...steps, []]) {
      for (const one of batch) {
        if (one.edit) await travellerEdits(f, typed, one, `typed-${count++}-here`);
        else if (one.inbox) await answerInbox(f, one.inbox);
        else if (one.toggleServer) {
          await (isServing ? f.stop() : f.start());
          isServing = !isServing;
        } else touchFiles(f, folder, one);
      }
      if (!isServing && batch.length > 0) continue;
      await (isServing ? f.settle() : f.start());
      expect(await lostOf(f, typed)).toEqual([]);
    }
    await f.stop();
    expect(f.report.mock.calls).toEqual([]);
  });
  await fc.assert(law, { seed: 7, numRuns: 40 });
});
