import { readFileSync } from "node:fs";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { describe, expect, test, vi } from "vitest";
import * as z from "zod";
import { add, connectAgent, update } from "../../test/agent.ts";
import { refusalOf, tripOf } from "../../test/plans.ts";
import { shapeOf, TYPE_NAMES, TYPES } from "../formats/proposal/types.ts";
import { createApp } from "../server/app.ts";
import { LOCAL_OWNER } from "../service/accounts/access.ts";
import type { Context } from "../service/context.ts";
import { commentOn, declineProposal, fileDocument, listInbox } from "../service/inbox/inbox.ts";
import { acceptProposal, reviewProposal } from "../service/inbox/inbox-review.ts";
import { storeTrip } from "../service/revisions/commit.ts";
import { editTrip, undoLast } from "../service/revisions/edits.ts";
import { openTrip } from "../service/revisions/state.ts";
import { addStop, contextWithTrip, emptyContext, importInto, requestFor } from "../service/testing.ts";
import { saveProfile } from "../service/trips/profiles.ts";
import { derivedId } from "../trip/ids.ts";
import { AGENT_FIELDS } from "../trip/privacy/agent-view.ts";
import { targetsOf } from "../trip/records/references.ts";
import {
  type AnyRecord,
  type Lists,
  logOf,
  type PlanTable,
  planOf,
  TABLES,
  type Table,
  type Trip,
} from "../trip/trip.ts";

/** An agent that speaks HTTP to the app in this process. */
function agentOf(context: Context, actor = LOCAL_OWNER) {
  const app = createApp(context, { actor, log: (error) => expect.fail(String((error as Error).stack)) });
  const fetch = async (url: string | URL, init?: RequestInit) => app.request(String(url), init);
  return connectAgent(new StreamableHTTPClientTransport(new URL("http://127.0.0.1:4780/mcp"), { fetch }));
}

async function contextWith(trip: Trip) {
  const context = await emptyContext();
  await storeTrip(context, LOCAL_OWNER, trip, { slug: "test", requestId: "r", source: { kind: "create" } });
  return context;
}

async function accept(context: Context, id: string, only?: string[]) {
  const { changes } = await reviewProposal(context, LOCAL_OWNER, id, {});
  const chosen = changes.filter((change) => only?.includes(change.id) ?? true);
  return acceptProposal(context, LOCAL_OWNER, id, { requestId: id, accept: chosen });
}

const KYOTO = { trip: "kyoto", revision: 1, title: "Two stops" };
const TWO_STOPS = [add("stop", { title: "Temple", day: "day-1" }), add("stop", { title: "Mall", day: "day-1" })];

test("an agent proposes for the road, reads back all but the contacts, and adds a journal entry", async () => {
  const context = await contextWithTrip();
  const { call, file, refused } = await agentOf(context);
  const changes = [
    add("place", { name: "Noodle bar", cost: "¥900" }, { id: "bar" }),
    add("meal", { title: "Lunch", dayNumber: 1, budget: 1000, candidates: ["bar"] }),
    update("safety", undefined, { checklist: ["Charge the phone"], contacts: [{ name: "Sister", phone: "555 0100" }] }),
    add("packing", { title: "Umbrella" }),
    add("forecast", { date: "2027-04-06", facts: [{ name: "high", value: 18 }] }),
  ];
  await accept(context, (await file({ ...KYOTO, changes })).id);
  const read = (type: string) => call("read_records", { trip: "kyoto", type });
  expect(await read("meal")).toMatch(/"Lunch".*1000.*candidates/);
  expect(await read("packing")).toContain("Umbrella");
  expect(await read("forecast")).toContain('"value":18');
  expect(await read("safety")).toContain("Charge the phone");
  expect(await read("safety")).not.toMatch(/Sister|555/);

  const entry = { time: "2027-04-06T12:30:00", kind: "food", title: "Good broth", rating: 9 };
  const request = { trip: "kyoto", day: 1, ...entry };
  for (const [field, value] of Object.entries({ time: "noon", title: "x".repeat(61), rating: 11 })) {
    expect(await refused("add_journal_entry", { ...request, [field]: value })).toContain(field);
  }
  for (const _ of ["first", "again"]) await call("add_journal_entry", request);
  const { journal } = (await openTrip(context, LOCAL_OWNER, "kyoto")).trip.log;
  expect([...journal.values()]).toMatchObject([{ ...entry, dayId: "day-1" }]);
});

