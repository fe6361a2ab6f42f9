import { expect, test } from "vitest";
import { bring, reviewText } from "../../test/importing.ts";
import { place, refusalOf, tripOf } from "../../test/plans.ts";
import { LOCAL_OWNER as ME } from "../service/accounts/access.ts";
import { storeTrip } from "../service/revisions/commit.ts";
import { emptyContext } from "../service/testing.ts";
import { saveProfile } from "../service/trips/profiles.ts";
import { derivedId } from "../trip/ids.ts";
import { ruleId } from "../trip/queries.ts";
import { chatRequest } from "./chat-request.ts";

const SIGHTS = ["Fish Market", "Castle", "Art Museum", "Noodle Bar", "Moss Garden", "Pottery", "Shrine", "Izakaya"];
const TOWNS =
  "Sapporo Otaru Hakodate Aomori Morioka Sendai Nikko Kamakura Hakone Matsumoto Takayama Kanazawa Hikone Nara Wakayama Himeji Okayama Onomichi Hiroshima Fukuoka Nagasaki".split(
    " ",
  );
const REQUEST = "Shorten Aomori Castle, move the Sendai Pottery to day 7, and add tea after lunch on day 12.";

/** 21 days of 8 stops, each at a place of its own, with long ids as the app makes them. */
async function longTrip() {
  const stops = TOWNS.map((town) =>
    SIGHTS.map((sight) => ({
      ...{ id: derivedId(town, sight), title: `${town} ${sight}`, placeId: derivedId(sight, town) },
      ...(sight === "Castle" && { details: "Go in by the east gate, where the queue is shorter." }),
    })),
  );
  const places = stops.flatMap((day, i) =>
    day.map(({ placeId, title }, n) =>
      place(placeId, {
        ...{ name: title, areaId: derivedId(TOWNS[i]), hours: "Mo-Su 09:00-21:00" },
        ...{ latitude: 35.01234 + i / 10, longitude: 135.76543 + n / 100 },
      }),
    ),
  );
  const trip = tripOf(stops, {
    places,
    days: TOWNS.map((town) => ({
      title: `Old ${town} on foot`,
      stay: `Hotel ${town}`,
      stayPlaceId: derivedId("Izakaya", town),
      narrative: [`We wake early in ${town} for the market, and keep the afternoon loose in case it rains.`],
    })),
    brief: [{ id: "trip", thesis: "North to south by train", constraints: ["No more than two museums a day"] }],
    areas: TOWNS.map((name) => ({ id: derivedId(name), name })),
    rules: [{ id: ruleId("within"), scope: "within", cost: { minutes: 15, mode: "walk" } }],
  });
  const context = await emptyContext();
  await storeTrip(context, ME, trip, { slug: "test", requestId: "first", source: { kind: "create" } });
  await saveProfile(context, ME, { pace: "Slow mornings" });
  return { context, ask: (request, days?) => chatRequest(context, ME, "test", { request, days }) };
}

/** Answers from the copied text alone. */
function answerTo(text) {
  const idOf = (title) => new RegExp(`"id":"(\\w+)".*"title":"${title}"`).exec(text)[1];
  const dateOf = (number) => new RegExp(`Day ${number} (\\S+)`).exec(text)[1];
  const { format, trip, revision } = JSON.parse(/^\{"format"[\s\S]*?\]\}$/m.exec(text)[0]);
  const stop = { type: "stop", reason: "As you asked, so that the day is less of a rush." };
  const changes = [
    { action: "update", ...stop, id: idOf("Aomori Castle"), values: { duration: 40 } },
    { action: "move", ...stop, id: idOf("Sendai Pottery"), values: { day: dateOf(7) }, after: "end" },
    { action: "add", ...stop, values: { day: dateOf(12), title: "Tea" }, after: idOf("Kanazawa Noodle Bar") },
  ];
  return JSON.stringify({ format, trip, revision, title: "Three edits", changes }, null, 2);
}

test("three edits to a 21-day trip take under 12,000 characters out and 2,000 back", async () => {
  const { context, ask } = await longTrip();
  const text = await ask(REQUEST);
  expect(text.length).toBeLessThan(12_000);
  for (const part of [REQUEST, "two museums", "Slow mornings", '"minutes":15', "east gate", "Old Nagasaki on foot"]) {
    expect(text).toContain(part);
  }
  expect(text.match(/(?<=wake early in )\w+/g)).toEqual(["Aomori", "Sendai", "Nikko", "Kanazawa"]);

  const reply = `Here are the three edits:\n\n\`\`\`json\n${answerTo(text)}\n\`\`\`\n\nShall I look at {other} days too?`;
  expect(reply.length).toBeLessThan(2_000);
  const { plan, review } = await bring(reply, { context, trip: "test" });
  expect(review.changes).toHaveLength(3);
  expect(plan.stops.get(derivedId("Aomori", "Castle")).duration).toBe(40);
  expect(plan.stops.get(derivedId("Sendai", "Pottery")).dayId).toBe("d7");
  expect([...plan.stops.values()].find(({ title }) => title === "Tea").dayId).toBe("d12");
});

test("the chosen days replace the guess and are never cut, and an unknown day is refused", async () => {
  const { ask } = await longTrip();
  expect((await ask(REQUEST, ["d1", "2027-04-07"])).match(/(?<=wake early in )\w+/g)).toEqual(["Sapporo", "Otaru"]);
  const everything = await ask("Rethink days 1 to 21");
  expect(everything.match(/wake early/g)).toHaveLength(21);
  expect(everything.match(/09:00-21:00/g)).toHaveLength(21 * 8);
  expect((await refusalOf(() => ask(REQUEST, ["2028-01-01"]))).message).toContain("no day “2028-01-01”");
});

test("a reply may keep an id's brackets, and is told which of the opening fields it left out", async () => {
  const { context, ask } = await longTrip();
  const { changes, ...opening } = JSON.parse(answerTo(await ask(REQUEST)));
  const review = (reply) => reviewText(context, JSON.stringify(reply), { trip: "test" });
  const bracketed = changes.map(({ id, ...change }) => ({ ...change, id: id && `[${id}]` }));
  expect((await review({ ...opening, changes: bracketed })).changes).toHaveLength(3);
  expect(Object.keys((await refusalOf(() => review({ changes }))).problems)).toEqual(["format", "trip"]);
});
