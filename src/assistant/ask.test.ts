import { describe, expect, onTestFinished, test, vi } from "vitest";
import { add, update } from "../../test/agent.ts";
import { assistantWith } from "../../test/assistant.ts";
import { MODEL_KEY, PROVIDERS } from "../../test/mock-model.ts";
import { at, tripOf } from "../../test/plans.ts";
import { AGENT_ITEMS } from "../formats/names.ts";
import { LOCAL_OWNER as ME } from "../service/accounts/access.ts";
import { reviewDocument } from "../service/imports/documents.ts";
import { declineProposal, fileDocument, listInbox } from "../service/inbox/inbox.ts";
import { acceptProposal, reviewProposal } from "../service/inbox/inbox-review.ts";
import { storeTrip } from "../service/revisions/commit.ts";
import { undoLast } from "../service/revisions/edits.ts";
import { openTrip } from "../service/revisions/state.ts";
import { contextWithTrip } from "../service/testing.ts";
import { saveProfile } from "../service/trips/profiles.ts";
import { LIMITS } from "./conversation.ts";

/** The trip `test`, beside another called `kyoto`. */
async function setUp(turns, provider?) {
  const context = await contextWithTrip();
  const trip = tripOf([["Museum", { id: "Lunch", pin: at("12:00") }], [{ id: "Market", details: "Bring a bag" }]], {
    brief: [{ id: "trip", thesis: "Slow days", constraints: ["No stairs"] }],
  });
  await storeTrip(context, ME, trip, { slug: "test", requestId: "first", source: { kind: "create" } });
  const inbox = async () => (await listInbox(context, ME)).map(({ title, state }) => `${title}: ${state}`).sort();
  return { context, inbox, ...(await assistantWith(context, turns, provider)) };
}

const filing = (title, ...changes) => ({ tool: "file_proposal", input: { trip: "test", revision: 1, title, changes } });
const garden = filing("A garden", add("stop", { day: "2027-04-06", title: "Garden" }));
const tooLong = filing("A long visit", update("stop", "Museum", { duration: 300 }));
const done = { text: "Here it is." };
const request = { trip: "test", text: "Add a garden" };

async function accept(context, { id }) {
  const { changes } = await reviewProposal(context, ME, id, {});
  return acceptProposal(context, ME, id, { requestId: id, accept: changes });
}

describe.each(PROVIDERS)("with %s", (provider) => {
  test("a proposal that makes lunch late is corrected, and only the corrected one waits", async () => {
    const read = { tool: "read_days", input: { trip: "test", days: ["2027-04-07"] } };
    const { context, ask, sent, inbox, model } = await setUp([read, tooLong, garden, done], provider);
    const outcome = await ask(request);
    expect(outcome).toMatchObject({ type: "done", reply: "Here it is.", proposal: { title: "A garden" } });
    expect(outcome.notice).toBeUndefined();
    expect(outcome.progress.map((code) => code.replace("progress.", "")).join(" ")).toBe(
      "reading-trip reading-days drafting checking correcting drafting checking",
    );
    expect(sent(1)).toContain("Bring a bag");
    expect(sent(2)).toMatch(/causes these errors.*overlap.*Lunch/);
    expect(JSON.stringify(model.requests[0].headers)).toContain(MODEL_KEY);
    expect(await inbox()).toEqual(["A garden: waiting"]);
    expect((await openTrip(context, ME, "test")).revision).toBe(1);
    expect((await accept(context, outcome.proposal)).newest).toBe(2);
  });

  test.each([
    ["a wrong key", { status: 401 }, "assistant-key"],
    ["a rate limit", { status: 429 }, "assistant-busy"],
    ["a server that refuses tools", { status: 400 }, "assistant-no-tools"],
    ["a call written as text", { text: '{"name": "file_proposal", "changes": []}' }, "assistant-no-tools"],
    ["a stream that ends early", { ...garden, breaks: "end" }, "assistant-broken-reply"],
    ["a sentence that ends early", { ...done, breaks: "end" }, "assistant-broken-reply"],
    ["a dropped connection", { ...garden, breaks: "drop" }, "assistant-broken-reply"],
    ["a reply that is cut off", { ...done, isTooLong: true }, "assistant-long-reply"],
    ["an empty reply", { text: "" }, "assistant-silent"],
    ["too many tokens", { ...tooLong, tokens: LIMITS.tokens }, "assistant-token-limit"],
  ])("%s is explained, and files nothing", async (_name, turn, code) => {
    const { ask, inbox, model } = await setUp([turn], provider);
    const outcome = await ask(request);
    expect(outcome).toMatchObject({ type: "error", error: { code, message: expect.stringMatching(/\w \w.*\.$/) } });
    expect(JSON.stringify(outcome)).not.toContain(MODEL_KEY);
    expect([model.requests.length, await inbox()]).toEqual([1, []]);
  });

  test("closing the stream ends the model's call, and files nothing", async () => {
    const { post, model, inbox } = await setUp([garden, { ...done, breaks: "hang" }], provider);
    const response = await post("ask", request);
    await vi.waitUntil(() => model.requests.length === 2, 10_000);
    await response.body.cancel();
    await model.requests[1].closed;
    expect(await inbox()).toEqual([]);
  });
});

