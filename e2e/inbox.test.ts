import { join } from "node:path";
import { StreamableHTTPClientTransport, type Transport } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { expect, test } from "vitest";
import { root } from "../scripts/project.js";
import { add, connectAgent, update } from "../test/agent.ts";
import { type App, PHONE, startApp } from "./harness.ts";
import { addSample, button, change, editStop, expectAccessible, paste, stopOf, tripOf } from "./review-support.ts";

const overHttp = (app: App): Transport => new StreamableHTTPClientTransport(new URL("/mcp", app.url));
const overStdio = (app: App): Transport =>
  new StdioClientTransport({
    command: process.execPath,
    args: [join(root, "bin", "wendbook.js"), "mcp", "--data", app.data, "--url", app.url],
    env: { WENDBOOK_OFFLINE: "1" },
  });

const NEWEST = { versionNegotiation: { mode: { pin: "2026-07-28" } } };

test.each([
  ["stdio", overStdio, undefined],
  ["HTTP", overHttp, NEWEST],
])("over %s an agent plans a day, mends an overlap and files it; a person accepts it", async (_name, over, era) => {
  const app = await startApp();
  await app.api("POST", "/api/trips", { title: "Nara", zone: "Asia/Tokyo", startDate: "2027-04-06" });
  const page = await app.open("/planner/?trip=nara");
  await page.getByRole("heading", { name: "Nara" }).waitFor();
  const badge = button(page, /^Inbox: /);

  const agent = await connectAgent(over(app), era);
  expect(await agent.call("list_trips")).toContain('nara "Nara"');
  const revision = Number(/revision (\d+)/.exec(await agent.call("read_outline", { trip: "nara" }))?.[1]);
  const dayWith = (lunch: string) => ({
    ...{ trip: "nara", revision },
    changes: [
      add("place", { name: "Tōdai-ji", duration: 180 }, { id: "temple" }),
      add("stop", { day: "2027-04-06", place: "temple" }, { id: "visit" }),
      add("stop", { title: "Lunch", kind: "meal", pin: lunch }, { id: "lunch", after: "visit" }),
      add("leg", { from: "visit", to: "lunch", mode: "walk", minutes: 20 }),
      add("stop", { title: "Mall <b>sale</b>", day: "2027-04-06" }, { reason: "<img src=x onerror=alert(1)>" }),
    ],
  });
  expect(await agent.call("check_proposal", dayWith("12:00"))).toContain(
    "error overlap, 2027-04-06: You reach Lunch at 12:20, 20 min after its fixed time.",
  );
  expect(await agent.call("check_proposal", dayWith("12:30"))).toMatch(
    /No new findings[\s\S]*12:30-13:30 \(new\) "Lunch"/,
  );
  expect(await badge.count()).toBe(0);
  const { id, link } = await agent.file({ ...dayWith("12:30"), title: "A day in Nara" });

  await button(page, "Inbox: 1 proposal waiting").click();
  await page.getByRole("heading", { name: "A day in Nara" }).waitFor();
  expect(page.url()).toBe(link);
  await page.getByText(/^Test agent \(agent\) · /).waitFor();
  await page.getByText("<img src=x onerror=alert(1)>").waitFor();
  expect((await tripOf(app, "nara")).revision).toBe(1);
  await change(page, "Add “Mall <b>sale</b>”").uncheck();
  await page.getByLabel("Comment for the agent").fill("No shopping, please");
  await button(page, "Apply 4 changes").click();
  await page.getByText("4 changes applied").waitFor();
  await badge.waitFor({ state: "detached" });
  await page.getByRole("main").getByText("Lunch").first().waitFor();

  expect(await agent.call("get_proposal", { id })).toMatch(
    /accepted[\s\S]*Declined:\n- change-4: Add “Mall[\s\S]*comments:\n- No shopping, please/,
  );
});

