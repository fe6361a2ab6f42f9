import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { PHONE, startApp } from "./harness.ts";
import { openRoundTrip } from "./planner-trip.ts";
import {
  addSample,
  button,
  CHANGES,
  change,
  dropFile,
  expectAccessible,
  paste,
  stopOf,
  titles,
  tripOf,
} from "./review-support.ts";

const fileAt = (path: string) => readFileSync(new URL(`../${path}`, import.meta.url), "utf8");
const GUIDE = fileAt("handoff/chatgpt-trip-export.md");
const blockOf = (text: string, language: string) => text.split(`\`\`\`${language}\n`)[1].split("```")[0];
const fenced = (text: string) => `\`\`\`json\n${text}\n\`\`\``;
const clipboardOf = (page) => page.evaluate(() => navigator.clipboard.readText());
const stateIs = (page, state: string) => page.getByRole("status").getByText(state, { exact: true }).waitFor();

async function openWorkspace(app, slug: string, options?) {
  const page = await app.open(`/planner/?trip=${slug}`, options);
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await openRoundTrip(page);
  return page;
}

async function reopen(page, slug: string) {
  await page.goto(`/planner/?trip=${slug}`);
  await openRoundTrip(page);
}

async function downloaded(page, name: string) {
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return readFileSync(await file.path(), "utf8");
}

/** What an agent that shortens one visit would answer. */
function resultFor(handoff: string) {
  const { trip, draft } = JSON.parse(handoff);
  draft.days.flatMap(({ blocks }) => blocks).find(({ title }) => title === "Ginkaku-ji").duration = 35;
  return JSON.stringify({ schemaVersion: "travelpages-agent-result-v1", trip, draft }, null, 1);
}

test("a round goes from request to handoff to a result in three parts, and is kept until it is applied", async () => {
  const app = await startApp();
  const slug = await addSample(app);
  const page = await openWorkspace(app, slug);
  const request = page.getByLabel("Your request for this round");
  const sizeOf = (box) => box.evaluate((element) => Number.parseFloat(getComputedStyle(element).fontSize));
  expect(await sizeOf(request)).toBeGreaterThanOrEqual(14);
  expect(await sizeOf(page.getByLabel("Or paste its reply"))).toBeGreaterThanOrEqual(13);
  await request.fill("Slow down");
  await stateIs(page, "Saved on this device");
  expect(await button(page, "Ask for changes only").count()).toBe(0);
  expect(JSON.parse(await downloaded(page, "Download the request")).userRequest).toBe("Slow down");
  await stateIs(page, "Exported");
  await request.fill("Slow Thursday down");
  await reopen(page, slug);
  await stateIs(page, "Export again");
  await button(page, "Copy the request").click();
  await stateIs(page, "Exported");
  const handoff = await clipboardOf(page);
  expect(JSON.parse(handoff).userRequest).toBe("Slow Thursday down");

  const result = resultFor(handoff);
  await paste(page, `Here you are:\n${fenced(result.slice(0, 5000))}`);
  const rest = page.getByLabel("The rest of the reply");
  await rest.fill('{"version": 2}}}');
  await button(page, "Join the parts").click();
  await page.getByText("This does not carry on from where the reply stops").waitFor();
  await expectAccessible(page);
  await rest.fill(`Going on:\n${fenced(result.slice(4900, 9000))}`);
  await button(page, "Join the parts").click();
  await page.getByText("there is still more to come").waitFor();
  await reopen(page, slug);
  await stateIs(page, "Result returned");
  await paste(page, "Something else");
  await page.getByText("That does not continue the reply").waitFor();
  await paste(page, fenced(result.slice(9000)));

  await button(page, "Apply 1 change").waitFor();
  await button(page, "Dismiss").click();
  expect(await request.inputValue()).toBe("Slow Thursday down");
  expect((await tripOf(app, slug)).revision).toBe(1);
  await button(page, "Review").click();
  expect(await change(page, "Ginkaku-ji").isChecked()).toBe(true);
  await button(page, "Apply 1 change").click();
  await page.getByText("1 change applied").waitFor();
  expect(await stopOf(app, slug, "Ginkaku-ji")).toMatchObject({ duration: 35 });
  await reopen(page, slug);
  await stateIs(page, "Not started");
});

