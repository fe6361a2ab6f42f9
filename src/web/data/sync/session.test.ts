import { afterEach, describe, expect, test, vi } from "vitest";
import { browser, refusal, Server } from "../../../../test/in-memory-sync.js";
import { create, moveTo, update } from "../../../trip/edits/basic.ts";
import { stopsOf } from "../../../trip/queries.ts";
import { emptyTrip, planOf } from "../../../trip/trip.ts";
import { Unreachable } from "../api/errors.ts";

const stop = (id, rank) => ({ id, rank, dayId: "mon", title: id, kind: "activity", duration: 60 });
const day = (id, date) => ({ id, rank: 0, date, zone: "UTC", title: "" });
const START = {
  ...emptyTrip("trip-1"),
  plan: planOf({
    info: [{ id: "trip", title: "Trip" }],
    days: [day("mon", "2027-04-05"), day("tue", "2027-04-06"), day("wed", "2027-04-07")],
    stops: [stop("castle", 0), stop("garden", 1)],
  }),
};

const opened = [];

/** A server, and a browser whose tabs share one storage. */
function world() {
  const server = new Server(START);
  return { server, ...browser(server, opened) };
}

const plan = (session) => session.getState().trip.plan;
const castle = (holder) => (holder.trip ?? holder.getState().trip).plan.stops.get("castle");
const change = (values) => (from) => update("stops", from.stops.get("castle"), values);
const edit = (session, build) => session.edit({ operations: build(plan(session)) });
const failing = (session) => expect(session.flush()).rejects.toThrow();

afterEach(() => {
  for (const session of opened.splice(0)) session.close();
  vi.useRealTimers();
});

describe("saving", () => {
  test("an edit shows at once, and the trip does not change again when it is confirmed", async () => {
    const { server, stored, tab } = world();
    const session = await tab();
    edit(session, change({ title: "Keep" }));
    const { trip, save } = session.getState();
    expect([castle(session).title, save]).toEqual(["Keep", "saving"]);
    await session.flush();
    expect(session.getState()).toMatchObject({ save: "saved", revision: 2 });
    expect(session.getState().trip).toBe(trip);
    expect([castle(server).title, stored.size]).toEqual(["Keep", 0]);
  });

  test("edits made offline outlive the tab, and the next one sends them in order", async () => {
    const { server, tab } = world();
    const first = await tab();
    server.trouble = new Unreachable();
    for (const title of ["One", "Two", "Three"]) edit(first, change({ title }));
    await failing(first);
    expect(first.getState()).toMatchObject({ save: "offline", waiting: 3 });
    first.close();
    server.trouble = undefined;
    const second = await tab();
    expect(castle(second).title).toBe("Three");
    await second.flush();
    expect(server.revisions.map(({ patch }) => patch[0].after.title)).toEqual(["One", "Two", "Three"]);
  });

  test("a request whose reply was lost lands once, and keeps a later edit from elsewhere", async () => {
    const { server, tab } = world();
    const first = await tab();
    server.losesReplies = true;
    edit(first, change({ title: "Keep" }));
    await vi.waitFor(() => expect(first.getState().save).toBe("offline"));
    first.close();
    server.losesReplies = false;
    server.elsewhere(change({ title: "castle" }));
    const second = await tab();
    await second.flush();
    expect([server.revisions.length, castle(second).title, second.getState().parked]).toEqual([2, "castle", []]);
  });

  test("a failing server is tried less and less often, and at once when it announces itself", async () => {
    vi.useFakeTimers();
    const { server, tab } = world();
    const session = await tab();
    server.trouble = refusal(503, "unavailable");
    server.calls = 0;
    edit(session, change({ duration: 5 }));
    await vi.advanceTimersByTimeAsync(7600);
    expect([server.calls, session.getState().save]).toEqual([5, "failed"]);
    server.trouble = undefined;
    server.announce();
    await vi.advanceTimersByTimeAsync(0);
    expect([castle(server).duration, session.getState().save]).toEqual([5, "saved"]);
  });

  test("where the browser will not store the queue, edits are saved all the same", async () => {
    const { server, tab } = world();
    const refuse = () => Promise.reject(new Error("quota"));
    const session = await tab({ read: refuse, write: refuse });
    server.trouble = new Unreachable();
    edit(session, change({ title: "Keep" }));
    await failing(session);
    expect(session.atRisk).toBe(true);
    server.trouble = undefined;
    await session.flush();
    expect([castle(server).title, session.atRisk]).toEqual(["Keep", false]);
  });

  test("what a newer release queued is left alone", async () => {
    const { server, stored, tab } = world();
    stored.set("x", { format: 2, version: 1, requestId: "x", order: 1 });
    await (await tab()).flush();
    expect([stored.size, server.revisions]).toEqual([1, []]);
  });
});