test("a proposal outlives a restart, is checked against later edits, and can be declined and reopened", async () => {
  const app = await startApp();
  const trip = await addSample(app);
  const agent = await connectAgent(overHttp(app));
  const id = /\[(\S+)\] "Nijō Castle"/.exec(await agent.call("read_outline", { trip }))?.[1];
  const about = { trip, revision: 1 };
  await agent.file({ ...about, title: "An idea", changes: [add("stop", { title: "Tea" })] });
  const { link } = await agent.file({
    ...about,
    title: "Longer castle",
    changes: [update("stop", id, { duration: 600 }), add("stop", { title: "Bath", pin: "08:00" }, { after: id })],
  });
  await editStop(app, trip, "Nijō Castle", { duration: 45 });
  await app.restart();

  const page = await app.open(link);
  await page.getByText("You changed this").waitFor();
  expect(await change(page, "Nijō Castle").isChecked()).toBe(false);
  await page.getByLabel("Comment for the agent").fill("Too long");
  await button(page, "Send comment").click();
  await page.getByRole("list", { name: "Comments sent" }).getByText("Too long").waitFor();
  await expectAccessible(page);
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await button(page, "Copy feedback for the agent").click();
  await expect
    .poll(() => page.evaluate(() => navigator.clipboard.readText()))
    .toMatch(
      /1 of 2[\s\S]*Nijō Castle \(the traveller has changed this since\)[\s\S]*You reach Bath[\s\S]*- Too long$/,
    );

  await button(page, "Decline").click();
  await button(page, "Inbox: 1 proposal waiting").waitFor();
  await page.goto(link);
  await page.getByText("This proposal has been declined.").waitFor();
  await button(page, "Reopen").click();
  await button(page, "Decline").waitFor();
  await page.keyboard.press("Escape");
  await button(page, "Inbox: 2 proposals waiting").click();
  await expectAccessible(page);
  await page.getByRole("link", { name: /An idea/ }).click();
  await button(page, "Apply 1 change").click();
  await expect.poll(() => stopOf(app, trip, "Tea")).toBeDefined();
  expect((await stopOf(app, trip, "Nijō Castle"))?.duration).toBe(45);
});

test("on a phone, a proposed trip appears on the home page; and a proposal can be pasted too", async () => {
  const app = await startApp();
  const page = await app.open("/", { ...PHONE, locale: "zh-TW" });
  await page.getByRole("heading", { level: 1 }).waitFor();
  const newTrip = { title: "台南", zone: "Asia/Taipei", startDate: "2027-05-01" };
  const changes = [add("stop", { title: "安平古堡", day: "2027-05-01" })];
  await (await connectAgent(overHttp(app))).file({ newTrip, changes, title: "台南一日遊" });
  const link = page.getByRole("region", { name: "收件匣" }).getByRole("link", { name: /台南一日遊/ });
  await link.waitFor();
  await expectAccessible(page);

  // A reply that takes longer than the polling interval is still shown.
  const held = [];
  await page.route("**/api/inbox", (route) => void held.push(route));
  await page.clock.install();
  await page.reload();
  await expect.poll(() => held.length).toBe(1);
  await page.clock.runFor(5000);
  await held[0].continue();
  await link.waitFor();
  await page.unrouteAll({ behavior: "ignoreErrors" });
  await link.tap();
  await button(page, "複製給 AI 助理的回饋").waitFor();
  await button(page, "匯入旅行").tap();
  await page.waitForURL(/trip=tainan/);

  const home = await app.open("/");
  await home.getByRole("link", { name: "台南" }).waitFor();
  const more = [add("stop", { title: "Market", day: "2027-05-01" })];
  await paste(home, JSON.stringify({ format: "wendbook-proposal", trip: "tainan", revision: 1, changes: more }));
  await button(home, "Apply 1 change").click();
  await page.getByRole("main").getByText("Market").first().waitFor();
});

test("on a phone, the trip's name is whole beside both the inbox and the sign of unpublished changes", async () => {
  const app = await startApp();
  const trip = await addSample(app);
  const agent = await connectAgent(overHttp(app));
  await agent.file({ trip, revision: 1, title: "An idea", changes: [add("stop", { title: "Tea" })] });
  await app.api("POST", `/api/trips/${trip}/publish`, { requestId: "first" });
  await editStop(app, trip, "Nijō Castle", { title: "The castle" });
  const page = await app.open(`/planner/?trip=${trip}`, PHONE);
  for (const name of ["Unpublished changes", "Inbox: 1 proposal waiting"]) await button(page, name).waitFor();
  const cutOff = await page
    .getByRole("banner")
    .getByText("Kyoto to Kamiyama")
    .evaluate((name) => Math.max(name.scrollWidth - name.clientWidth, name.scrollHeight - name.clientHeight));
  expect(cutOff).toBeLessThanOrEqual(1);
});
