import fc from "fast-check";
import { expect, onTestFinished, test, vi } from "vitest";
import type * as z from "zod";
import type { Operation } from "../../trip/engine/operation.ts";
import { LIMITS } from "../../trip/limits.ts";
import { Refusal } from "../../trip/message.ts";
import { stopsOf } from "../../trip/queries.ts";
import { SCHEMAS } from "../../trip/records/schemas.ts";
import { LOCAL_OWNER as me } from "../accounts/access.ts";
import { type Context, createContext } from "../context.ts";
import { addStop, contextWithTrip, importInto, requestFor, setStop } from "../testing.ts";
import { exportTrip } from "../trips/exports.ts";
import { addJournalEntry } from "../trips/journal.ts";
import { editTrip, nextUndo, restoreTrip, undoLast } from "./edits.ts";
import { openRevision, openTrip } from "./state.ts";

const edit = (context: Context, ...operations: Operation[]) =>
  editTrip(context, me, "kyoto", requestFor(...operations));
const undo = (context: Context) => undoLast(context, me, "kyoto", { requestId: context.newId() });
const titles = async (context: Context) =>
  stopsOf((await openTrip(context, me, "kyoto")).trip.plan, "day-1").map(({ title }) => title);

test("writers in two processes all land, one after another", async () => {
  const one = await contextWithTrip();
  const two = createContext(one.store);
  const results = await Promise.all(Array.from({ length: 20 }, (_, i) => edit(i % 2 ? one : two, addStop(`s${i}`))));
  expect(new Set(results.map(({ revision }) => revision?.number)).size).toBe(20);
  expect(await titles(one)).toHaveLength(20);
  expect(await titles(two)).toEqual(await titles(one));
});

test("a request sent twice, at once or later, gets its first result", async () => {
  const context = await contextWithTrip();
  await edit(context, addStop("a"));
  const send = (request = { ...requestFor(setStop("a", { title: "First" }, { title: "a" })), requestId: "same" }) =>
    editTrip(context, me, "kyoto", request);
  const [first, twin] = await Promise.all([send(), send()]);
  await edit(context, setStop("a", { title: "Later" }));
  expect(twin).toEqual(first);
  expect(await send()).toEqual({ ...first, newest: 4 });
  expect(await titles(context)).toEqual(["Later"]);
});

test("an edit that changes nothing appends nothing", async () => {
  const context = await contextWithTrip();
  await edit(context, addStop("a"));
  expect(await edit(context, setStop("a", { title: "a" }))).toMatchObject({ revision: null, newest: 2 });
});

test("undo walks back past its own undos, and stops at the first revision", async () => {
  const context = await contextWithTrip();
  await edit(context, addStop("a"));
  await edit(context, addStop("b"));
  expect((await nextUndo(context, me, "kyoto"))?.number).toBe(3);
  expect((await undo(context)).revision?.undoes).toBe(3);
  await edit(context, addStop("c"));
  expect([(await undo(context)).revision?.undoes, (await undo(context)).revision?.undoes]).toEqual([5, 2]);
  expect(await titles(context)).toEqual([]);
  expect(await undo(context)).toMatchObject({ revision: null, newest: 7 });
});

test("undoing an agreed revision keeps a later edit, or names the one in its way", async () => {
  const context = await contextWithTrip();
  await edit(context, addStop("a"));
  await edit(context, setStop("a", { duration: 30 }));
  await edit(context, setStop("a", { title: "Renamed" }));
  await undoLast(context, me, "kyoto", { requestId: "u1", revision: 3 });
  expect((await openTrip(context, me, "kyoto")).trip.plan.stops.get("a")).toMatchObject({
    title: "Renamed",
    duration: 60,
  });
  await expect(undoLast(context, me, "kyoto", { requestId: "u2", revision: 2 })).rejects.toMatchObject({
    choices: { conflicts: [{ field: "title", theirs: "Renamed" }] },
  });
});

