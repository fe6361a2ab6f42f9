import { expect, test } from "vitest";
import { LOCAL_OWNER as me } from "../accounts/access.ts";
import { editTrip } from "../revisions/edits.ts";
import { addStop, contextWithTrip, importInto, requestFor, reviewOf, setStop } from "../testing.ts";
import { exportTrip } from "./exports.ts";

const exported = async (context, format) => JSON.parse((await exportTrip(context, me, "kyoto", format)).text);
const edit = (context, operation) => editTrip(context, me, "kyoto", requestFor(operation));

test("a file is named after its trip, and an unknown format is refused", async () => {
  const context = await contextWithTrip();
  expect((await exportTrip(context, me, "kyoto", "tpnote")).fileName).toBe("kyoto.tpnote");
  await expect(exportTrip(context, me, "kyoto", "fax")).rejects.toMatchObject({
    reason: { code: "error.no-such-format" },
  });
});

test.each(["wendbook", "tpnote", "travelpages"])("an old %s export reverts no later edit", async (format) => {
  const context = await contextWithTrip();
  const old = await exported(context, format);
  await edit(context, { op: "set", table: "days", id: "day-1", values: { title: "Mine" } });
  await exported(context, format);
  expect((await reviewOf(context, old)).changes).toEqual([]);
});

test("an unchanged export reverts no later import", async () => {
  const context = await contextWithTrip();
  const old = await exported(context, "tpnote");
  await importInto(context, { ...old, plan: { ...old.plan, title: "Nara" } });
  expect((await reviewOf(context, old)).changes).toEqual([]);
});

test("exports of two revisions within one second are told apart", async () => {
  const context = { ...(await contextWithTrip()), now: () => Date.UTC(2027, 5, 1) };
  await edit(context, addStop("Walk"));
  const old = await exported(context, "tpnote");
  await edit(context, setStop("Walk", { title: "Stroll" }));
  await exported(context, "tpnote");
  const review = await reviewOf(context, { ...old, plan: { ...old.plan, title: "Nara" } });
  expect(review).toMatchObject({ base: { revision: 2, laterEdits: 1 }, changes: [{ subject: { table: "info" } }] });
});
