import type { ServerResponse } from "node:http";
import { expect, test } from "vitest";
import { mockNominatim, mockWikimedia, PICTURE, type Subject } from "../../../../test/mock-place-services.ts";
import { mockService } from "../../../../test/mock-service.ts";
import { place, words } from "../../../../test/plans.ts";
import { providersAt } from "../../../providers/providers.ts";
import { outsideOpeningHours } from "../../../schedule/findings/closed.ts";
import { findingMessage } from "../../../schedule/findings/finding.ts";
import { startsWithin } from "../../../schedule/hours/openings.ts";
import { scheduleOf } from "../../../schedule/timing/schedule.ts";
import { removeSeen } from "../../../trip/edits/basic.ts";
import type { Operation } from "../../../trip/engine/operation.ts";
import { fetchedFactsOf } from "../../../trip/place-facts.ts";
import { agentView } from "../../../trip/privacy/agent-view.ts";
import { LOCAL_OWNER as ME } from "../../accounts/access.ts";
import { editTrip, undoLast } from "../../revisions/edits.ts";
import { openTrip } from "../../revisions/state.ts";
import { addStop, contextWithTrip, requestFor, reviewOf } from "../../testing.ts";
import { exportTrip } from "../../trips/exports.ts";
import { fetchPlaceFacts } from "./place-facts.ts";
import { readPlacePhoto } from "./place-photos.ts";

const AT: [number, number] = [35.0394, 135.7292];
const TEMPLE: Subject = {
  id: "Q1",
  at: AT,
  articles: {
    en: ["Kinkaku-ji", "Kinkaku-ji (金閣寺, lit. (Golden)) is a temple."],
    zh: ["鹿苑寺", "鹿苑寺是一座寺院。"],
  },
  redirects: ["Golden Pavilion"],
  aliases: ["Temple of the Golden Pavilion"],
  claims: { P18: "Kinkaku.jpg", P856: "https://temple.example/", P1329: "+81 75 000 0000" },
};
const TAGS = {
  opening_hours: "Mo-Su 09:00-17:00; Tu off",
  "contact:phone": "+81 75 111 1111;+81 75 2",
  wikidata: "Q1",
};
const OSM = { provider: "osm", providerId: "W1" };

const located = (id: string, name: string, fields = {}) =>
  place(id, { name, latitude: AT[0], longitude: AT[1], ...fields });
const set = (id: string, values): Operation => ({ op: "set", table: "places", id, values });

async function kyoto(places, { subjects = [TEMPLE], withOsm = false, contact = undefined } = {}) {
  const clock = { now: Date.UTC(2027, 0, 1) };
  const now = () => clock.now;
  const faults: Record<string, ((url: URL, response: ServerResponse) => unknown) | undefined> = {};
  const wiki = await mockWikimedia(subjects, {
    now: contact ? undefined : now,
    intercept: (...call) => faults.wiki?.(...call),
  });
  const osm = await mockNominatim({ W1: { at: AT, tags: TAGS } }, (...call) => faults.osm?.(...call));
  const addresses = { wikimedia: wiki.url, ...(withOsm && { nominatim: osm.url }) };
  const options = { now, pause: async () => undefined, timeoutMs: 30_000, ...(contact && { contact }) };
  const context = { ...(await contextWithTrip()), now, providers: providersAt(addresses, () => options) };
  const edit = (...operations: Operation[]) => editTrip(context, ME, "kyoto", requestFor(...operations));
  await edit(...places.map((record) => ({ op: "add", table: "places", record })));
  const trip = async () => (await openTrip(context, ME, "kyoto")).trip;
  const round = (language = "en") => fetchPlaceFacts(context, ME, "kyoto", language);
  return {
    ...{ context, clock, faults, wiki, osm, edit, trip, round },
    facts: async (id: string) => fetchedFactsOf((await trip()).plan.places.get(id)),
    restart: () => Object.assign(context, { providers: providersAt(addresses, () => options) }),
    /** Asks as the browser does. Returns the seconds spent waiting. */
    async fetchAll(language?: string) {
      const start = clock.now;
      for (let reply = await round(language); reply.retryAfter !== null; reply = await round(language)) {
        clock.now += reply.retryAfter * 1000;
      }
      return (clock.now - start) / 1000;
    },
  };
}