test("restore puts back the plan, keeps the log, and can be undone", async () => {
  const context = await contextWithTrip();
  await edit(context, addStop("a"));
  await edit(context, addStop("b"), { op: "add", table: "ticks", record: { id: "t", title: "Socks" } });
  const restore = (revision: number) => restoreTrip(context, me, "kyoto", { requestId: context.newId(), revision });
  expect((await restore(2)).revision).toMatchObject({ number: 4, source: { kind: "restore", revision: 2 } });
  expect([await titles(context), (await openTrip(context, me, "kyoto")).trip.log.ticks.size]).toEqual([["a"], 1]);
  expect((await restore(2)).revision).toBeNull();
  await expect(restore(9)).rejects.toMatchObject({ reason: { code: "error.no-such-revision" } });
  await undo(context);
  expect(await titles(context)).toEqual(["a", "b"]);
});

test("nothing grows a trip past its limit of records, and one that is past it can still shrink", async () => {
  const context = await contextWithTrip();
  await edit(context, addStop("a"));
  const file = JSON.parse((await exportTrip(context, me, "kyoto", "wendbook")).text.replace('"id": "a"', '"id": "z"'));
  await edit(context, ...Array.from({ length: 30 }, (_, i) => addStop(`s${i}`)));
  const limit = vi.spyOn(LIMITS as { records: number }, "records", "get").mockReturnValue(30);
  onTestFinished(() => limit.mockRestore());

  const entry = { time: "2027-04-06T12:00", kind: "note", title: "Lunch" };
  const ways = {
    edit: () => edit(context, addStop("b")),
    journal: () => addJournalEntry(context, { ...me, kind: "agent" }, "kyoto", { requestId: "j", dayNumber: 1, entry }),
    import: () => importInto(context, file),
  };
  for (const [way, grow] of Object.entries(ways)) {
    await expect(grow(), way).rejects.toMatchObject({ reason: { code: "error.too-many-records" } });
  }
  expect((await edit(context, setStop("a", { title: "Renamed" }))).newest).toBe(4);
  await restoreTrip(context, me, "kyoto", { requestId: "r", revision: 2 });
  expect(await titles(context)).toEqual(["a"]);
});

test("a long history opens from its snapshot, and every revision is still there", async () => {
  const context = await contextWithTrip();
  await edit(context, addStop("a"));
  for (let n = 3; n <= 205; n++) await edit(context, setStop("a", { duration: n }));
  const fresh = createContext(context.store);
  const read = vi.spyOn(context.store, "revisions");
  expect(await openTrip(fresh, me, "kyoto")).toEqual(await openTrip(context, me, "kyoto"));
  expect(read.mock.calls.map(([, range]) => range)).toEqual([{ after: 200, upTo: 205 }]);
  for (const n of [3, 199, 200, 203]) {
    expect((await openRevision(fresh, me, "kyoto", n)).trip.plan.stops.get("a")?.duration).toBe(n);
  }
});

test("any value in any field is stored or refused, and never crashes", async () => {
  const context = await contextWithTrip();
  await edit(context, addStop("a", { pin: 600 }), addStop("b"));
  const subjects = [
    ["stops", "a"],
    ["days", "day-1"],
    ["info", "trip"],
  ] as const;
  const value = fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.constantFrom(null, "", [], 1e300, -1, "2027-13-45", "a"));
  const set = fc.constantFrom(...subjects).chain(([table, id]) => {
    const field = fc.constantFrom(...Object.keys((SCHEMAS[table] as z.ZodObject).shape), "constructor", "toString");
    return fc
      .dictionary(field, value, { maxKeys: 2 })
      .chain((values) =>
        fc.constantFrom<object>(
          { op: "set", table, id, values },
          { op: "add", table, record: { ...values, id: "new" }, position: "time" },
          { op: "patch", patch: [{ table, id, before: { id }, after: { ...values, id } }] },
        ),
      );
  });
  const user = fc.constantFrom<Operation>(
    { op: "rezone", id: "day-1", zone: "Europe/Paris" },
    { op: "retime", id: "a", start: 2e14, shown: { date: "2027-04-06", zone: "UTC", pin: 0 } },
    { op: "move", ids: ["a", "b"], dayId: "day-1", position: "time" },
  );
  await fc.assert(
    fc.asyncProperty(set, fc.array(user, { maxLength: 3 }), async (first, rest) => {
      const error = await edit(context, first as Operation, ...rest).then(
        () => undefined,
        (thrown) => thrown,
      );
      if (error) expect(error).toBeInstanceOf(Refusal);
    }),
    { seed: 1, numRuns: 1000 },
  );
});
