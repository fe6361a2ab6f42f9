// The law "private stays private", through every route by which a trip reaches a reader or an agent.
import querystring from "node:querystring";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import { add, connectAgent, update } from "../../test/agent.ts";
import { assistantWith } from "../../test/assistant.ts";
import { bring } from "../../test/importing.ts";
import { PROVIDERS } from "../../test/mock-model.ts";
import { place, tripOf, words } from "../../test/plans.ts";
import { chatRequest } from "../agent-tools/chat-request.ts";
import { afterPublishing, previewJourney } from "../formats/travelpages/publish.ts";
import { statusOf } from "../live-folder/status.ts";
import { handbookOf } from "../messages/handbook.ts";
import { journeyPage } from "../pages/journey.ts";
import { siteFiles } from "../pages/site.ts";
import { hasUnpublishedChanges } from "../publish/public-view.ts";
import { previewPublication, suggestedChoices } from "../publish/publication.ts";
import { LOCAL_OWNER as ME } from "../service/accounts/access.ts";
import { commentOn } from "../service/inbox/inbox.ts";
import { acceptProposal, reviewProposal } from "../service/inbox/inbox-review.ts";
import { findJourney, listJourneys } from "../service/publishing/pages.ts";
import { publishTrip } from "../service/publishing/publishing.ts";
import { storeTrip } from "../service/revisions/commit.ts";
import { editTrip, restoreTrip, undoLast } from "../service/revisions/edits.ts";
import { openTrip } from "../service/revisions/state.ts";
import { emptyContext, importInto, requestFor, reviewOf } from "../service/testing.ts";
import { exportTrip } from "../service/trips/exports.ts";
import { readProfile, saveProfile } from "../service/trips/profiles.ts";
import { createTrip, duplicateTrip } from "../service/trips/trips.ts";
import { Refusal } from "../trip/message.ts";
import { createApp } from "./app.ts";

// Drawing is slow, and the picture is made from the same public view as the page.
vi.mock("../pages/preview-image.ts", () => ({ previewImage: () => new Uint8Array() }));

const request = () => ({ requestId: crypto.randomUUID() });

async function serve(context, slug = "test") {
  const app = createApp(context, { actor: ME, log: (error) => expect.fail(String(error)) });
  const fetch = async (url, init) => app.request(String(url), init);
  const get = async (path) => (await fetch(`http://127.0.0.1:4780${path}`, {})).text();
  const agent = await connectAgent(new StreamableHTTPClientTransport(new URL("http://127.0.0.1:4780/mcp"), { fetch }));
  return {
    ...{ context, agent, get },
    trip: async () => (await openTrip(context, ME, slug)).trip,
    edit: (...operations) => editTrip(context, ME, slug, { ...requestFor(...operations), confirmed: "all" }),
    publish: (days = []) => publishTrip(context, ME, slug, { ...request(), days }),
    page: () => get(`/journeys/${slug}/`),
    exported: async (format) => (await exportTrip(context, ME, slug, format, { say: words.say })).text,
  };
}

async function serving(trip) {
  const context = await emptyContext();
  await storeTrip(context, ME, trip, { slug: "test", ...request(), source: { kind: "create" } });
  return serve(context);
}

const pond = { name: "Pond", latitude: 35, longitude: 135.01 };
const lateTea = [add("stop", { day: "d2", title: "Tea", pin: "09:10" }, { after: "end" })];
/** The tools that search or look up, with arguments that give each something to say. */
const SEARCH_CALLS = [
  ["read_records", { type: "stay" }],
  ["read_place", { place: "inn" }],
  ["read_place", { place: "mill" }],
  ["travel_time", { from: "inn", to: pond }],
  ["where_it_fits", { place: "inn" }],
  ["best_order", { day: "d1", movePins: true }],
  ["plan_days", { from: "2000-01-01", replan: true }],
  ["suggest_fixes", { changes: lateTea }],
];

