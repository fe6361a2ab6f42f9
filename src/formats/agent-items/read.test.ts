import { expect, test } from "vitest";
import { LOCAL_OWNER } from "../../service/accounts/access.ts";
import { confirmationRequest } from "../../service/imports/confirmation-request.ts";
import { acceptDocument, reviewDocument } from "../../service/imports/documents.ts";
import { openTrip } from "../../service/revisions/state.ts";
import { contextWithTrip, emptyContext } from "../../service/testing.ts";
import { daysOf } from "../../trip/queries.ts";
import { itemsReading } from "../input/items-reading.ts";
import { requestForUnread } from "./request.ts";

const answerOf = (...items) => `Sure!\n\n\`\`\`json\n${JSON.stringify({ format: "wendbook-items", items })}\n\`\`\``;

async function planFrom(context, request) {
  const { review } = await reviewDocument(context, LOCAL_OWNER, request);
  const { slug } = await acceptDocument(context, LOCAL_OWNER, { ...request, requestId: "1", accept: review.changes });
  return (await openTrip(context, LOCAL_OWNER, slug, "edit")).trip.plan;
}

test("the request's own example is a sound answer, with a stay, a journey, a booking and a place", async () => {
  const context = await emptyContext();
  const request = await confirmationRequest(context, LOCAL_OWNER, { text: "<html><p>Boat at <b>nine</b></p></html>" });
  expect(request).toMatch(/> Boat at \W*nine/);
  const plan = await planFrom(context, { text: /```json[^`]+```/.exec(request)[0] });
  expect(daysOf(plan).map(({ stay }) => stay)).toEqual(["Hestur Guesthouse", "Hestur Guesthouse", undefined]);
  expect([...plan.stops.values()][0]).toMatchObject({ kind: "travel", mode: "ferry", pin: 555, duration: 20 });
  expect([...plan.bookings.values()]).toMatchObject([{ confirmation: "HS2041" }]);
  expect([...plan.places.values()].map(({ name }) => name)).toContain("Fagradalsvatn");
});

test("accepting applies the corrections that the review showed", async () => {
  const text = answerOf({ type: "stop", title: "Tea", date: "2027-04-06", guessed: ["date"] });
  const context = await contextWithTrip();
  const { reading } = (await reviewDocument(context, LOCAL_OWNER, { text, trip: "kyoto" })).review;
  const corrections = { [reading.items[0].id]: { title: "Matcha", date: "2027-04-07", time: 900 } };
  const plan = await planFrom(context, { text, trip: "kyoto", corrections });
  expect([...plan.stops.values()]).toMatchObject([{ title: "Matcha", dayId: "day-2", pin: 900 }]);
});

test("an answer about unread lines joins what was read, and repeats none of it", async () => {
  const source = { lines: ["Locker code 4411", "a", "b", "Castle", "then that fish place"], structure: [0, 1, 2] };
  const events = [{ title: "Castle", start: { date: "2027-05-01" }, lines: [3] }];
  const read = itemsReading({ source, events }, { identity: "" });
  const request = requestForUnread(read.source);
  expect(request).toContain("> (2027-05-01)\n> 4 Castle\n> 5* then that fish place");
  expect(request).not.toContain("4411");

  const answer = answerOf(
    { type: "stop", title: "The castle", lines: [4] },
    { type: "stop", title: "Fish", lines: [5] },
  );
  const joined = await read.amend({ answers: [answer] });
  expect(joined.source).toMatchObject({ unread: [], items: [{ title: "Castle" }, { title: "Fish", lines: [4] }] });
  expect(joined.create("ID").warnings).toMatchObject([{ code: "reading.already-read" }]);
  await expect(read.amend({ answers: ["I cannot help with that."] })).rejects.toThrow("error.not-an-answer");
  const misspelt = answerOf({ type: "stay", title: "Inn", checkOut: "2027-05-02" });
  await expect(read.amend({ answers: [misspelt] })).rejects.toMatchObject({ problems: [expect.anything()] });
});