test("a place gains a description in each reader's language, a credited photo and contacts, each with its source", async () => {
  const { fetchAll, facts, osm } = await kyoto([located("a", "Kinkaku-ji", OSM)]);
  await fetchAll();
  await fetchAll("zh-Hant");
  const date = "2027-01-01";
  const wikidata = { source: "Wikidata", url: "https://www.wikidata.org/wiki/Q1", date };
  expect(await facts("a")).toMatchObject({
    summaries: {
      en: {
        text: "Kinkaku-ji is a temple.",
        source: "Wikipedia",
        url: "https://en.wikipedia.org/wiki/Kinkaku-ji",
        date,
      },
      "zh-Hant": { text: "鹿苑寺是一座寺院。" },
    },
    photo: { file: "Kinkaku.jpg", author: "Example & Co", license: "CC BY-SA 4.0", date },
    website: { text: "https://temple.example/", ...wikidata },
    phone: { text: "+81 75 000 0000", ...wikidata },
  });
  expect(osm.requests).toEqual([]);
});

test.each([
  ["Golden Pavilion", {}, true],
  ["kinkakuji (morning)", {}, true],
  ["Golden Pavilion Temple", {}, true],
  ["鹿苑寺", {}, true],
  ["Kinkaku-ji", { latitude: 35.06 }, false],
  ["Kinkaku-ji car park", {}, false],
  ["Kinkaku-ji", { kind: "meal", latitude: 35.042 }, false],
  ["Golden Pavilion", { kind: "meal" }, false],
  ["A | B", {}, false],
])("%s %o is the temple: %s", async (name, fields, isMatch) => {
  const { fetchAll, facts } = await kyoto([located("a", name, fields)]);
  await fetchAll();
  expect((await facts("a"))?.photo?.file).toBe(isMatch ? "Kinkaku.jpg" : undefined);
});

test("of two nearby articles with the place's name, neither is shown", async () => {
  const twin = (id: string): Subject => ({ id, at: AT, articles: { en: [`Old Gate (${id})`, "A gate."] } });
  const { fetchAll, facts } = await kyoto([located("a", "Old Gate")], { subjects: [twin("Q2"), twin("Q3")] });
  await fetchAll();
  expect(await facts("a")).toBeUndefined();
});

test("long names are split over requests that the service accepts", async () => {
  const cafes = Array.from({ length: 40 }, (_, i) => located(`c${i}`, `${"喫茶".repeat(20)}${i}`, { kind: "meal" }));
  const { fetchAll, facts } = await kyoto([...cafes, located("a", "鹿苑寺")]);
  await fetchAll();
  expect((await facts("a"))?.photo).toBeDefined();
});

test("homes, street addresses, dismissed and unlocated places are not sent out", async () => {
  const names = ["Home", "12 Baker Street", "Mum’s house", "Our flat", "外婆家"];
  const { fetchAll, wiki, osm } = await kyoto(
    [
      ...names.map((name) => located(name, name, OSM)),
      located("stay", "The blue cottage", { ...OSM, kind: "stay" }),
      located("house", "Rose Villa", { ...OSM, category: "house" }),
      located("dismissed", "Kinkaku-ji", { ...OSM, noLookup: true }),
      place("nowhere", { name: "Kinkaku-ji" }),
    ],
    { withOsm: true },
  );
  await fetchAll();
  expect([...wiki.requests, ...osm.requests]).toEqual([]);
});