async function shownToAgents({ context, agent, exported, trip }) {
  const shown = {
    handoff: await exported("handoff"),
    tpnote: await exported("tpnote-agent"),
    chat: await chatRequest(context, ME, "test", { request: "Slower", days: ["d1", "d2"] }),
    chatOutline: await chatRequest(context, ME, "test", { request: "Slower", days: [] }),
    handbook: handbookOf(words, {
      trip: await trip(),
      slug: "test",
      profile: await readProfile(context, ME),
      guide: "",
    }),
    status: JSON.stringify(statusOf(words, { slug: "test", trip: await trip(), files: new Map(), waiting: [] })),
    trips: await agent.call("list_trips"),
    outline: await agent.call("read_outline", { trip: "test" }),
    days: await agent.call("read_days", { trip: "test", days: ["d1", "d2", "candidates"] }),
    places: await agent.call("search_places", { trip: "test" }),
    check: await agent.call("check_proposal", {
      trip: "test",
      revision: 1,
      changes: [update("day", "d1", { description: "New" })],
    }),
  };
  for (const [i, [name, input]] of SEARCH_CALLS.entries()) {
    shown[`${name} ${i}`] = await agent.call(name, { trip: "test", ...input });
  }
  for (const type of ["trip", "brief", "booking", "note"]) {
    shown[type] = await agent.call("read_records", { trip: "test", type });
  }
  return shown;
}

async function shownToReaders({ context, page, get }) {
  const files = await siteFiles({ journeys: await listJourneys(context, ME), recommendations: [] });
  const site = [...files].filter(([path]) => path.endsWith(".html")).join("\n");
  return { page: await page(), index: await get("/journeys/"), site };
}