test("Google is sent JSON Schemas, because its own kind cannot describe a change's values", async () => {
  const { ask, model } = await setUp([done], "google");
  await ask(request);
  const tool = model.requests[0].body.tools[0].functionDeclarations.find(({ name }) => name === "file_proposal");
  expect(tool.parameters).toBeUndefined();
  expect(tool.parametersJsonSchema.properties.changes.items.properties.values.type).toBe("object");
});

test("the model starts with the outline, the brief, the profile and the open day", async () => {
  const { context, ask, sent } = await setUp([done]);
  await saveProfile(context, ME, { about: "We like moss" });
  expect(await ask({ ...request, day: "d2" })).toMatchObject({ notice: { code: "notice.nothing-proposed" } });
  for (const part of ["Museum", "No stairs", "We like moss", "looking at 2027-04-07", "Bring a bag", "Add a garden"]) {
    expect(sent()).toContain(part);
  }
});

test("a model that stops at an error is sent back, and the person is told if the error stays", async () => {
  const corrected = await setUp([tooLong, done, garden, done]);
  expect(await corrected.ask(request)).toMatchObject({ proposal: { title: "A garden" } });
  const stubborn = await setUp([tooLong, done]);
  expect(await stubborn.ask(request)).toMatchObject({
    proposal: { title: "A long visit" },
    notice: { code: "notice.errors-remain", params: { count: 1 } },
  });
});

test.each([
  ["a flight", { kind: "travel", mode: "flight" }, 1],
  ["a booking", { booked: true }, 1],
  ["an ordinary fixed time", {}, undefined],
])("being late for %s by a rough estimate is an error only if it does not wait", async (_name, values, count) => {
  const visit = (name, latitude, more) =>
    add("stop", { day: "2027-04-07", place: { name, latitude, longitude: 135.7 }, ...more }, { after: "end" });
  const late = filing(
    "Late",
    visit("Zoo", 35, { pin: "12:00", duration: 110 }),
    visit("Far", 34.4, { pin: "14:00", ...values }),
  );
  const { ask, sent } = await setUp([late, done]);
  expect((await ask(request)).notice?.params.count).toBe(count);
  expect(sent(1).includes("causes no error")).toBe(!count);
});

test("a reply loses its Markdown marks", async () => {
  const { ask } = await setUp([{ text: "About **35 minutes**." }]);
  expect(await ask(request)).toMatchObject({ reply: "About 35 minutes." });
});

test("the inbox and the model are told that an accepted proposal was undone", async () => {
  const { context, ask, sent } = await setUp([garden, done]);
  const { proposal } = await ask(request);
  await accept(context, proposal);
  expect((await listInbox(context, ME))[0].undone).toBeUndefined();
  await undoLast(context, ME, "test", { requestId: "undo", revision: 2 });
  expect(await listInbox(context, ME)).toMatchObject([{ state: "accepted", undone: true }]);
  await ask({ ...request, proposal: proposal.id });
  expect(sent()).toContain("then undid it");
});

test("a model that only checks its changes is told to file them", async () => {
  const { ask } = await setUp([{ ...garden, tool: "check_proposal" }, done, garden, done]);
  expect(await ask(request)).toMatchObject({ proposal: { title: "A garden" } });
});

test("malformed calls are answered with their fault, and the trip and revision may be left out", async () => {
  const { ask, sent } = await setUp([
    { tool: "file_proposal", input: '{"title": "A' },
    { tool: "file_proposal", input: { title: "No changes" } },
    filing("No such day", add("stop", { day: "2031-01-01", title: "Garden" })),
    { tool: "file_proposal", input: { title: "A garden", changes: garden.input.changes, newTrip: null } },
    done,
  ]);
  expect(await ask(request)).toMatchObject({ proposal: { title: "A garden" } });
  expect(sent()).toMatch(/JSON parsing failed.*expected array.*send all the changes again/);
});

test("a follow-up replaces the waiting proposal, and a question leaves it", async () => {
  const later = filing("A later garden", add("stop", { day: "2027-04-07", title: "Garden" }));
  const { ask, sent, inbox } = await setUp([garden, done, { text: "It is free." }, later, done]);
  const { proposal, reply } = await ask(request);
  const followUp = { trip: "test", proposal: proposal.id, earlier: [{ text: request.text, reply }] };
  expect((await ask({ ...followUp, text: "What does it cost?" })).proposal).toBeUndefined();
  expect(await inbox()).toEqual(["A garden: waiting"]);
  await ask({ ...followUp, text: "The next day" });
  expect(sent(3)).toMatch(/Traveller: Add a garden.*last proposal is waiting.*Garden.*The next day/);
  expect(await inbox()).toEqual(["A garden: withdrawn", "A later garden: waiting"]);
});

test("asking again for what was declined brings it back", async () => {
  const { context, ask, inbox } = await setUp([garden, done, garden, done]);
  await declineProposal(context, ME, (await ask(request)).proposal.id);
  await ask(request);
  expect(await inbox()).toEqual(["A garden: waiting"]);
});