describe("keeping up", () => {
  test("two offline tabs see each other's edits, and each lands once", async () => {
    const { server, stored, tab } = world();
    const [left, right] = [await tab(), await tab()];
    server.trouble = new Unreachable();
    edit(left, change({ title: "Keep" }));
    await vi.waitFor(() => expect(castle(right).title).toBe("Keep"));
    edit(right, change({ duration: 5 }));
    server.trouble = undefined;
    await Promise.all([left.flush(), right.flush()]);
    await left.flush();
    expect([server.revisions.length, stored.size]).toEqual([2, 0]);
    for (const session of [left, right]) expect(plan(session)).toEqual(server.trip.plan);
  });

  test("an announcement brings edits from elsewhere", async () => {
    const { server, tab } = world();
    const session = await tab();
    server.elsewhere(change({ duration: 5 }));
    server.announce();
    await vi.waitFor(() => expect(castle(session).duration).toBe(5));
    expect(session.getState().canUndo).toBe(false);
  });

  test("after a backup is restored, the trip is loaded afresh and the queue kept", async () => {
    const { server, tab } = world();
    const session = await tab();
    edit(session, change({ duration: 5 }));
    await session.flush();
    server.trouble = new Unreachable();
    edit(session, change({ title: "Keep" }));
    await failing(session);
    Object.assign(server, { trouble: undefined, epoch: "second", trip: START, revisions: [] });
    await session.flush();
    expect(castle(session)).toMatchObject({ title: "Keep", duration: 60 });
    expect(plan(session)).toEqual(server.trip.plan);
  });

  test("the queue of a deleted trip waits for it to be recovered, and never goes to another trip", async () => {
    const { server, tab } = world();
    const session = await tab();
    server.trouble = refusal(404, "trip-missing");
    edit(session, change({ title: "Keep" }));
    await session.flush();
    expect(session.getState()).toMatchObject({ deleted: true, waiting: 1, parked: [] });
    Object.assign(server, { trouble: undefined, epoch: "other", trip: { ...START, id: "trip-2" } });
    await session.flush();
    expect([session.getState().deleted, server.revisions]).toEqual([true, []]);
    Object.assign(server, { epoch: "first", trip: START });
    await session.flush();
    expect([session.getState().deleted, castle(server).title]).toEqual([false, "Keep"]);
  });
});

describe("clashes", () => {
  async function clash(theirs, ...mine) {
    const { server, tab } = world();
    const session = await tab();
    server.elsewhere(theirs);
    for (const build of mine) edit(session, build);
    await session.flush();
    const settle = (keep) => {
      session.resolve(session.getState().parked[0].requestId, keep);
      return session.flush();
    };
    return { server, session, tab, settle };
  }

  test("a conflict is parked with both values, holds nothing else up, and survives a reload", async () => {
    const { server, tab, settle } = await clash(
      change({ title: "Theirs" }),
      change({ title: "Mine" }),
      change({ duration: 5 }),
    );
    expect(castle(server)).toMatchObject({ title: "Theirs", duration: 5 });
    const reloaded = await tab();
    expect(reloaded.getState().parked).toMatchObject([
      { rejection: { conflicts: [{ mine: "Mine", theirs: "Theirs" }] } },
    ]);
    await settle("theirs");
    await reloaded.flush();
    expect([castle(server).title, reloaded.getState().parked]).toEqual(["Theirs", []]);
  });

  test("keeping what is saved gives up only the field that clashed", async () => {
    const { server, settle } = await clash(change({ title: "Theirs" }), change({ title: "Mine", details: "Gate 4" }));
    await settle("theirs");
    expect(castle(server)).toMatchObject({ title: "Theirs", details: "Gate 4" });
  });

  test("a clash belongs to the tab that made the edit", async () => {
    const { tab } = world();
    const [first, second] = [await tab(), await tab()];
    const seen = plan(second);
    edit(first, change({ title: "First" }));
    await first.flush();
    await second.flush();
    second.edit({ operations: change({ title: "Second" })(seen) });
    await vi.waitFor(() => expect(first.getState().parked).toMatchObject([{ fromOtherTab: true }]));
    expect(second.getState().parked).toMatchObject([{ fromOtherTab: false }]);
  });

  test("deleting a stop that someone has since written in asks again", async () => {
    const { server, session, settle } = await clash(() => []);
    server.elsewhere(change({ details: "Gate 4" }));
    session.edit({
      operations: [{ op: "remove", table: "stops", id: "castle" }],
      confirmed: ["impact.deletes:stops:castle"],
    });
    await session.flush();
    expect(session.getState().parked).toMatchObject([{ rejection: { conflicts: [{ theirs: "Gate 4" }] } }]);
    await settle("mine");
    expect(castle(server)).toBeUndefined();
  });

  test.each([
    ["mine", undefined],
    ["theirs", "Gate 4"],
  ])("deleting a stop asks again if its booking was edited since, and can keep %s", async (keep, notes) => {
    const booking = { id: "b", stopId: "castle", title: "Tickets" };
    const { server, session, settle } = await clash(() => [create("bookings", booking)]);
    server.elsewhere(() => update("bookings", booking, { notes: "Gate 4" }));
    session.edit({
      operations: [{ op: "remove", table: "stops", id: "castle" }],
      confirmed: ["impact.deletes:stops:castle", "impact.deletes:bookings:b"],
    });
    await session.flush();
    expect(session.getState().parked).toMatchObject([{ rejection: { conflicts: [{ id: "b", theirs: "Gate 4" }] } }]);
    await settle(keep);
    expect([server.trip.plan.bookings.get("b")?.notes, session.getState().parked]).toEqual([notes, []]);
    expect(castle(server) === undefined).toBe(keep === "mine");
  });

  test("keeping mine brings along the edits that built on it", async () => {
    const { server, session, settle } = await clash(
      change({ title: "Theirs" }),
      change({ title: "A" }),
      change({ title: "B" }),
    );
    await settle("mine");
    expect([castle(server).title, session.getState().parked]).toEqual(["B", []]);
  });

  test("keeping mine never overwrites a value that was not shown", async () => {
    const { server, session, settle } = await clash(change({ title: "Theirs" }), change({ title: "Mine" }));
    server.elsewhere(change({ title: "Newer" }));
    await settle("mine");
    expect(session.getState().parked).toMatchObject([{ rejection: { conflicts: [{ theirs: "Newer" }] } }]);
  });

  test("a stop moved to two days can go to mine", async () => {
    const to = (dayId) => (from) => [moveTo(from, ["castle"], dayId)];
    const { server, settle } = await clash(to(null), to("wed"));
    await settle("mine");
    expect(castle(server).dayId).toBe("wed");
  });

  test("moving a stop that has since been booked asks first", async () => {
    const { server, session, settle } = await clash(change({ booked: true }), (from) => [
      moveTo(from, ["castle"], "tue"),
    ]);
    expect([session.getState().parked[0].rejection.kind, castle(session).dayId]).toEqual(["unconfirmed", "mon"]);
    await settle("mine");
    expect(castle(server).dayId).toBe("tue");
  });

  test("an edit to a stop that has since been deleted is kept until it is given up", async () => {
    const { session, settle } = await clash(
      () => [{ op: "remove", table: "stops", id: "castle" }],
      change({ details: "Gate 4" }),
    );
    await settle("mine");
    expect(session.getState().parked).toMatchObject([
      { rejection: { kind: "refused" }, edit: { operations: [{ values: { details: "Gate 4" } }] } },
    ]);
  });
});