describe("generated trips and edits", () => {
  const chars = (alphabet, length) =>
    fc.noBias(fc.string({ unit: fc.constantFrom(...alphabet), minLength: length, maxLength: length }));
  const [letters, digits] = [(n) => chars("BCDFGHJKMPQRVWXZ", n), (n) => chars("123456789", n)];
  const spelling = fc.constantFrom(
    (text) => text,
    (text) => text.toLowerCase(),
    (text) => text.toUpperCase(),
    (text) => text.replace(/\w{3}(?=\w)/g, "$& "),
    (text) => text.replace(/\w{2}(?=\w)/g, "$&-").toLowerCase(),
    (text) => text.replaceAll(" ", ""),
    (text) => text.replace("+81 ", "0"),
    (text) => text.replace(/[!-~]/g, (one) => String.fromCharCode(one.charCodeAt(0) + 0xfee0)),
    encodeURIComponent,
  );
  const code = fc.oneof(
    letters(6),
    letters(10).map((text) => text.toLowerCase()),
    digits(9),
    fc.tuple(letters(2), digits(5), letters(1)).map((parts) => parts.join("")),
  );
  const booking = fc.record({
    confirmation: code,
    phone: fc.tuple(digits(2), digits(3), digits(4)).map((parts) => `+81 ${parts.join(" ")}`),
    email: letters(7).map((name) => `${name.toLowerCase()}@example.org`),
  });
  const quote = fc.record({ secret: fc.nat(9), spell: spelling });
  const stopId = fc.constantFrom("booked", "idea", "own");
  const step = fc.oneof(
    fc.record({ id: stopId, dayId: fc.constantFrom(null, "d2") }).map(({ id, dayId }) => {
      return ({ edit }) => edit({ op: "move", ids: [id], dayId, position: "end" });
    }),
    fc
      .constantFrom(["bookings", "b0"], ["bookings", "b1"], ["stops", "booked"], ["stops", "own"])
      .map(([table, id]) => {
        return ({ edit }) => edit({ op: "remove", table, id });
      }),
    fc.constantFrom(
      ({ edit }) => edit({ op: "set", table: "bookings", id: "b0", values: { confirmation: "pending", phone: null } }),
      ({ edit }) => edit({ op: "remove", table: "details", id: "detail" }),
      ({ publish }) => publish(),
      ({ context }) => undoLast(context, ME, "test", request()),
      ({ context }) => restoreTrip(context, ME, "test", { ...request(), revision: 1, confirmed: "all" }),
    ),
  );
  const scenario = fc.record({
    bookings: fc.tuple(booking, booking),
    codes: fc.tuple(code, code),
    driver: booking,
    quotes: fc.array(quote, { minLength: 24, maxLength: 24 }),
    steps: fc.array(step, { minLength: 2, maxLength: 6 }),
  });

  /** A booked stop, a booked candidate, a stop with its own number and one in a detail, all quoted everywhere. */
  function tripFrom({ bookings, codes, driver, quotes }) {
    const secrets = [...bookings.flatMap(Object.values), ...codes, driver.phone, driver.email];
    const spelled = quotes.map(({ secret, spell }) => spell(secrets[secret]));
    const text = () => `Say ${spelled.pop()} at the door`;
    const day = {
      ...{ title: text(), location: text(), description: text(), stay: text(), narrative: [text()] },
      uncertainties: [text()],
      pills: [{ label: text(), term: text() }],
      links: [{ label: text(), url: `https://example.com/?ref=${encodeURIComponent(secrets[quotes[0].secret])}` }],
      reservations: [{ label: text(), status: text(), notes: text() }],
    };
    const stops = [
      { id: "booked", title: text(), details: text(), placeId: "inn", price: "PRIVATE" },
      { id: "own", confirmation: codes[0] },
    ];
    const fact = { text: `Also ${secrets.join(" and ")}`, source: "Wikipedia", url: "", date: "2027-01-01" };
    const fetched = { asked: "35,135", summaries: { en: fact }, website: fact, phone: { ...fact, text: "PRIVATE" } };
    const hidden = { contactName: "PRIVATE", notes: `PRIVATE. Driver: ${driver.phone}, ${driver.email}` };
    const trip = tripOf(
      [stops, ["walk"]],
      {
        info: [{ id: "trip", title: text(), region: text(), needsReview: [text()], travelers: ["PRIVATE"] }],
        brief: [{ id: "trip", thesis: text() }],
        days: [day, { description: `Also ${secrets.join(" and ")}` }],
        places: [
          place("inn", { name: text(), notes: text() }),
          place("mill", { latitude: 35, longitude: 135, fetched }),
        ],
        notes: [{ id: "note", rank: 5, dayId: "d1", kind: "note", title: text() }],
        details: [{ id: "detail", rank: 0, stopId: "walk", kind: "confirmation", title: "Number", value: codes[1] }],
        bookings: ["booked", "idea"].map((id, i) => ({
          id: `b${i}`,
          stopId: id,
          title: text(),
          ...hidden,
          ...bookings[i],
        })),
      },
      ["idea"],
    );
    return { trip, secrets };
  }

  const squeezed = (text) =>
    text
      .replace(/(%[\dA-F]{2})+/g, (escaped) => querystring.unescape(escaped))
      .normalize("NFKC")
      .toLowerCase()
      .replace(/[^a-z\d]/g, "");

  function expectHidden(shown, secrets) {
    for (const [route, text] of Object.entries(shown)) {
      const found = secrets.filter((secret) => squeezed(text).includes(squeezed(secret.replace("+81", ""))));
      expect({ route, found, hasPrivateField: text.includes("PRIVATE") }).toEqual({
        route,
        found: [],
        hasPrivateField: false,
      });
    }
  }

  test("no page or agent is shown a secret, the preview is the page, and a round trip keeps the wording", async () => {
    const law = fc.asyncProperty(scenario, async (given) => {
      const { trip, secrets } = tripFrom(given);
      const app = await serving(trip);
      await app.publish();
      for (const run of given.steps) {
        // An edit of what an earlier step deleted is refused.
        await run(app).catch((error) => expect(error).toBeInstanceOf(Refusal));
        expectHidden({ page: await app.page() }, secrets);
      }

      const choices = suggestedChoices(previewPublication(await app.trip()));
      const preview = journeyPage(previewJourney(afterPublishing(await app.trip()), choices));
      await app.publish(choices);
      expect(preview).toBe(journeyPage(await findJourney(app.context, ME, "test")));
      expect(hasUnpublishedChanges(await app.trip())).toBe(false);
      const copy = await duplicateTrip(app.context, ME, "test", "Copy");
      await publishTrip(app.context, ME, copy.slug, request());

      for (const format of ["travelpages", "tpnote", "wendbook"]) {
        const context = await emptyContext();
        const { slug } = await importInto(context, JSON.parse(await app.exported(format)));
        const imported = await serve(context, slug);
        await imported.publish();
        const shown = { page: await imported.page(), handoff: await imported.exported("handoff") };
        expect(shown.page).toContain("at the door");
        expectHidden(shown, secrets);
      }

      const about = `Mind ${secrets.map((secret, i) => given.quotes[i].spell(secret)).join(" and ")} please`;
      await saveProfile(app.context, ME, { about, interests: [about], pace: `Slow. ${about}`, language: about });
      const [readers, agents] = [await shownToReaders(app), await shownToAgents(app)];
      expectHidden({ preview, ...readers, ...agents }, secrets);
      expect(readers.page).toMatch(/og:title" content="Say .*••• at the door/);
      for (const route of ["handoff", "tpnote", "chat", "outline", "days"])
        expect(agents[route]).toContain("at the door");

      for (const route of ["handoff", "chat", "outline", "trips", "handbook"]) expect(agents[route]).toContain("Mind ");

      const before = (await app.trip()).plan.days.get("d1");
      const reply = JSON.parse(agents.handoff);
      const result = { schemaVersion: "travelpages-agent-result-v1", trip: reply.trip, draft: reply.draft };
      expect((await reviewOf(app.context, result)).changes).toEqual([]);
      expect((await reviewOf(app.context, JSON.parse(agents.tpnote))).changes).toEqual([]);
      reply.draft.days[0].title += "!";
      await bring(JSON.stringify(result), { context: app.context, all: true });
      expect((await app.trip()).plan.days.get("d1")).toMatchObject({ ...before, title: `${before.title}!` });
    });
    await fc.assert(law, { seed: 13, numRuns: 20, endOnFailure: true });
  }, 180_000);

  /** A call of every tool that the assistant has, but for the map's, which reads no text of the trip. */
  const TOOL_CALLS = [
    ["read_outline", {}],
    ["read_days", { days: ["d1", "d2", "candidates"] }],
    ["search_places", {}],
    ["read_records", { type: "booking" }],
    ["read_records", { type: "trip" }],
    ...SEARCH_CALLS,
    ["describe_fields", { types: ["booking"] }],
    ["check_proposal", { changes: [update("day", "d1", { description: "New" })] }],
    ["file_proposal", { title: "New", changes: [update("day", "d1", { title: "New" })] }],
  ];

  test("no model is sent a secret, even one that the person types", async () => {
    const law = fc.asyncProperty(scenario, fc.constantFrom(...PROVIDERS), async (given, provider) => {
      const { trip, secrets } = tripFrom(given);
      const app = await serving(trip);
      for (const run of given.steps) await run(app).catch((error) => expect(error).toBeInstanceOf(Refusal));
      const typed = `Mind ${secrets.map((secret, i) => given.quotes[i].spell(secret)).join(" and ")} please`;
      await saveProfile(app.context, ME, { about: typed, interests: [typed] });
      const turns = [...TOOL_CALLS.map(([tool, input]) => ({ tool, input })), { text: "Done." }];
      const { ask, read, model, sent } = await assistantWith(app.context, turns, provider);

      const { proposal } = await ask({ trip: "test", text: typed, day: "d1" });
      expect(sent()).toMatch(/at the door.*request:..Mind .*•••/);
      await commentOn(app.context, ME, proposal.id, { ...request(), text: typed });
      await ask({ trip: "test", text: typed, proposal: proposal.id, earlier: [{ text: typed, reply: typed }] });
      await read({ trip: "test", text: "Perhaps the mill" });
      // The profile is also sent with requests about another trip, or a new one.
      await createTrip(app.context, ME, {
        title: "Other",
        zone: "Asia/Tokyo",
        startDate: "2027-04-06",
        endDate: "2027-04-06",
      });
      for (const other of [{ trip: "other" }, {}]) {
        await ask({ ...other, text: "Slower" });
        expect(sent()).toContain("Mind ");
      }
      expectHidden(Object.fromEntries(model.requests.map((_, i) => [`request ${i}`, sent(i)])), secrets);
    });
    await fc.assert(law, { seed: 13, numRuns: 12, endOnFailure: true });
  }, 180_000);

  test("that law covers every tool that a model is offered", async () => {
    const { ask, model } = await assistantWith((await serving(quoting())).context, [{ text: "Done." }]);
    await ask({ trip: "test", text: "Hello" });
    const offered = model.requests[0].body.tools.map((tool) => tool.function.name);
    expect(new Set(offered)).toEqual(new Set(TOOL_CALLS.map(([tool]) => tool)));
  });
});

