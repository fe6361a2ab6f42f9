import { expect, test } from "vitest";
import { AGENT_ITEMS } from "../src/formats/names.ts";
import { mockModel, type Turn } from "../test/mock-model.ts";
import { PHONE, startApp } from "./harness.ts";
import { button, openPlanner, PLANNER, planLisbon, stored } from "./planner-trip.ts";
import { dropFile, expectAccessible } from "./review-support.ts";

const shorten = (duration: number): Turn => ({
  tool: "file_proposal",
  input: {
    title: `Castle in ${duration} minutes`,
    changes: [{ action: "update", type: "stop", id: "castle", values: { duration } }],
  },
});
const MARKUP = 'Shorter. <img src="/picture.png"> ![](/picture.png)';

test("a sentence is stopped, refused, answered and revised, then applied and undone", async () => {
  const model = await mockModel([
    { text: "Let me", breaks: "hang" },
    { status: 401 },
    ...[shorten(45), { text: MARKUP }],
    ...[shorten(30), { text: "Half an hour." }],
  ]);
  const app = await startApp();
  await app.api("PUT", "/api/assistant/settings", model.settings);
  await planLisbon(app);
  const page = await app.open(PLANNER);
  const box = page.getByRole("textbox", { name: "Your request" });
  const request = "Less time at the castle";

  await button(page, "Ask the assistant").click();
  await box.fill(request);
  await box.dispatchEvent("keydown", { key: "Enter", isComposing: true });
  expect(await box.inputValue()).toBe(request);
  await box.press("Enter");
  await expect.poll(() => model.requests.length).toBe(1);
  await button(page, "Stop").click();
  await model.requests[0].closed;
  await button(page, "Send").click();
  await page.getByRole("alert").getByText("The provider refused the key").waitFor();
  expect(await box.inputValue()).toBe(request);
  await button(page, "Try again").click();
  await page.getByRole("log").getByText(MARKUP).waitFor();

  await box.fill("Even less");
  await page.reload();
  await button(page, "Ask the assistant").click();
  await button(page, "Review the changes").waitFor();
  await expectAccessible(page);
  await box.press("Enter");
  await page.getByRole("log").getByText("Replaced").waitFor();
  expect((await stored(app)).stop("castle")).toMatchObject({ duration: 60 });

  await button(page, "Review the changes").click();
  await button(page, "Apply 1 change").click();
  await page.getByRole("log").getByText("Accepted").waitFor();
  expect((await stored(app)).stop("castle")).toMatchObject({ duration: 30 });
  await page.getByRole("button", { name: /^Undo/ }).last().click();
  await expect.poll(async () => (await stored(app)).stop("castle")).toMatchObject({ duration: 60 });
  await page.getByRole("log").getByText("Accepted, then undone").waitFor();
  await box.fill("Why?");
  await box.press("Enter");
  await expect.poll(() => JSON.stringify(model.requests.at(-1).body)).toContain("then undid it");
});

test("a missed flight shows on the card, and in the review without a tap", async () => {
  const place = { name: "Airport", latitude: 38.2, longitude: -9.1 };
  const flight = { day: "day-2", title: "Flight home", kind: "travel", mode: "flight", pin: "10:10", place };
  const changes = [
    { action: "add", type: "stop", values: { day: "day-2", place: { name: "Zoo", latitude: 38.7, longitude: -9.1 } } },
    { action: "add", type: "stop", values: flight, after: "end" },
  ];
  const model = await mockModel([{ tool: "file_proposal", input: { title: "Fly", changes } }, { text: "Done." }]);
  const app = await startApp();
  await app.api("PUT", "/api/assistant/settings", model.settings);
  await planLisbon(app);
  const page = await app.open(PLANNER, PHONE);
  await button(page, "Ask the assistant").click();
  await page.getByRole("textbox", { name: "Your request" }).fill("Fly home");
  await button(page, "Send").click();
  await page.getByRole("log").getByText("You would miss Flight home").waitFor();
  await button(page, "Review the changes").click();
  await page.getByRole("dialog", { name: "Review a proposal" }).getByText("You would miss Flight home").waitFor();
});

test("the assistant reads a text that the importer refused", async () => {
  const items = [{ type: "stop", title: "Old mill", date: "2027-05-03" }];
  const model = await mockModel([{ text: JSON.stringify({ format: AGENT_ITEMS, items }) }]);
  const app = await startApp();
  await app.api("PUT", "/api/assistant/settings", model.settings);
  await planLisbon(app);
  const page = await app.open(PLANNER);
  await button(page, "More tools").first().waitFor();
  await dropFile(page, "note.txt", "we might wander over to the old mill at some point, if it is dry");
  await button(page, "Let the assistant read it").click();
  await page.getByRole("button", { name: /^Apply/ }).click();
  await page.getByRole("heading", { name: "Old mill" }).waitFor();
});

test("without a model, a finding's request leads to copy and paste, and outlasts Back", async () => {
  const { page } = await openPlanner(PHONE);
  await button(page, "Ways to fix").first().click();
  await page.getByRole("dialog").getByRole("button", { name: "Ask the assistant" }).click();
  await button(page, "Connect a model").waitFor();
  await page.goBack();
  await button(page, "Connect a model").waitFor({ state: "detached" });
  await button(page, "Ask the assistant").click();
  await button(page, "Continue").click();
  await page.getByRole("heading", { name: "Say what you want" }).waitFor();
  expect(await page.getByRole("dialog").last().getByRole("textbox").first().inputValue()).toMatch(
    /^Fix this on .*Tram ride/,
  );
});