test("the wrong packet, another trip's result and a deleted trip's are refused, and each trip keeps its round", async () => {
  const app = await startApp();
  const slug = await addSample(app);
  const dates = { startDate: "2027-05-01", endDate: "2027-05-21" };
  await app.api("POST", "/api/trips", { title: "Lisbon", zone: "Europe/Lisbon", ...dates });
  const result = resultFor(JSON.stringify(await app.api("POST", `/api/trips/${slug}/handoffs`, { request: "" })));
  const page = await openWorkspace(app, "lisbon");
  const reply = page.getByLabel("Or paste its reply");
  await page.getByLabel("Your request for this round").fill("More trams");
  await reply.fill(CHANGES);
  await button(page, "Review").click();
  await page.getByText("This is not a reply to your request").waitFor();
  expect(await reply.inputValue()).toBe(CHANGES);
  await button(page, "Review it anyway").click();
  await page.getByText("for “Kyoto to Kamiyama”").waitFor();
  await button(page, "Dismiss").click();

  await app.api("DELETE", `/api/trips/${slug}`);
  await dropFile(page, "result.json", result);
  await button(page, "Open it as its own trip").click();
  await page.getByText("It can be recovered from the home page").waitFor();
  expect(await button(page, "Import as a separate copy").count()).toBe(0);
  await button(page, "Ask for changes only").click();
  expect(await page.getByLabel("What would you like changed?").inputValue()).toBe("More trams");

  await app.api("POST", `/api/trips/${slug}/recover`);
  await reopen(page, slug);
  await stateIs(page, "Not started");
  await app.api("DELETE", "/api/trips/lisbon");
  await app.api("POST", "/api/trips/lisbon/recover");
  await reopen(page, "lisbon");
  expect(await page.getByLabel("Your request for this round").inputValue()).toBe("More trams");
  expect(await reply.inputValue()).toBe(result);

  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  });
  await page.getByLabel("Your request for this round").fill("Fewer hills");
  await page.getByText("This browser could not save your request").waitFor();
  await app.stop();
  await button(page, "Copy the request").click();
  await page.getByRole("dialog").getByText("cannot be reached").waitFor();
});

test("on a phone, in Chinese, the guide goes out unchanged and its example comes back as a new trip", async () => {
  const app = await startApp();
  const slug = await addSample(app);
  const page = await openWorkspace(app, slug, { ...PHONE, locale: "zh-TW", colorScheme: "dark" });
  await page.getByRole("tab", { name: "匯入 ChatGPT 新旅行" }).tap();
  expect(await downloaded(page, "下載規格")).toBe(GUIDE);
  expect(await (await page.request.get("/handoff/chatgpt-trip-export.md")).text()).toBe(GUIDE);
  await button(page, "複製新旅行規格").tap();
  await expect.poll(() => clipboardOf(page)).toBe(GUIDE);
  await expectAccessible(page);
  await page.getByLabel("或貼上它的回覆").fill(fenced(blockOf(GUIDE, "json")));
  await button(page, "審閱").tap();
  await page.getByRole("combobox", { name: "時區" }).fill("Lisbon");
  await page.getByRole("option").first().tap();
  await button(page, "匯入旅行").tap();
  await page.waitForURL(/trip=porto-and-the-douro/);
  expect(await titles(app)).toEqual(["Kyoto to Kamiyama", "Porto and the Douro"]);
  expect((await tripOf(app, slug)).revision).toBe(1);
});

test("the brief and the profile are edited, and reach the handbook and the handoff", async () => {
  const app = await startApp();
  const slug = await addSample(app);
  const page = await openWorkspace(app, slug);
  await page.getByRole("tab", { selected: true }).press("ArrowLeft");
  await button(page, "Edit the brief").click();
  await page.getByLabel("The idea of the trip").fill("Follow the <b>water</b>");
  await button(page, "Add an influence").click();
  await page.getByLabel("Source").fill("A canal atlas");
  await page.getByLabel("Lens").fill("Historical");
  await button(page, "Add a constraint").click();
  await expectAccessible(page);
  await button(page, "Save").click();
  await page.getByRole("definition").getByText("Follow the <b>water</b>").waitFor();

  await button(page, "Edit your profile").click();
  await page.getByLabel("Pace").fill("Two things a day");
  await page.getByLabel("A slow first night").check();
  await app.api("PUT", "/api/profile", { tone: "Set in another tab" });
  await expectAccessible(page);
  await button(page, "Save").click();
  await page.getByRole("definition").getByText("Two things a day").waitFor();
  const handbook = await downloaded(page, "Download the handbook");
  for (const said of ["A canal atlas (lens: Historical)", "Two things a day", GUIDE]) expect(handbook).toContain(said);

  await page.getByRole("tab", { name: "Revise this trip" }).click();
  const { brief, profile } = JSON.parse(await downloaded(page, "Download the request")).planningContext;
  const influences = [{ source: "A canal atlas", lens: "Historical" }];
  expect(brief).toEqual({ thesis: "Follow the <b>water</b>", influences });
  expect(profile).toEqual({ pace: "Two things a day", slowFirstNight: true, tone: "Set in another tab" });
});

test("the skill's commands all run, and change nothing", async () => {
  const app = await startApp();
  const slug = await addSample(app);
  const skill = fileAt("skills/wendbook/SKILL.md");
  const folder = mkdtempSync(join(tmpdir(), "wendbook-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, "proposal.json"), blockOf(skill, "json"));
  for (const line of blockOf(skill, "sh").trim().split("\n")) {
    const [, ...args] = line.split(" ");
    app.cli(...args.map((word) => (word.endsWith(".json") ? join(folder, word) : word)));
  }
  expect(JSON.parse(readFileSync(join(folder, "handoff.json"), "utf8")).draft.tripSlug).toBe(slug);
  expect((await tripOf(app, slug)).revision).toBe(1);
});
