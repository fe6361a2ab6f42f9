// What a search answers is passed to a proposal unchanged, and must give the plan that the search described.
import { readFileSync } from "node:fs";
import { describe, expect, test, vi } from "vitest";
import { add, update } from "../../test/agent.ts";
import { at, place, tripOf } from "../../test/plans.ts";
import { findingsOf } from "../schedule/findings/findings.ts";
import { LOCAL_OWNER } from "../service/accounts/access.ts";
import { acceptProposal, reviewProposal } from "../service/inbox/inbox-review.ts";
import { storeTrip } from "../service/revisions/commit.ts";
import { openTrip } from "../service/revisions/state.ts";
import { emptyContext, importInto } from "../service/testing.ts";
import { message, Refusal } from "../trip/message.ts";
import { daysOf, stopsOf } from "../trip/queries.ts";
import { staysOf } from "../trip/stays.ts";
import { runTool, toolsFor } from "./tools.ts";

const SAMPLE = JSON.parse(readFileSync(new URL("../../examples/kyoto-to-kamiyama.wendbook", import.meta.url), "utf8"));
const allChangesIn = (text) => (text.match(/\[\{"action.*\]/g) ?? []).map((json) => JSON.parse(json));
const changesIn = (text) => allChangesIn(text)[0];
const east = (id, km, rest = {}) => place(id, { latitude: 35, longitude: 135 + km / 91, ...rest });

/** An agent with the given trip, the sample, or none. */
async function agentWith(given?, extra = {}) {
  const context = { ...(await emptyContext()), ...extra };
  const source = { kind: "create" } as const;
  if (given && given !== SAMPLE) await storeTrip(context, LOCAL_OWNER, given, { slug: "test", requestId: "r", source });
  const slug = given === SAMPLE ? (await importInto(context, SAMPLE)).slug : given && "test";
  const caller = { context, actor: { ...LOCAL_OWNER, kind: "agent" as const }, origin: "http://localhost/" };
  const ask = (name, input = {}) => {
    const tool = toolsFor(context).find((one) => one.name === name);
    return runTool(tool, caller, tool.input.parse({ trip: slug, ...input }), (error) => expect.fail(error.stack));
  };
  const call = async (name, input?) => {
    const { text, isError } = await ask(name, input);
    expect(isError, text).toBeUndefined();
    return text;
  };
  const apply = async (changes, rest = {}) => {
    const revision = slug && (await openTrip(context, LOCAL_OWNER, slug)).revision;
    const [, id] = /Filed as (\w+)/.exec(await call("file_proposal", { revision, title: "T", changes, ...rest }));
    const accept = (await reviewProposal(context, LOCAL_OWNER, id, {})).changes;
    await acceptProposal(context, LOCAL_OWNER, id, { requestId: id, accept });
    return (await openTrip(context, LOCAL_OWNER, slug ?? "lisbon")).trip.plan;
  };
  return { ask, call, apply };
}

const titlesOn = (plan, day) => stopsOf(plan, daysOf(plan)[day].id).map(({ title }) => title);

describe("stays", () => {
  const inn = { name: "Inn", latitude: 35, longitude: 135 };
  const trip = () => tripOf([[], [{ id: "Zoo", placeId: "zoo" }], [], []], { places: [east("zoo", 1)] });
  const [first, second, third] = daysOf(trip().plan).map(({ date }) => date);

  test("are added, read with their ways, shortened, renamed and removed", async () => {
    const { call, apply } = await agentWith(trip());
    const plan = await apply([add("stay", { place: inn, checkIn: first, nights: 3, checkInTime: "15:00" })]);
    expect(staysOf(plan)).toMatchObject([{ name: "Inn", checkIn: first, nights: 3, checkInTime: 900 }]);
    expect(plan.places.get(staysOf(plan)[0].placeId)).toMatchObject({ ...inn, kind: "stay" });

    await apply([add("rule", { scope: "places", a: "Inn", b: "zoo", cost: { minutes: 33 } })]);
    const read = await call("read_records", { type: "stay" });
    expect(read).toContain(`${second} out to "Zoo": travel 33 min`);
    expect(read).toContain(`${second} back from "zoo": travel 33 min`);

    const split = await apply([update("stay", second, { nights: 2 }), add("stay", { name: "Hut", checkIn: third })]);
    expect(staysOf(split).map(({ name, nights }) => `${name} ${nights}`)).toEqual(["Inn 2", "Hut 1"]);
    const [renamed] = staysOf(await apply([update("stay", first, { name: "Lodge" })]));
    expect([renamed.name, renamed.placeId]).toEqual(["Lodge", undefined]);
    expect(staysOf(await apply([{ action: "delete", type: "stay", id: first }]))).toMatchObject([{ name: "Hut" }]);
  });

  test("show each night that they take, and start unticked if they replace a booked one", async () => {
    const { call } = await agentWith(SAMPLE);
    const changes = [update("stay", "2027-04-07", { place: inn })];
    const answer = await call("check_proposal", { revision: 1, changes });
    expect(answer.match(/Apr Hotel Granvia Kyoto → Inn/g)).toHaveLength(4);
    expect(answer).toContain("Starts unticked: it affects something booked");
  });

  test("that are wrong are refused with every cause", async () => {
    const { ask } = await agentWith(trip());
    const changes = [add("stay", {}), add("stay", { name: "Inn", checkIn: "2031-01-01" }), update("stay", first, {})];
    const { text } = await ask("check_proposal", { revision: 1, changes });
    for (const cause of ["needs “name”", "needs “checkIn”", "None of the nights", "No stay has"]) {
      expect(text).toContain(cause);
    }
  });
});

test("a place written inside stops is added once, and a namesake elsewhere is refused", async () => {
  const { ask, apply } = await agentWith(tripOf([[], []]));
  const cafe = { name: "Cafe", latitude: 35, longitude: 135 };
  const plan = await apply(["d1", "d2"].map((day) => add("stop", { day, place: cafe })));
  expect([plan.places.size, titlesOn(plan, 0), titlesOn(plan, 1)]).toEqual([1, ["Cafe"], ["Cafe"]]);
  const changes = [add("stop", { day: "d1", place: { ...cafe, latitude: 36 } })];
  expect(await ask("check_proposal", { revision: 2, changes })).toMatchObject({ isError: true });
});

describe("searches", () => {
  const zigzag = (kms) =>
    tripOf([kms.map((km) => ({ id: `s${km}`, placeId: `p${km}`, duration: 15 })), []], {
      places: [east("inn", 0), ...kms.map((km) => east(`p${km}`, km))],
    });

  test("a new place fits between its neighbours, in one change", async () => {
    const { call, apply } = await agentWith(zigzag([1, 2]));
    const kiosk = { name: "Kiosk", latitude: 35, longitude: 135 + 1.5 / 91 };
    const changes = changesIn(await call("where_it_fits", { place: kiosk, duration: 20, day: "d1" }));
    expect(changes).toHaveLength(1);
    const plan = await apply(changes);
    expect(titlesOn(plan, 0)).toEqual(["s1", "Kiosk", "s2"]);
    expect(stopsOf(plan, "d1")[1].duration).toBe(20);
  });

  test("a stop that is fitted elsewhere is moved, and gives up its fixed time", async () => {
    const { call, apply } = await agentWith(tripOf([[{ id: "Tea", pin: at("16:00") }], []]));
    const plan = await apply(changesIn(await call("where_it_fits", { place: "Tea", day: "d2" })));
    expect([...plan.stops.values()].map(({ dayId, pin }) => [dayId, pin])).toEqual([["d2", undefined]]);
  });

  test("a second visit and unknown hours are pointed out, and days far away are left out", async () => {
    const answer = await (await agentWith(SAMPLE)).call("where_it_fits", { place: "Byōdō-in" });
    expect(answer).toMatch(/already visited on 2027-04-09.*hours are unknown/);
    expect(answer).not.toMatch(/^2027-04-1[1-5]/m);
  });

  test("the best order counts a stop that is only proposed so far", async () => {
    const { call, apply } = await agentWith(zigzag([1, 9, 3, 7]));
    const mine = [add("stop", { day: "d1", place: { name: "s5", latitude: 35, longitude: 135 + 5 / 91 } })];
    const plan = await apply([...mine, ...changesIn(await call("best_order", { day: "d1", changes: mine }))]);
    expect(["s1,s3,s5,s7,s9", "s9,s7,s5,s3,s1"]).toContain(titlesOn(plan, 0).join());
    expect(await call("best_order", { day: "d1" })).toContain("No better order");
  });

  test("long searches are handed to the other thread, with the agent's view", async () => {
    const elsewhere = vi.fn(async () => ({ changes: [], leftOut: [], policy: message("policy.order-found") }));
    const trip = zigzag(Array.from({ length: 12 }, (_, i) => i + 1));
    trip.plan.stops.get("s1").confirmation = "HX48213Q";
    const { call } = await agentWith(trip, { planElsewhere: elsewhere, orderElsewhere: elsewhere });
    await call("best_order", { day: "d1" });
    await call("plan_days");
    expect(elsewhere.mock.calls.map(([job]) => job.trip.plan.stops.get("s1").confirmation)).toEqual([
      undefined,
      undefined,
    ]);
  });

  test("a whole new trip is planned from a stay and a list of places", async () => {
    const { call, apply } = await agentWith();
    const newTrip = { title: "Lisbon", zone: "Europe/Lisbon", startDate: "2037-05-04", endDate: "2037-05-05" };
    const spot = (name, latitude, longitude, rest = {}) => ({ name, latitude, longitude, ...rest });
    const mine = [
      add("stay", { place: spot("Hotel", 38.712, -9.138), checkIn: newTrip.startDate }),
      add("stop", { day: newTrip.endDate, title: "Fado", pin: "18:00" }),
      add("place", spot("Tower", 38.6916, -9.216, { hours: "Tu-Su 10:00-18:00" })),
      add("place", spot("Castle", 38.7139, -9.1335)),
      add("place", spot("Madrid", 40.4, -3.7)),
    ];
    const answer = await call("plan_days", { newTrip, changes: mine });
    expect(answer).toMatch(/Left out:\n- "Madrid"/);
    const plan = await apply([...mine, ...changesIn(answer)], { newTrip });
    expect(titlesOn(plan, 1)).toEqual(expect.arrayContaining(["Tower", "Fado"]));
    expect([...titlesOn(plan, 0), ...titlesOn(plan, 1)]).toContain("Castle");
    expect(findingsOf(plan)).toEqual([]);
  });

  test("replanning the sample gives the times that were shown, and leaves the other days alone", async () => {
    const { call, apply } = await agentWith(SAMPLE);
    const outside = await call("read_days", { days: ["2027-04-11"] });
    const answer = await call("plan_days", { from: "2027-04-07", to: "2027-04-09", replan: true });
    const spans = (text) => text.match(/^ \d\d:\d\d-\d\d:\d\d .*/gm);
    expect(spans(await call("check_proposal", { revision: 1, changes: changesIn(answer) }))).toEqual(spans(answer));
    await apply(changesIn(answer));
    expect(await call("read_days", { days: ["2027-04-11"] })).toBe(outside.replace("revision 1", "revision 2"));
  });

  test.each([
    ["an overlap", SAMPLE],
    ["a closed place", tripOf([[{ id: "a", placeId: "p" }], []], { places: [east("p", 0, { hours: "14:00-18:00" })] })],
    ["a night without a stay", tripOf([["a"], ["b"], ["c"], ["d"]], { days: [{ stay: "Inn" }, {}, { stay: "Hut" }] })],
    [
      "a journey that is missing",
      tripOf([[{ id: "a", placeId: "p" }], [{ id: "b", placeId: "q" }]], {
        days: [
          { stay: "p", stayPlaceId: "p" },
          { stay: "q", stayPlaceId: "q" },
        ],
        places: [east("p", 0), east("q", 300)],
      }),
    ],
    [
      "a place saved twice",
      tripOf(
        [
          [
            { id: "a", placeId: "p" },
            { id: "b", placeId: "q" },
          ],
        ],
        { places: [east("p", 0, { name: "Old Mill" }), east("q", 0, { name: "Old Mill", notes: "Cash" })] },
      ),
    ],
  ])("each fix for %s fixes it when it is proposed", async (_name, trip) => {
    const { call } = await agentWith(trip);
    const fixes = allChangesIn(await call("suggest_fixes"));
    expect(fixes.length).toBeGreaterThan(0);
    for (const changes of fixes) expect(await call("check_proposal", { revision: 1, changes })).toContain("Fixed:");
  });
});

describe("real places", () => {
  const found = (name, latitude) => ({ name, kind: "meal", latitude, longitude: 135, provider: "osm" });

  test("are found near a town before there is a trip", async () => {
    const nearby = vi.fn(async () => [found("Noodles", 35.009)]);
    const placeSearch = { credit: { label: "Map", url: "" }, search: async () => [found("Town", 35)], nearby };
    const { call, ask } = await agentWith(undefined, { providers: { placeSearch } });
    expect(await call("search_map", { query: "town" })).toContain('"name":"Town"');
    expect(await call("search_map", { kind: "food", near: "Town" })).toMatch(/"Noodles".*\} 1\.0 km away/);
    expect(nearby).toHaveBeenCalledWith(expect.objectContaining({ centre: { latitude: 35, longitude: 135 } }));
    expect(await ask("search_map", { kind: "food" })).toMatchObject({ isError: true });
  });

  test("a routed time can be proposed, and a router that fails leaves an estimate", async () => {
    const route = vi.fn(async () => ({ minutes: 41, meters: 6100 }));
    const stops = [
      { id: "a", placeId: "p" },
      { id: "b", placeId: "q" },
    ];
    const trip = tripOf([stops], { places: [east("p", 0, { name: "Nijō Castle" }), east("q", 5)] });
    const { call, apply } = await agentWith(trip, { providers: { routers: { bike: { name: "test", route } } } });
    const answer = await call("travel_time", { from: "nijo castle", to: "b", mode: "bike" });
    expect(answer).toContain("By bike: 41 min (routed, 6.1 km)");
    await apply(changesIn(answer));
    expect(await call("read_days", { days: ["d1"] })).toContain('travel 41 min "bike"');
    route.mockRejectedValue(new Refusal(message("error.internal")));
    expect(await call("travel_time", { from: "p", to: "35,135.01", mode: "bike" })).toMatch(/By bike: \d+ min \(rough/);
  });

  test("a place's facts come with their source, and without its phone number", async () => {
    const fact = (text) => ({ text, source: "Open data", url: "", date: "2027-01-01" });
    const facts = { summaries: { en: fact("A mill.") }, hours: fact("10:00-17:00"), phone: fact("555 0100") };
    const places = [east("mill", 0, { fetched: { asked: "35,135", ...facts } })];
    const answer = await (await agentWith(tripOf([[]], { places }))).call("read_place", { place: "mill" });
    expect(answer).toContain('summary: "A mill." (Open data, 2027-01-01)');
    expect(answer).toMatch(/10:00-17:00 on 20\d\d/);
    expect(answer).not.toContain("555");
  });

  test("facts are looked up for a sight, but not for a home or a place whose lookups are off", async () => {
    const lookUp = vi.fn(async () => new Map());
    const osm = (id, providerId, rest) => east(id, 0, { provider: "osm", providerId, ...rest });
    const places = [
      osm("home", "N1", { name: "Our house" }),
      osm("off", "N2", { noLookup: true }),
      osm("mill", "N3", {}),
    ];
    const nominatim = { lookUp, cacheMs: 0, backgroundWaitMs: () => 0 };
    const { call } = await agentWith(tripOf([[]], { places }), { providers: { nominatim } });
    for (const { id } of places) await call("read_place", { place: id });
    expect(lookUp.mock.calls.map(([ids]) => ids)).toEqual([["N3"]]);
  });
});

test("a check names what it could not check", async () => {
  const places = [place("shop", { latitude: undefined, longitude: undefined })];
  const { call } = await agentWith(tripOf([[{ id: "Shop", placeId: "shop" }]], { places }));
  const answer = await call("check_proposal", { revision: 1, changes: [add("stop", { day: "d1", title: "Tea" })] });
  expect(answer).toContain(' Hours unknown: "shop"\n No place: "Tea"\n No coordinates: "shop"');
});

test("a place is found without its hyphen, and a misspelt one gets a suggestion", async () => {
  const { ask, call } = await agentWith(
    tripOf([[]], { places: [east("inn", 0), east("gold", 3, { name: "Kinkaku-ji" })] }),
  );
  expect(await call("travel_time", { from: "inn", to: "Kinkakuji" })).toContain("Kinkaku-ji");
  expect(await call("check_proposal", { revision: 1, changes: [add("stop", { place: "Kinkakuji" })] })).toContain(
    "Kinkaku-ji",
  );
  expect((await ask("travel_time", { from: "inn", to: "Kinkaku-zi" })).text).toContain('Did you mean "Kinkaku-ji"?');
});

test("swapped days are named by what they hold, and no id reads as a day's number", async () => {
  const { call } = await agentWith(SAMPLE);
  expect(await call("read_outline")).not.toMatch(/day-\d/);
  const other = await agentWith(tripOf([["Zoo"], []]));
  const changes = [{ action: "move", type: "day", id: "2027-04-06", after: "2027-04-07" }];
  expect(await other.call("check_proposal", { revision: 1, changes })).toMatch(
    /An empty day Wed.*The day with “Zoo” Tue/,
  );
});

test("plan_days titles meals in the trip's language, and says when a day gets longer", async () => {
  const newTrip = { title: "京都親子遊", zone: "Asia/Tokyo", startDate: "2027-04-06", endDate: "2027-04-06" };
  const at = (name, latitude) => ({ name, latitude, longitude: 135.7, duration: 120 });
  const changes = [add("stop", { day: "2027-04-06", place: at("Zoo", 35) }), add("place", at("Park", 35.01))];
  const answer = await (await agentWith()).call("plan_days", { newTrip, changes });
  expect(answer).toContain("午餐");
  expect(answer).toMatch(/get longer.*\n- 2027-04-06: the last visit ends at \d\d:\d\d instead of 11:00/);
});