test("25 places stay within ten requests a minute, and neither hits nor misses are asked for again", async () => {
  const subjects = Array.from({ length: 25 }, (_, i): Subject => {
    return {
      id: `Q${i}`,
      at: [35 + i / 50, 135],
      articles: { en: [`Sight ${i}`, "A sight."] },
      claims: { P18: `${i}.jpg` },
    };
  });
  // Five have no article, so each costs a search.
  const places = subjects.map(({ at }, i) =>
    located(`p${i}`, i < 20 ? `Sight ${i}` : `Bench ${i}`, { latitude: at[0], longitude: at[1] }),
  );
  const slow = await kyoto(places, { subjects });
  await slow.round();
  expect([...(await slow.trip()).plan.places.values()].filter(({ fetched }) => fetched?.photo)).toHaveLength(20);
  expect(await slow.fetchAll()).toBe(60);
  expect(slow.wiki.refused).toEqual([]);
  expect(slow.wiki.requests).toHaveLength(9);
  const { revision } = await openTrip(slow.context, ME, "kyoto");
  slow.restart();
  await slow.fetchAll();
  expect(slow.wiki.requests).toHaveLength(9);
  expect((await openTrip(slow.context, ME, "kyoto")).revision).toBe(revision);

  const fast = await kyoto(places, { subjects, contact: "me@example.org" });
  expect(await fast.fetchAll()).toBe(0);
  expect(fast.wiki.requests[0].headers["user-agent"]).toContain("me@example.org");
});

test.each([
  [429, "120"],
  [503, "Fri, 01 Jan 2027 00:02:00 GMT"],
])("after a %i, nothing is sent until Retry-After", async (status, retryAfter) => {
  const { round, faults, wiki, clock, facts } = await kyoto([located("a", "Kinkaku-ji")]);
  faults.wiki = (_, response) => void response.writeHead(status, { "retry-after": retryAfter }).end();
  expect((await round()).retryAfter).toBe(120);
  faults.wiki = undefined;
  clock.now += 119_000;
  expect((await round()).retryAfter).toBe(1);
  expect(wiki.requests).toHaveLength(1);
  clock.now += 1000;
  await round();
  expect((await facts("a"))?.photo).toBeDefined();
});

test.each([
  ["an API error", () => ({ error: { code: "internal" } })],
  ["an empty reply", () => ({})],
  ["a 500", (_, response) => void response.writeHead(500).end()],
])("%s costs only that service's facts, is not cached, and erases nothing", async (_, fault) => {
  const { round, faults, facts, clock } = await kyoto([located("a", "Kinkaku-ji", OSM)], { withOsm: true });
  faults.wiki = fault;
  expect(await round()).toMatchObject({ retryAfter: null, failures: [{ params: { service: "Wikimedia" } }] });
  expect(Object.keys(await facts("a"))).toEqual(["asked", "hours", "phone"]);
  faults.wiki = undefined;
  await round();
  const all = await facts("a");
  expect(all).toMatchObject({ phone: { text: "+81 75 111 1111" }, website: { source: "Wikidata" } });
  clock.now += 100 * 86_400_000;
  Object.assign(faults, { wiki: fault, osm: fault });
  expect((await round()).failures).toHaveLength(2);
  expect(await facts("a")).toEqual(all);
});

test("fetched hours raise a finding that names their source, bind the planner, and give way to typed ones", async () => {
  const subjects = [{ ...TEMPLE, claims: { P10689: "1" } }];
  const { fetchAll, edit, trip } = await kyoto([located("a", "Kinkaku-ji")], { subjects, withOsm: true });
  await edit(addStop("visit", { placeId: "a" }));
  await fetchAll();
  const findings = ({ plan }) =>
    outsideOpeningHours(scheduleOf(plan)[0]).map((finding) => words.say(findingMessage(finding)));
  const closed = ["Kinkaku-ji is closed on Tuesday 6 April. The hours are from OpenStreetMap, as of 1 Jan 2027."];
  expect(findings(await trip())).toEqual(closed);
  const view = agentView(await trip());
  expect(findings(view)).toEqual(closed);
  expect(Object.keys(view.plan.places.get("a").fetched)).toEqual(["asked", "hours"]);
  const { stops, places } = (await trip()).plan;
  expect(startsWithin(stops.get("visit"), places.get("a"), "2027-04-06", "Asia/Tokyo")).toEqual([]);

  await edit(set("a", { hours: "08:00-18:00" }));
  await fetchAll();
  expect((await trip()).plan.places.get("a").hours).toBe("08:00-18:00");
  expect(findings(await trip())).toEqual([]);
});