describe("sizes", () => {
  test("the whole list of tools is under 14,000 characters, and none of them destroys or accepts", async () => {
    const placeSearch = { credit: { label: "Map", url: "" }, search: vi.fn() };
    const { client } = await agentOf({ ...(await emptyContext()), providers: { placeSearch } });
    const list = await client.listTools();
    expect(list.tools).toHaveLength(18);
    expect(JSON.stringify(list).length).toBeLessThan(14_000);
    const writers = list.tools.filter(({ annotations }) => !annotations?.readOnlyHint || annotations.destructiveHint);
    expect(writers.map(({ name }) => name)).toEqual(["file_proposal", "withdraw_proposal", "add_journal_entry"]);
  });

  const outlineOf = async (days: number, stops: number, title: string) => {
    const lists = Array.from({ length: days }, (_, d) =>
      Array.from({ length: stops }, (_, s) => ({ id: derivedId(d, s), title, pin: 540 + 90 * s })),
    );
    return (await agentOf(await contextWith(tripOf(lists)))).call("read_outline", { trip: "test" });
  };

  test("a full 21-day trip's outline is under 15,000 characters, with every stop", async () => {
    const outline = await outlineOf(21, 8, "Morning walk along the Philosopher's Path");
    expect(outline.length).toBeLessThan(15_000);
    expect(outline.match(/^ \d\d:\d\d-\d\d:\d\d \[\w{6}\] "Morning walk along the Phi/gm)).toHaveLength(21 * 8);
  });

  test("a crowded one stays under it by saying less, and keeps every day", async () => {
    const outline = await outlineOf(21, 40, "long ".repeat(100));
    expect(outline.length).toBeLessThan(15_000);
    expect(outline.match(/ 40 stops$/gm)).toHaveLength(21);
  });
});

test("the outline tells the party and how it travels, but no names", async () => {
  const party = { travelers: ["Mei"], adults: 2, childAges: [0, 9], gettingAround: "transit" as const };
  const trip = tripOf([[]], {
    info: [{ id: "trip", title: "Test", ...party }],
    phases: [{ id: "hills", rank: 0, label: "Hills", gettingAround: "car" }],
    days: [{ phaseId: "hills" }],
  });
  const outline = await (await agentOf(await contextWith(trip))).call("read_outline", { trip: "test" });
  expect(outline).toContain("Adults: 2. Children's ages: 0, 9. Getting around by public transport and on foot.");
  expect(outline).toContain('"Hills", getting around by car');
  expect(outline).not.toContain("Mei");
});

describe("a proposal", () => {
  test("changes nothing, and its author learns what was taken, declined, said and undone", async () => {
    const context = await contextWithTrip();
    const agent = await agentOf(context);
    const { id, link } = await agent.file({ ...KYOTO, changes: TWO_STOPS, author: "Ada" });
    expect(link).toBe(`http://127.0.0.1:4780/planner/?trip=kyoto&inbox=${id}`);
    expect((await agent.file({ ...KYOTO, changes: TWO_STOPS })).id).toBe(id);
    expect(await listInbox(context, LOCAL_OWNER)).toMatchObject([{ author: { kind: "agent", name: "Ada" } }]);
    expect((await openTrip(context, LOCAL_OWNER, "kyoto")).revision).toBe(1);
    expect(await agent.call("get_proposal", { id })).toContain("has not decided");

    await commentOn(context, LOCAL_OWNER, id, { requestId: "c", text: "No malls,\nplease" });
    await accept(context, id, ["change-0"]);
    const fate = await agent.call("get_proposal", { id });
    expect(fate).toContain(
      "It made revision 2.\n\nChanges taken: 1 of 2.\n\nDeclined:\n- change-1: Add “Mall” to Tue 6 Apr",
    );
    expect(fate).toContain("comments:\n- No malls,\n  please");
    await undoLast(context, LOCAL_OWNER, "kyoto", { requestId: "u" });
    expect(await agent.call("get_proposal", { id })).toContain("since undone");
    expect(await agent.refused("withdraw_proposal", { id })).toContain("already been accepted");
  });

  test("can replace another, and one that was declined does not come back", async () => {
    const context = await contextWithTrip();
    const agent = await agentOf(context);
    const first = await agent.file({ ...KYOTO, changes: TWO_STOPS });
    const second = { ...KYOTO, changes: TWO_STOPS.slice(1), replaces: first.id };
    await declineProposal(context, LOCAL_OWNER, (await agent.file(second)).id);
    expect(await agent.call("file_proposal", second)).toContain("exactly this before");
    expect((await agent.call("get_proposal")).match(/\w+$/gm)).toEqual(["declined", "withdrawn"]);
  });

  test("can be a new trip, which exists only once it is accepted", async () => {
    const context = await emptyContext();
    const agent = await agentOf(context);
    const newTrip = { title: "台南", zone: "Asia/Taipei", startDate: "2027-05-01", endDate: "2027-05-02" };
    const changes = [add("stop", { title: "安平古堡", day: "2027-05-02", pin: "10:00" })];
    expect(await agent.call("check_proposal", { newTrip, changes })).toContain('10:00-11:00 (new) "安平古堡"');
    const { id, link } = await agent.file({ newTrip, changes, title: "A weekend" });
    expect([link, await agent.call("list_trips")]).toEqual([
      `http://127.0.0.1:4780/?inbox=${id}`,
      expect.stringContaining("no trips"),
    ]);
    await accept(context, id);
    expect(await agent.call("get_proposal", { id })).toMatch(/for trip tainan.*accepted[\s\S]*taken: 1 of 1/);
    expect(await agent.call("read_days", { trip: "tainan", days: ["2027-05-02"] })).toContain('"pin":"10:00"');
  });

  test("cannot be accepted, declined or commented on by an agent, nor seen by a stranger's", async () => {
    const context = await contextWithTrip();
    const { id } = await (await agentOf(context)).file({ ...KYOTO, changes: TWO_STOPS });
    const actor = { ...LOCAL_OWNER, kind: "agent" } as const;
    const { changes } = await reviewProposal(context, LOCAL_OWNER, id, {});
    for (const work of [
      () => acceptProposal(context, actor, id, { requestId: "r", accept: changes }),
      () => declineProposal(context, actor, id),
      () => commentOn(context, actor, id, { requestId: "r", text: "Lovely" }),
    ]) {
      expect((await refusalOf(work)).code).toBe("error.forbidden");
    }
    const stranger = await agentOf(context, { id: "stranger", kind: "person" });
    expect(await stranger.refused("get_proposal", { id })).toContain("There is no proposal");
    expect(await stranger.refused("file_proposal", { ...KYOTO, changes: TWO_STOPS })).toContain("no trip called");
  });
});

test("an agent is told how the traveller likes to travel", async () => {
  const context = await contextWithTrip();
  await saveProfile(context, LOCAL_OWNER, { pace: "Two things a day" });
  expect(await (await agentOf(context)).call("list_trips")).toContain('{"pace":"Two things a day"}');
});

test("errors say what to do", async () => {
  const context = await contextWithTrip();
  await editTrip(context, LOCAL_OWNER, "kyoto", requestFor(addStop("a")));
  const { refused } = await agentOf(context);
  expect(await refused("read_outline", { trip: "Kyoto!" })).toContain("Call list_trips");
  expect(await refused("read_days", { trip: "kyoto", days: ["2027-04-09"] })).toContain(
    "runs from 2027-04-06 to 2027-04-07",
  );
  expect(await refused("check_proposal", { trip: "kyoto", changes: [] })).toContain("revision: Give the revision");
  expect(await refused("check_proposal", { ...KYOTO, revision: 9, changes: [] })).toContain("The newest is 2");
  const flat = [{ action: "add", type: "stop", title: "x" }];
  expect(await refused("check_proposal", { ...KYOTO, changes: flat })).toMatch(/changes\[0\].title: .*values/);
  const same = [update("stop", "a", { duration: 60 })];
  expect(await refused("file_proposal", { ...KYOTO, revision: 2, changes: same })).toContain("proposes nothing");
  expect(await listInbox(context, LOCAL_OWNER)).toEqual([]);
});

test("places are found in the trip whatever their accents, and on the map when it is on", async () => {
  const context = await emptyContext();
  const sample = readFileSync(new URL("../../examples/kyoto-to-kamiyama.wendbook", import.meta.url), "utf8");
  const { slug: trip } = await importInto(context, JSON.parse(sample));
  const found = { name: "Pier", kind: "activity", latitude: 35, longitude: 135, provider: "photon" } as const;
  const placeSearch = { credit: { label: "Map makers", url: "" }, search: async () => [found] };
  const { call } = await agentOf({ ...context, providers: { placeSearch } });
  expect(await call("search_places", { trip, query: "NIJO castle" })).toMatch(
    /^place \{"id":.*Nijō Castle.* on 20\d\d-/,
  );
  expect(await call("search_map", { trip, query: "pier" })).toBe(
    'Found (Map makers):\n- {"name":"Pier","kind":"activity","latitude":35,"longitude":135}',
  );
  expect((await (await agentOf(context)).client.listTools()).tools.map(({ name }) => name)).not.toContain("search_map");
});

test("a place that is only slept in counts as planned, and a stop without a time is given none", async () => {
  const { plan, ...trip } = tripOf([[{ id: "laundry", background: true }]]);
  const lists = {
    info: [...plan.info.values()],
    days: [...plan.days.values()].map((day) => ({ ...day, stay: "Inn", stayPlaceId: "inn" })),
    stops: [...plan.stops.values()],
    places: [{ id: "inn", rank: 0, name: "Inn", kind: "stay" as const }],
  };
  const { call } = await agentOf(await contextWith({ ...trip, plan: planOf(lists) }));
  expect(await call("search_places", { trip: "test", query: "inn" })).toMatch(/ on \d{4}-\d\d-\d\d/);
  const answer = await call("check_proposal", {
    trip: "test",
    revision: 1,
    changes: [add("stop", { title: "Tea", day: "d1" })],
  });
  expect(answer).toMatch(/any-time .*laundry/);
});

describe("what is private", () => {
  const SECRET = "s3cr3t";
  /** A value of this schema with the marker in all of its text, if it has any. */
  function marked(schema: z.ZodType): unknown {
    if (schema instanceof z.ZodOptional) return marked(schema.unwrap() as z.ZodType);
    const item = schema instanceof z.ZodArray ? marked(schema.element as z.ZodType) : undefined;
    if (item !== undefined) return [item];
    if (!(schema instanceof z.ZodObject)) return schema.safeParse(SECRET).success ? SECRET : undefined;
    const value = Object.fromEntries(Object.entries<z.ZodType>(schema.shape).map(([key, one]) => [key, marked(one)]));
    return schema.safeParse(value).success ? value : undefined;
  }

  function markedTrip(): Trip {
    const bare = tripOf([[{ id: "a", placeId: "x" }, "b"]]);
    const [x, title] = [{ id: "x", rank: 0 }, "Open"];
    const lists: Lists<Table> = {
      ...{
        info: [...bare.plan.info.values()],
        days: [...bare.plan.days.values()],
        stops: [...bare.plan.stops.values()],
      },
      ...{ brief: [{ id: "trip" }], safety: [{ id: "trip" }], packing: [{ ...x, title }] },
      places: [{ ...x, name: title, kind: "meal" }],
      legs: [{ id: "x", fromId: "a", toId: "b" }],
      bookings: [{ id: "x", stopId: "a", title }],
      details: [{ ...x, stopId: "a", kind: "confirmation", title }],
      meals: [{ ...x, title, dayNumber: 1 }],
      journal: [{ id: "x", time: "", kind: "note", title }],
      expenses: [{ id: "x", stopId: "a", title, amount: "1", status: "paid" }],
    };
    const entries = TABLES.map((table) => {
      const open: readonly string[] = AGENT_FIELDS[table as PlanTable] ?? [];
      const values = Object.entries(shapeOf(table))
        .map(([key, schema]) => [key, marked(schema)] as const)
        .filter(([key, value]) => key !== "id" && !open.includes(key) && value !== undefined)
        .filter(([key, value]) => targetsOf(table, { [key]: value }).length === 0);
      const raw = { tpnote: [{ path: [SECRET], raw: SECRET }] };
      return [table, lists[table]?.map((record: AnyRecord) => ({ ...record, ...Object.fromEntries(values), raw }))];
    });
    const all = Object.fromEntries(entries);
    return { ...bare, plan: planOf(all), log: logOf(all) };
  }

  test("is in no answer, summary or error, though the person's review shows it", async () => {
    const context = await contextWith(markedTrip());
    const other = await fileDocument(context, LOCAL_OWNER, { text: SECRET, title: SECRET, trip: "test" });
    const { ask, file } = await agentOf(context);
    const about = { trip: "test", revision: 1 };
    const changes = [
      update("trip", undefined, { owner: "Me", travelers: ["Me"] }),
      update("booking", "x", { confirmation: "1", notes: "2" }),
      update("stop", "b", { confirmation: "1", price: "2" }),
      { action: "delete", type: "stop", id: "a" },
    ];
    const { id } = await file({ ...about, title: "Try", changes });
    expect(JSON.stringify(await reviewProposal(context, LOCAL_OWNER, id, {}))).toContain(SECRET);
    const answers = [
      await ask("list_trips"),
      await ask("read_outline", about),
      await ask("read_days", { ...about, days: ["d1", "candidates"] }),
      await ask("search_places", about),
      await ask("check_proposal", { ...about, changes }),
      await ask("file_proposal", { ...about, title: "Again", changes }),
      await ask("get_proposal"),
      await ask("get_proposal", { id }),
      await accept(context, id, ["change-0"]).then(() => ask("get_proposal", { id })),
    ];
    expect(answers.filter(({ isError }) => isError)).toEqual([]);
    for (const type of TYPE_NAMES) {
      answers.push(await ask("read_records", { ...about, type }));
      answers.push(await ask("check_proposal", { ...about, changes: [{ action: "delete", type, id: "x" }] }));
      answers.push(
        await ask("check_proposal", { ...about, changes: [update(type, "x", { nope: TYPES[type].table })] }),
      );
    }
    answers.push(await ask("get_proposal", { id: other.id }));
    expect(answers.filter(({ text }) => text.includes(SECRET))).toEqual([]);
  });

  test("in a stop's detail can be replaced by its id, once the person ticks that", async () => {
    const context = await contextWith(markedTrip());
    const { call, file } = await agentOf(context);
    expect(await call("read_days", { trip: "test", days: ["d1"] })).toContain(
      'detail {"id":"x","kind":"confirmation","title":"Open"}',
    );
    const { id } = await file({
      trip: "test",
      revision: 1,
      title: "New",
      changes: [update("detail", "x", { value: "B2" })],
    });
    expect((await reviewProposal(context, LOCAL_OWNER, id, {})).changes).toMatchObject([
      { selected: false, differences: [{ before: SECRET, after: "B2" }] },
    ]);
  });

  test("cannot be guessed from what counts as a change or as a match", async () => {
    const { call } = await agentOf(await contextWith(markedTrip()));
    const guess = async (confirmation: string) => {
      const changes = [update("booking", "x", { confirmation })];
      return (await call("check_proposal", { trip: "test", revision: 1, changes })).replace(confirmation, "");
    };
    expect(await guess(SECRET)).toBe(await guess("wrong"));
    expect(await call("search_places", { trip: "test", query: SECRET })).toContain("None of");
  });
});
