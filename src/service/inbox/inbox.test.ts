import { describe, expect, onTestFinished, test, vi } from "vitest";
import { refusalOf } from "../../../test/plans.ts";
import { LOCAL_OWNER as ME } from "../accounts/access.ts";
import { type Context, createContext } from "../context.ts";
import { editTrip, undoLast } from "../revisions/edits.ts";
import { watchTrip } from "../revisions/watch.ts";
import { addStop, contextWithTrip, requestFor, setStop } from "../testing.ts";
import { exportTrip } from "../trips/exports.ts";
import { deleteTrip, purgeTrip, recoverTrip } from "../trips/trips.ts";
import { proposalStatus } from "./agent-work.ts";
import { commentOn, declineProposal, fileDocument, listInbox, reopenProposal } from "./inbox.ts";
import { acceptProposal, reviewProposal } from "./inbox-review.ts";

/** Files a whole `.wendbook` file in which the stop `a` has been renamed. */
async function filed() {
  const context = await contextWithTrip();
  await editTrip(context, ME, "kyoto", requestFor(addStop("a")));
  const text = (await exportTrip(context, ME, "kyoto", "wendbook")).text.replace('"title": "a"', '"title": "Theirs"');
  return { context, id: (await fileDocument(context, ME, { text, trip: "kyoto", base: 2 })).id };
}

const states = async (context: Context) => (await listInbox(context, ME)).map(({ state }) => state);

test("a document of any format is checked against the newest revision, however long it has waited", async () => {
  const { context, id } = await filed();
  const later = { ...context, now: () => Date.UTC(2040, 0) };
  const { changes: seen } = await reviewProposal(later, ME, id, {});
  expect(seen).toMatchObject([{ selected: true }]);
  await editTrip(later, ME, "kyoto", requestFor(setStop("a", { title: "Mine" })));
  const stale = await refusalOf(() => acceptProposal(later, ME, id, { requestId: "r", accept: seen }));
  expect([stale.code, await states(later)]).toEqual(["error.review-changed", ["waiting"]]);
  expect((await reviewProposal(later, ME, id, {})).changes).toMatchObject([{ flags: ["conflict"], selected: false }]);
});

test("accepting is done once, however often it is sent", async () => {
  const { context, id } = await filed();
  const request = { requestId: "r", accept: (await reviewProposal(context, ME, id, {})).changes };
  const first = await acceptProposal(context, ME, id, request);
  expect(await acceptProposal(context, ME, id, request)).toEqual(first);
  const again = await refusalOf(() => acceptProposal(context, ME, id, { ...request, requestId: "other" }));
  expect(again.message).toBe("This proposal has already been accepted.");
});

test.each([0, 1])("of two answers at once, the one that took a change stands (sent in place %i)", async (place) => {
  const { context, id } = await filed();
  const { changes } = await reviewProposal(context, ME, id, {});
  const answer = (i: number) =>
    acceptProposal(context, ME, id, { requestId: `r${i}`, accept: i === place ? changes : [] });
  await Promise.all([answer(0), answer(1)]);
  expect(await context.store.inbox.find(id)).toMatchObject({ state: "accepted", outcome: { revision: 3 } });
});

test("a declined proposal keeps its comments, and can be reopened", async () => {
  const { context, id } = await filed();
  for (const requestId of ["1", "1", "2"]) await commentOn(context, ME, id, { requestId, text: `No\0${requestId}` });
  await declineProposal(context, ME, id);
  expect((await refusalOf(() => reviewProposal(context, ME, id, {}))).code).toBe("error.not-waiting");
  await reopenProposal(context, ME, id);
  expect(await listInbox(context, ME, "kyoto")).toMatchObject([
    { state: "waiting", comments: [{ text: "No\u00001" }, { text: "No\u00002" }] },
  ]);
});

test("it goes to the bin with its trip, comes back with it, and is erased with it", async () => {
  const { context, id } = await filed();
  await commentOn(context, ME, id, { requestId: "1", text: "Hm" });
  await deleteTrip(context, ME, "kyoto");
  expect(await states(context)).toEqual([]);
  expect((await refusalOf(() => reviewProposal(context, ME, id, {}))).code).toBe("error.trip-in-bin");
  await recoverTrip(context, ME, "kyoto");
  expect(await states(context)).toEqual(["waiting"]);
  await deleteTrip(context, ME, "kyoto");
  await purgeTrip(context, ME, "kyoto");
  const { inbox } = context.store;
  expect([await inbox.find(id), await inbox.text(id), await inbox.comments({ id })]).toEqual([
    undefined,
    "",
    new Map(),
  ]);
});

test("a text of several rows comes back whole, and the inbox has a limit", async () => {
  const context = await contextWithTrip();
  const text = "京".repeat(800_000);
  expect((await context.store.inbox.text((await fileDocument(context, ME, { text })).id)) === text).toBe(true);
  for (let i = 1; i < 200; i++) await fileDocument(context, ME, { text: String(i) });
  expect((await refusalOf(() => fileDocument(context, ME, { text: "more" }))).code).toBe("error.inbox-full");
});

test("a watcher hears of what waits, and of what another process settles", async () => {
  const { context, id } = await filed();
  const listener = vi.fn();
  onTestFinished(await watchTrip(context, ME, "kyoto", listener));
  expect(listener).toHaveBeenLastCalledWith({ kind: "inbox", waiting: 1 });
  await declineProposal(createContext(context.store), ME, id);
  await vi.waitFor(() => expect(listener).toHaveBeenLastCalledWith({ kind: "inbox", waiting: 0 }));
});

describe("an accepted proposal that is reopened", () => {
  async function reopened() {
    const { context, id } = await filed();
    const { changes } = await reviewProposal(context, ME, id, {});
    await acceptProposal(context, ME, id, { requestId: "first", accept: changes });
    await reopenProposal(context, ME, id);
    return { context, id, accepted: changes.map((change) => change.id) };
  }

  test.each([
    ["Done", (context, id) => declineProposal(context, ME, id)],
    ["applying nothing", (context, id) => acceptProposal(context, ME, id, { requestId: "second", accept: [] })],
  ])("is still accepted after %s", async (_, close) => {
    const { context, id, accepted } = await reopened();
    await close(context, id);
    expect(await proposalStatus(context, ME, id)).toMatchObject({
      entry: { state: "accepted" },
      accepted,
      revision: 3,
    });
  });

  test("can be declined once it has been undone", async () => {
    const { context, id } = await reopened();
    await undoLast(context, ME, "kyoto", { requestId: "undo", revision: 3 });
    await declineProposal(context, ME, id);
    expect(await states(context)).toEqual(["declined"]);
  });
});