test("facts go when the place is moved, renamed or dismissed", async () => {
  const { fetchAll, edit, facts, context } = await kyoto([located("a", "Kinkaku-ji"), located("b", "Temple", OSM)], {
    withOsm: true,
  });
  await fetchAll();
  await edit(set("a", { noLookup: true }), set("b", { latitude: 34 }));
  expect([await facts("a"), await facts("b")]).toEqual([undefined, undefined]);
  await fetchAll();
  expect([await facts("a"), await facts("b")]).toEqual([undefined, undefined]);
  await undoLast(context, ME, "kyoto", { requestId: "undo" });
  expect((await facts("a"))?.photo).toBeDefined();
  await edit(set("a", { name: "Bus stop" }));
  await fetchAll();
  expect(await facts("a")).toBeUndefined();
});

test("fetching disturbs no undo, deletion or review", async () => {
  const seen = located("a", "Kinkaku-ji");
  const { fetchAll, trip, context, facts } = await kyoto([seen]);
  const file = await exportTrip(context, ME, "kyoto", "wendbook");
  await fetchAll();
  expect((await reviewOf(context, JSON.parse(file.text), { slug: "kyoto" })).changes).toEqual([]);
  await editTrip(context, ME, "kyoto", { ...requestFor(removeSeen("places", seen)), confirmed: "all" });
  await undoLast(context, ME, "kyoto", { requestId: "undo the deletion" });
  expect((await facts("a"))?.photo).toBeDefined();
  await undoLast(context, ME, "kyoto", { requestId: "undo the addition" });
  expect((await trip()).plan.places.size).toBe(0);
});

test("a photo is downloaded once, only from the service's host, and only if it is a picture", async () => {
  const { fetchAll, context, faults, wiki, clock } = await kyoto([located("a", "Kinkaku-ji")]);
  await fetchAll();
  const read = (file = "Kinkaku.jpg") => readPlacePhoto(context, ME, "kyoto", file);
  const other = await mockService(() => ({}));
  for (const fault of [
    (response) => response.writeHead(302, { location: `${other.url}/a.png` }).end(),
    (response) => response.writeHead(302, { location: "/thumb/again" }).end(),
    (response) => response.writeHead(200, { "content-type": "image/png" }).end("<svg onload='alert(1)'/>"),
    (response) => response.writeHead(200).end(Buffer.concat([PICTURE, Buffer.alloc(1_000_000)])),
  ]) {
    faults.wiki = (_, response) => void fault(response);
    await expect(read()).rejects.toMatchObject({ reason: { code: "error.service-nonsense" } });
  }
  expect(other.requests).toEqual([]);
  await expect(read("Another.jpg")).rejects.toMatchObject({ reason: { code: "error.no-photo" } });

  faults.wiki = (_, response) => void response.writeHead(429, { "retry-after": "5" }).end();
  await expect(read()).rejects.toMatchObject({ reason: { code: "error.service-refused" } });
  faults.wiki = ({ search }, response) => void (search || response.writeHead(302, { location: "?moved" }).end());
  await expect(read()).rejects.toMatchObject({ reason: { code: "error.service-busy" } });
  clock.now += 5000;
  const before = wiki.requests.length;
  expect((await Promise.all([read(), read()])).map(({ type }) => type)).toEqual(["image/png", "image/png"]);
  expect(wiki.requests).toHaveLength(before + 2);
  context.providers = {};
  expect((await read()).type).toBe("image/png");
});
