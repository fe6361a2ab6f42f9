import { once } from "node:events";
import { createServer, request } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import type { Page } from "playwright-core";
import { expect, onTestFinished, test, vi } from "vitest";
import { pdf, png } from "../test/pictures.ts";
import { type App, HOME_NETWORK, startApp } from "./harness.ts";
import {
  button,
  choose,
  editElsewhere,
  expectOrder,
  PLANNER,
  planLisbon,
  revise,
  status,
  stored,
} from "./planner-trip.ts";
import { chooseFile, shownTicket, TODAY } from "./today-support.ts";

// Each test installs the whole app, which is slow on a busy machine.
vi.setConfig({ testTimeout: 180_000 });

/** The line between a browser and the server. After `upgrade`, every file of the app has a new address. */
async function lineTo(app: App) {
  const line = {
    url: "",
    down: false,
    upgraded: false,
    cuts: undefined as RegExp | undefined,
    losesReply: false,
    refusesFiles: false,
    writes: [] as string[],
  };
  const server = createServer((incoming, outgoing) => {
    const { method, url = "" } = incoming;
    if (line.refusesFiles && method === "PUT") return void outgoing.writeHead(413).end("<h1>Too large</h1>");
    if (line.down || line.cuts?.test(url)) return void outgoing.destroy();
    if (method === "PUT" || url.endsWith("/edits")) line.writes.push(method === "PUT" ? "file" : "edit");
    const headers = {
      ...incoming.headers,
      host: new URL(app.url).host,
      origin: app.url,
      "accept-encoding": "identity",
    };
    const onward = request(app.url + url.replace("assets/next/", "assets/"), { method, headers }, async (reply) => {
      if (line.losesReply && method === "POST") {
        line.losesReply = false;
        return void outgoing.destroy();
      }
      const { "content-length": _, ...kept } = reply.headers;
      outgoing.writeHead(reply.statusCode ?? 500, kept);
      if (!line.upgraded || !/html|javascript|css/.test(kept["content-type"] ?? "")) return void reply.pipe(outgoing);
      const moved = (await text(reply)).replaceAll("assets/", "assets/next/");
      outgoing.end(url === "/sw.js" ? moved.replace(/\b[\da-f]{16}\b/, "next") : moved);
    });
    onward.on("error", () => outgoing.destroy());
    outgoing.on("close", () => onward.destroy());
    incoming.pipe(onward);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  line.url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return line;
}

/** Lisbon with two tickets, in a browser that has only ever seen the home page. */
async function installed() {
  const app = await startApp();
  await planLisbon(app);
  const files = [
    ["table.png", "image/png", png()],
    ["menu.pdf", "application/pdf", pdf()],
  ] as const;
  for (const [i, [, , body]] of files.entries()) {
    await fetch(`${app.url}/api/trips/lisbon/attachments/ticket-0${i}`, { method: "PUT", body });
  }
  const tickets = files.map(([name, type], i) => ({ name, type, file: `attachment:ticket-0${i}` }));
  await editElsewhere(
    app,
    { op: "set", table: "bookings", id: "table", values: { tickets } },
    { op: "add", table: "safety", record: { id: "trip", contacts: [{ name: "Tourist police", phone: "112" }] } },
  );
  const line = await lineTo(app);
  let page = await app.open("/", { serviceWorker: true, origin: line.url });
  await holds(page, "/api/trips/lisbon/attachments/ticket-01");
  /** Closes the tab, and opens another with or without a network. */
  const reopen = async (path: string, { offline }: { offline: boolean }) => {
    const context = page.context();
    await page.close();
    line.down = offline;
    await context.setOffline(offline);
    page = await context.newPage();
    await page.goto(path);
    return page;
  };
  return { app, line, reopen };
}

const holds = (page: Page, url: string) =>
  expect.poll(() => page.evaluate(async (url) => !!(await caches.match(url)), url), { timeout: 45_000 }).toBe(true);

const JOURNAL = `${PLANNER}&view=journal`;

async function shownPhoto(page: Page) {
  const photo = page.getByRole("img", { name: "Photo: Lunch" }).last();
  await photo.scrollIntoViewIfNeeded();
  await expect.poll(() => photo.evaluate((image: HTMLImageElement) => image.naturalWidth)).toBe(40);
}

async function addPhoto(page: Page) {
  await button(page, "Write about Lunch").click();
  await chooseFile(page, "view.png", png("", 40), "Add a photo");
  await shownPhoto(page);
  await button(page, "Save").click();
  await page.getByRole("dialog").waitFor({ state: "hidden" });
  await shownPhoto(page);
}

test("offline, a trip, its tickets and its safety page open, and edits outlive the tab and merge once with those from elsewhere", async () => {
  const { app, line, reopen } = await installed();
  let page = await reopen("/", { offline: true });
  await page.getByRole("link", { name: /Lisbon/ }).click();
  await status(page, "Offline");
  await revise(page, "Castle", { Title: "Keep" });
  await button(page, "Add Belém Tower to this day").click();
  await page.getByRole("link", { name: "Today" }).click();
  await page.getByText("Offline · everything is on this device").waitFor();
  await shownTicket(page, "table.png");
  const href = await page.getByRole("link", { name: "Open the ticket menu.pdf" }).getAttribute("href");
  expect(await page.evaluate(async (url) => (await fetch(url as string)).text(), href)).toBe(pdf().toString());
  await button(page, "All bookings and tickets").click();
  await button(page, "Edit Table for two").click();
  await chooseFile(page, "late.png", png());
  await button(page, "Remove: late.png").waitFor();
  await button(page, "Save").click();
  await page.getByText("Your 3 edits are kept in this browser").waitFor();
  await page.reload();
  await shownTicket(page, "late.png");
  await page.goto(JOURNAL);
  await addPhoto(page);
  await page.getByText("Your 4 edits are kept in this browser").waitFor();
  page = await reopen(JOURNAL, { offline: true });
  await shownPhoto(page);
  await page.goto(`${PLANNER}&view=safety`);
  await page.getByRole("link", { name: /112/ }).waitFor();

  await editElsewhere(app, { op: "set", table: "stops", id: "tram", values: { title: "Funicular" } });
  line.losesReply = true;
  page = await reopen("/", { offline: false });
  await expect.poll(async () => (await stored(app)).revision, { timeout: 30_000 }).toBe(8);
  expect(line.writes.slice(-4)).toEqual(["file", "edit", "file", "edit"]);
  expect(line.writes.filter((write) => write === "file")).toHaveLength(2);
  await page.getByRole("link", { name: /Lisbon/ }).click();
  await status(page, "Saved");
  await expectOrder(page, ["Keep", "Lunch", "Funicular", "Belém Tower"]);
  type Reply = { trip: { plan: { bookings: { tickets: { file: string }[] }[] } } };
  const { trip } = await app.api<Reply>("GET", "/api/trips/lisbon");
  const id = trip.plan.bookings[0]?.tickets[2]?.file.replace("attachment:", "");
  expect((await fetch(`${app.url}/api/trips/lisbon/attachments/${id}`)).status).toBe(200);

  await revise(page, "Keep", { Title: "Ramparts" });
  await status(page, "Saved");
  page = await reopen(PLANNER, { offline: true });
  await expectOrder(page, ["Ramparts", "Lunch", "Funicular", "Belém Tower"]);
  expect((await stored(app)).revision).toBe(9);
});

test("the trip and its tickets open offline just after an upgrade, even one that was cut short", async () => {
  const { line, reopen } = await installed();
  const update = (page: Page) =>
    page.evaluate(async () => {
      const { installing, active } = (await (
        await navigator.serviceWorker.ready
      ).update()) as unknown as ServiceWorkerRegistration;
      const worker = (installing ?? active) as ServiceWorker;
      while (!["activated", "redundant"].includes(worker.state)) {
        await new Promise((resolve) => worker.addEventListener("statechange", resolve, { once: true }));
      }
    });
  const opensOffline = async () => {
    const page = await reopen(TODAY, { offline: true });
    await shownTicket(page, "table.png");
    return page.locator("script").first().getAttribute("src");
  };
  line.upgraded = true;
  line.cuts = /next\/today-/;
  await update(await reopen(PLANNER, { offline: false }));
  expect(await opensOffline()).not.toContain("next");
  line.cuts = undefined;
  await update(await reopen(PLANNER, { offline: false }));
  expect(await opensOffline()).toContain("next");
});

test("on plain HTTP a photo waits too, outlives the tab and a proxy's refusal, and its export says that it stays behind", async () => {
  const app = await startApp();
  await planLisbon(app);
  const line = await lineTo(app);
  const first = await app.open(JOURNAL, { origin: line.url.replace("127.0.0.1", HOME_NETWORK) });
  await button(first, "Write about Lunch").waitFor();
  line.cuts = /^\/api\//;
  await addPhoto(first);
  await first.getByText(/kept in this browser/).waitFor();
  await first.close();

  Object.assign(line, { cuts: undefined, refusesFiles: true });
  const page = await first.context().newPage();
  await page.goto(JOURNAL);
  await page.getByText("too large for the proxy").waitFor();
  line.refusesFiles = false;
  await button(page, "Try again").click();
  await status(page, "Saved");
  await page.reload();
  await shownPhoto(page);
  expect(line.writes).toEqual(["file", "edit"]);

  await choose(page, "Print and export");
  await page.getByText("does not hold this trip's one ticket or photo").waitFor();
  const text = await (await fetch(`${app.url}/api/trips/lisbon/export?format=wendbook`)).text();
  const warnings = async (copy: boolean) =>
    (await app.api<{ warnings: object[] }>("POST", "/api/reviews", { text, copy })).warnings;
  expect([await warnings(true), await warnings(false)]).toMatchObject([[{ code: "warning.attachments-absent" }], []]);
});