const QUOTING = "Say hx48213q, or ring 075-123-4567, at the door.";
const quoting = () =>
  tripOf([["Train", { id: "Walk", details: QUOTING }]], {
    days: [{ description: QUOTING }],
    bookings: [{ id: "b", stopId: "Train", title: "Seat", confirmation: "HX48213Q", phone: "+81 75 123 4567" }],
  });

test.each([
  ["its stop becomes a candidate", { op: "move", ids: ["Train"], dayId: null, position: "end" }],
  ["the booking is deleted", { op: "remove", table: "bookings", id: "b" }],
])("a quoted number and phone stay off the page after %s", async (_name, operation) => {
  const app = await serving(quoting());
  await app.publish();
  await app.edit(operation);
  await app.publish();
  expect(await app.page()).toMatch(/og:description" content="[^"]*Say •••, or ring •••, at the door/);
  expect(hasUnpublishedChanges(await app.trip())).toBe(false);
});

test("undoing a booking's deletion gives the trip back as it was", async () => {
  const app = await serving(quoting());
  await app.edit({ op: "remove", table: "bookings", id: "b" });
  await undoLast(app.context, ME, "test", request());
  expect((await app.trip()).plan).toEqual(quoting().plan);
});

describe("a mask that comes back stands for what it hid", () => {
  const reworded = QUOTING.replace("door", "gate");
  const changeSet = (file, value) => ({
    ...{ version: 2, planID: file.plan.id, summary: "Gate" },
    changes: [{ entity: "stop", entityID: file.items[1].id, action: "update", field: "details", value }],
  });

  test("in a change set, though the booking was deleted meanwhile", async () => {
    const app = await serving(quoting());
    await app.edit({ op: "set", table: "stops", id: "Walk", values: { details: `First. ${QUOTING}` } });
    const file = JSON.parse(await app.exported("tpnote-agent"));
    await app.edit({ op: "remove", table: "bookings", id: "b" });
    await importInto(app.context, changeSet(file, file.items[1].details.replace("door", "gate")));
    expect((await app.trip()).plan.stops.get("Walk").details).toBe(`First. ${reworded}`);
  });

  test("in a proposal over MCP, whose comments are masked too", async () => {
    const app = await serving(quoting());
    const [shown] = /Say [^"]*door\./.exec(await app.agent.call("read_days", { trip: "test", days: ["d1"] }));
    const changes = [update("day", "d1", { description: shown.replace("door", "gate") })];
    const { id } = await app.agent.file({ trip: "test", revision: 1, title: "Gate", changes });
    await commentOn(app.context, ME, id, { ...request(), text: "Keep HX 48213 Q there" });
    const { changes: accept } = await reviewProposal(app.context, ME, id, {});
    await acceptProposal(app.context, ME, id, { requestId: id, accept });
    expect((await app.trip()).plan.days.get("d1").description).toBe(reworded);
    expect(await app.agent.call("get_proposal", { id })).toContain("Keep ••• there");
  });

  test("and one that hid nothing is pointed out", async () => {
    const app = await serving(quoting());
    const set = changeSet(JSON.parse(await app.exported("tpnote-agent")), "Say [•••000000]");
    expect((await reviewOf(app.context, set)).warnings.map(words.say)).toEqual([
      expect.stringContaining("[•••000000]"),
    ]);
  });
});

test("the agent's .tpnote leaves out the numbers that the ordinary one holds", async () => {
  const { exported } = await serving(quoting());
  const bookingIn = async (format) => JSON.parse(await exported(format)).bookings[0];
  const whole = await bookingIn("tpnote");
  expect(whole).toMatchObject({ confirmationNumber: "HX48213Q", phoneNumber: "+81 75 123 4567" });
  expect(await bookingIn("tpnote-agent")).toEqual({ ...whole, confirmationNumber: "", phoneNumber: "" });
});

const calendar = (...lines) =>
  [
    "BEGIN:VCALENDAR",
    "BEGIN:VEVENT",
    "UID:1",
    "DTSTART:20270406T090000Z",
    ...lines,
    "END:VEVENT",
    "END:VCALENDAR",
  ].join("\r\n");

test.each([
  ["a calendar", calendar("SUMMARY:Dinner", "LOCATION:14 Elm Street Apt 4B\\, Springfield")],
  ["a calendar, without a town", calendar("SUMMARY:Dinner", "LOCATION:14 Elm Street Apt 4B")],
  ["a calendar, without a word for street", calendar("SUMMARY:Dinner", "LOCATION:14 Elm Grove\\, Springfield")],
  ["a title that quotes it", calendar("SUMMARY:Taxi from 14 Elm Close", "LOCATION:14 Elm Close\\, Reading RG1 5XY")],
  ["a title that quotes its street", calendar("SUMMARY:To 14 elm street", "LOCATION:14 Elm Street Apt 4B")],
  ["a title that quotes a later line", calendar("SUMMARY:Keys to 14 Elm Grove", "LOCATION:Flat 3\\, 14 Elm Grove")],
  ["an untitled event", calendar("LOCATION:14 Elm Street Apt 4B\\, Springfield")],
  ["an untitled event, without a word for street", calendar("LOCATION:14 Elm Grove\\, Springfield")],
  ["a sheet's place", "Date,Time,Activity,Place\n2027-04-06,09:00,Dinner,14 Elm Street"],
  [
    "a sheet's address",
    'Date,Time,Activity,Address\n2027-04-06,09:00,,"14 Elm Grove, Springfield"\n2027-04-06,12:00,Lunch,',
  ],
  [
    "a confirmation",
    JSON.stringify({
      ...{ "@context": "https://schema.org", "@type": "LodgingReservation", reservationNumber: "HMXKQWPZRT" },
      ...{ checkinTime: "2027-04-06T15:00:00Z", checkoutTime: "2027-04-08T10:00:00Z" },
      reservationFor: {
        "@type": "LodgingBusiness",
        address: { streetAddress: "14 Elm Grove", addressLocality: "Bath" },
      },
    }),
  ],
])("an address from %s is kept in the plan and off the page", async (_name, text) => {
  const { context, slug, plan } = await bring(text, { timeZone: "UTC", fileName: "Trip" });
  expect(JSON.stringify([...plan.places.values()])).toContain("14 Elm");
  const app = await serve(context, slug);
  for (const choices of [[], suggestedChoices(previewPublication(await app.trip()))]) {
    await app.publish(choices);
    expect(await app.page()).toMatch(/id="day-1"/);
    expect(await app.page()).not.toMatch(/\bElm|20Elm/i);
  }
});

test.each([
  ["Visit Rua das Flores 112", "Rua das Flores 112 3º Esq\\, 4050-263 Porto", "Visit •••"],
  ["回和平東路二段118巷5號", "台北市大安區和平東路二段118巷5號3樓", "<p>••• "],
  ["Sea lions at Pier 39", "Pier 39\\, 2 Beach Street\\, San Francisco", "Sea lions at Pier 39"],
])("the title “%s” at “%s” is published as “%s”", async (title, location, shown) => {
  const { context, slug } = await bring(calendar(`SUMMARY:${title}`, `LOCATION:${location}`), { fileName: "Trip" });
  const app = await serve(context, slug);
  await app.publish();
  expect(await app.page()).toContain(shown);
});