test("a follow-up cannot show the model another's document, or another trip's proposal", async () => {
  const { context, ask, post, model } = await setUp([garden, done]);
  const { proposal } = await ask(request);
  const { id } = await fileDocument(context, { ...ME, kind: "agent" }, { text: "Private", trip: "test" });
  for (const body of [
    { trip: "test", proposal: id },
    { trip: "kyoto", proposal: proposal.id },
    { proposal: proposal.id },
  ]) {
    expect((await post("ask", { text: "More", ...body })).status).toBe(404);
  }
  expect(model.requests).toHaveLength(2);
});

const newTrip = { title: "Lisbon", zone: "Europe/Lisbon", startDate: "2027-05-01", endDate: "2027-05-04" };
const lisbon = {
  tool: "file_proposal",
  input: { newTrip, title: "Four days", changes: [add("stop", { day: "2027-05-02", title: "Oceanário" })] },
};

test("without a trip it proposes a new one, and sees no other", async () => {
  const places = { tool: "check_proposal", input: { ...garden.input, title: undefined } };
  const { context, ask, sent } = await setUp([{ tool: "read_outline", input: { trip: "test" } }, places, lisbon, done]);
  const { proposal } = await ask({ text: "Four days in Lisbon with two children" });
  expect(sent()).toContain("You have no trip");
  expect(sent()).not.toMatch(/Museum|Kyoto/);
  const { plan } = (await openTrip(context, ME, (await accept(context, proposal)).slug)).trip;
  expect([plan.days.size, [...plan.stops.values()].map(({ title }) => title)]).toEqual([4, ["Oceanário"]]);
});

test("it has no tool that writes, and cannot reach another trip, whatever the model asks for", async () => {
  const { context, ask, sent, inbox, model } = await setUp([
    { tool: "list_trips" },
    { tool: "read_outline", input: { trip: "kyoto" } },
    { tool: "file_proposal", input: { ...garden.input, trip: "kyoto" } },
    lisbon,
    { tool: "add_journal_entry", input: { trip: "test", day: "2027-04-06", title: "Tea" } },
    done,
  ]);
  expect(await ask(request)).toMatchObject({ type: "done", notice: { code: "notice.nothing-proposed" } });
  const offered = model.requests[0].body.tools.map((tool) => tool.function.name);
  expect(offered.filter((name) => /proposal|journal|trips/.test(name))).toEqual(["check_proposal", "file_proposal"]);
  expect(sent().match(/You can work only on the trip test/g)).toHaveLength(3);
  expect(sent()).not.toContain("Kyoto");
  expect([await inbox(), (await openTrip(context, ME, "test")).revision]).toEqual([[], 1]);
});

test("a model that never stops is stopped, in the person's language", async () => {
  const { ask, model, inbox } = await setUp([garden]);
  const { error } = await ask(request, { "accept-language": "zh-TW" });
  expect(error).toMatchObject({ code: "assistant-step-limit", message: expect.stringContaining("步驟") });
  expect([model.requests.length, await inbox()]).toEqual([LIMITS.steps, []]);
});

test("a model that hangs is stopped at the time limit", async () => {
  const deadline = new AbortController();
  const timeout = vi.spyOn(AbortSignal, "timeout").mockReturnValue(deadline.signal);
  onTestFinished(() => timeout.mockRestore());
  const { ask, model } = await setUp([{ ...done, breaks: "hang" }]);
  const outcome = ask(request);
  await vi.waitUntil(() => model.requests.length === 1, 10_000);
  deadline.abort();
  expect(await outcome).toMatchObject({ error: { code: "assistant-time-limit" } });
});

test("a later rate limit is waited out, and a failure after filing keeps the proposal", async () => {
  const { ask } = await setUp([tooLong, { status: 429 }, garden, { ...done, breaks: "drop" }]);
  expect(await ask(request)).toMatchObject({ proposal: { title: "A garden" }, notice: { code: "notice.ended-early" } });
});

describe("reading a text that the importer could not", () => {
  const text = "2027-04-06\n09:00 Museum\n\n\nwe might wander over to the old mill at some point, if it is dry";
  const answerWith = (item) => ({
    text: `\`\`\`json\n${JSON.stringify({ format: AGENT_ITEMS, items: [item] })}\n\`\`\``,
  });

  test("a faulty answer is sent back, and the corrected one is reviewed as items", async () => {
    const mill = { type: "stop", title: "Old mill", date: "2027-04-07" };
    const { context, read, sent } = await setUp([answerWith({ ...mill, when: "later" }), answerWith(mill)]);
    const { answer } = await read({ text, trip: "test" });
    expect(sent()).toMatch(/old mill at some point.*Send the whole JSON block again/);
    expect(sent()).not.toMatch(/Market|"tools"/);
    const { review } = await reviewDocument(context, ME, { text, trip: "test", answers: [answer] });
    expect(review.reading.items.map(({ title }) => title)).toContain("Old mill");
  });

  test("a model that only chats gets a clear message", async () => {
    const { read } = await setUp([done]);
    expect(await read({ text })).toMatchObject({ error: { code: "assistant-unusable-answer" } });
  });
});