describe("undo and redo", () => {
  test("they name the revision that they take back, even one that had not been sent", async () => {
    const { server, tab } = world();
    const session = await tab();
    edit(session, change({ title: "Keep" }));
    session.undo();
    expect(castle(session).title).toBe("castle");
    session.redo();
    await session.flush();
    session.undo();
    await session.flush();
    expect(server.revisions.map(({ undoes }) => undoes)).toEqual([undefined, 2, 3, 4]);
    expect(server.trip.plan).toEqual(START.plan);
    expect(session.getState()).toMatchObject({ canUndo: false, canRedo: true });
  });

  test("an undo takes back what its request really did on the server", async () => {
    const { server, tab } = world();
    const session = await tab();
    server.elsewhere(() => [create("stops", stop("market", 0), "end")]);
    edit(session, () => [create("stops", stop("shrine", 0), "end")]);
    session.undo();
    await session.flush();
    expect(stopsOf(server.trip.plan, "mon").map(({ id }) => id)).toEqual(["castle", "garden", "market"]);
    expect(session.getState().parked).toEqual([]);
  });

  test("an undone edit that clashes asks nothing, and leaves the other value", async () => {
    const { server, tab } = world();
    const session = await tab();
    server.elsewhere(change({ title: "Theirs" }));
    edit(session, change({ title: "Mine" }));
    session.undo();
    await session.flush();
    expect([castle(session).title, session.getState().parked]).toEqual(["Theirs", []]);
  });

  test("a blocked undo says what blocks it, and earlier steps can still be undone", async () => {
    const { server, tab } = world();
    const session = await tab();
    edit(session, change({ duration: 5 }));
    edit(session, change({ title: "Mine" }));
    await session.flush();
    server.elsewhere(change({ title: "Theirs" }));
    await session.flush();
    expect(session.undo()).toMatchObject({ status: "conflict", conflicts: [{ field: "title" }] });
    session.undo();
    expect(castle(session)).toMatchObject({ title: "Theirs", duration: 60 });
  });

  test("an adopted import can be undone by name, keeping the edits after it", async () => {
    const { server, tab } = world();
    const session = await tab();
    const reply = server.elsewhere(change({ title: "Imported" }));
    await session.adopt(reply);
    edit(session, change({ duration: 5 }));
    session.undo(reply.revision.requestId);
    await session.flush();
    expect(castle(server)).toMatchObject({ title: "castle", duration: 5 });
    expect(server.revisions.at(-1).undoes).toBe(2);
  });
});
