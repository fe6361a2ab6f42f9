import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import type { Page } from "playwright-core";
import { expect, onTestFinished, test } from "vitest";
import { HOME_ADDRESS, HOME_NETWORK, PHONE, startApp } from "./harness.ts";
import { button, choose, editStop, field, PLANNER, planLisbon, revise, status, timeline } from "./planner-trip.ts";
import { expectAccessible } from "./review-support.ts";

const PASSWORD = "a long walk by the river";

async function makeAccount(page: Page, name: string, confirm: string) {
  await page.getByLabel("Your name").fill(name);
  await page.getByLabel("Email address").fill(`${name}@example.com`);
  await page.getByLabel("Password").fill(PASSWORD);
  await expectAccessible(page);
  await button(page, confirm).click();
}

async function signIn(page: Page, password: string) {
  await page.getByLabel("Email address").fill("owner@example.com");
  await page.getByLabel("Password").fill(password);
  await button(page, "Sign in").click();
}

/** A local install with Lisbon in it, started again with sign-in, and the browser of its first owner. */
async function shared(host: string, options = {}) {
  const app = await startApp();
  await planLisbon(app);
  const origin = app.url.replace("127.0.0.1", host);
  await app.restart("--public-url", origin);
  const owner = await app.open(app.setupUrl, { origin, ...options });
  await makeAccount(owner, "owner", "Create account");
  await owner.getByRole("link", { name: "Lisbon" }).waitFor();
  return { app, origin, owner };
}

test("the owner lets a phone in from the app, which lasts through a restart until it is switched off", async () => {
  const app = await startApp();
  await planLisbon(app);
  const origin = app.url.replace("127.0.0.1", HOME_ADDRESS);
  const answers = () =>
    fetch(`${origin}/healthz`).then(
      ({ ok }) => ok,
      () => false,
    );
  const owner = await app.open();
  await button(owner, "Open on my phone").click();
  expect(await answers()).toBe(false);
  await makeAccount(owner, "owner", "Create account and switch on");
  await owner.getByRole("img", { name: `QR code of ${origin}/` }).waitFor();
  await owner.getByRole("dialog").getByText("Offline use, installing and reminders need HTTPS").waitFor();

  await app.restart();
  const phone = await app.open(PLANNER, { ...PHONE, origin });
  await signIn(phone, PASSWORD);
  await timeline(phone).getByText("Tram ride").first().waitFor();
  await button(owner, "Switch off").click();
  await button(owner, "Switch on").waitFor();
  expect(await answers()).toBe(false);
});

test("over plain HTTP a companion is invited, views, is made an editor, and is removed", async () => {
  const { app, origin, owner } = await shared(HOME_NETWORK);
  await owner.getByText("Offline use, installing and reminders need HTTPS").waitFor();
  await owner.goto(PLANNER);
  await choose(owner, "Open on my phone");
  await owner.getByRole("img", { name: `QR code of ${origin}${PLANNER}` }).waitFor();
  await expectAccessible(owner);
  await owner.keyboard.press("Escape");
  await choose(owner, "Share");
  await field(owner, "Invite as").selectOption("Viewer");
  await button(owner, "Create link").click();
  await button(owner, "Copy the invitation").click();
  await owner.getByText("Copied").first().waitFor();
  const link = await owner.getByRole("dialog").locator("code").innerText();

  const guest = await app.open(link, { ...PHONE, origin });
  await guest.getByText("owner has invited you to view this trip.").waitFor();
  await makeAccount(guest, "guest", "Create account and join");
  await status(guest, "View only");
  expect(
    await guest.getByRole("button", { name: /^(Add|Move|Edit|Undo|Insert|Delete|Select)/ }).allInnerTexts(),
  ).toEqual([]);
  const stop = timeline(guest).getByRole("heading").first();
  const title = await stop.innerText();
  await stop.getByRole("button").click();
  await guest.getByRole("dialog", { name: title }).waitFor();
  expect(await guest.getByRole("button", { name: /^(Edit|More actions)$/ }).count()).toBe(0);
  await expectAccessible(guest);
  await button(guest, "Close").click();

  // The panel has stayed open, and shows the new member by itself.
  await field(owner, "Role of guest").selectOption("Editor");
  await button(owner, "Save").click();
  await status(guest, "Saved");
  await revise(guest, title, { Title: "Custard tarts" });
  await timeline(owner).getByText("Custard tarts").waitFor({ state: "attached" });
  await expectAccessible(owner);
  await button(owner, "Remove guest").click();
  await button(owner, "Remove").click();
  await guest.getByRole("heading", { name: "This trip is no longer available" }).waitFor();
  await owner.goto(PLANNER);
  await choose(owner, "History");
  await owner
    .getByText(/ · guest · /)
    .first()
    .waitFor();
});

/** Every text that the browser stores for the site, but the app's own files. */
const HOARD = `(async () => {
  const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const all = [{ ...localStorage }, (await caches.keys()).filter((name) => !name.startsWith("wendbook-app-"))];
  for (const { name } of await indexedDB.databases()) {
    const database = await done(indexedDB.open(name));
    for (const store of database.objectStoreNames) all.push(await done(database.transaction(store).objectStore(store).getAll()));
  }
  return JSON.stringify(all);
})()`;

test("a signed-in person has their trips offline, until they sign out", async () => {
  const { app, origin, owner } = await shared("127.0.0.1", { serviceWorker: true });
  await owner.goto(PLANNER);
  await owner.evaluate("navigator.serviceWorker.ready");
  await expect.poll(() => owner.evaluate(HOARD)).toContain("Lisbon");
  await app.stop();
  await owner.reload();
  const title = await timeline(owner).getByRole("heading").first().innerText();
  await revise(owner, title, { Title: "Custard tarts" });
  await status(owner, "Offline");

  // The session ends meanwhile. The trip leaves the device, and the edit waits for its author.
  const { password } = app.cli<{ password: string }>("reset-password", "Owner@example.com");
  await app.start("--public-url", origin);
  await owner.reload();
  await signIn(owner, PASSWORD);
  await owner.getByRole("alert").getByText("do not match").waitFor();
  await expectAccessible(owner);
  await expect.poll(() => owner.evaluate(HOARD)).not.toContain("Lisbon");
  await signIn(owner, password);
  await timeline(owner).getByText("Custard tarts").waitFor();
  await status(owner, "Saved");

  await expect.poll(() => owner.evaluate(HOARD)).toContain("Lisbon");
  await editStop(owner, "Custard tarts");
  await field(owner, "Title").fill("Custard for two");
  await owner.goBack();
  await expect.poll(() => owner.evaluate(HOARD)).toContain("Custard for two");
  await choose(owner, "Account");
  await button(owner, "Sign out").waitFor();
  await expectAccessible(owner);
  await button(owner, "Change password").click();
  await field(owner, "Current password").fill(PASSWORD);
  await field(owner, "New password").fill(PASSWORD);
  await owner.keyboard.press("Enter");
  await owner.getByRole("alert").getByText("That is not your current password.").waitFor();
  expect(await owner.evaluate(HOARD)).not.toContain(PASSWORD);
  await button(owner, "Cancel").click();
  await button(owner, "Sign out").click();
  await button(owner, "Sign in").waitFor();
  expect(await owner.evaluate(HOARD)).not.toMatch(/lisbon|custard|wendbook-files/i);
});

test("arrow keys on who can open the page save nothing, until Save", async () => {
  const { owner } = await shared("127.0.0.1");
  const saved: unknown[] = [];
  owner.on("request", (request) => request.url().endsWith("/visibility") && saved.push(request.postDataJSON()));
  await owner.goto(PLANNER);
  await choose(owner, "Share");
  for (const key of ["ArrowDown", "ArrowDown", "ArrowUp"]) await field(owner, "Who can open it").press(key);
  await owner.getByText("Not saved yet").waitFor();
  await expectAccessible(owner);
  await button(owner, "Save").press("Enter");
  await button(owner, "Copy the page’s link").waitFor();
  expect(saved).toEqual([{ visibility: "link" }]);
});

test("a removed member's device gives up the trip and its files, and tells of the edit that was never sent", async () => {
  const { app, origin, owner } = await shared("127.0.0.1", { serviceWorker: true });
  await owner.goto(PLANNER);
  await choose(owner, "Share");
  await button(owner, "Create link").click();
  const guest = await app.open(await owner.getByRole("dialog").locator("code").innerText(), {
    origin,
    serviceWorker: true,
  });
  await makeAccount(guest, "guest", "Create account and join");
  await status(guest, "Saved");
  await guest.evaluate("navigator.serviceWorker.ready");
  await expect.poll(() => guest.evaluate(HOARD)).toContain("Tram ride");
  const ticket = "/api/trips/lisbon/attachments/ticket";
  await guest.evaluate(`caches.open("wendbook-files").then((cache) => cache.put("${ticket}", new Response("seat")))`);
  await guest.route("**/edits", (route) => route.abort());
  await revise(guest, "Castle", { Title: "Custard tarts" });
  await status(guest, "Offline");

  await owner.keyboard.press("Escape");
  await choose(owner, "Share");
  await button(owner, "Remove guest").click();
  await button(owner, "Remove").click();
  await guest.getByRole("heading", { name: "This trip is no longer available" }).waitFor();
  await guest.getByText("An edit of yours to “Lisbon” was never sent.").waitFor();
  await expectAccessible(guest);
  expect(await guest.evaluate(HOARD)).not.toContain("Tram ride");
  expect(await guest.evaluate(`caches.match("${ticket}").then(Boolean)`)).toBe(false);

  await guest.getByRole("link", { name: "All trips" }).click();
  await button(guest, "Discard…").click();
  await button(guest, "Discard my edits").click();
  await button(guest, "Discard…").waitFor({ state: "detached" });
  expect(await guest.evaluate(HOARD)).not.toContain("Custard tarts");
  await app.stop();
  await guest.goto(PLANNER);
  await button(guest, "Try again").waitFor();
});

test("a chat client is allowed in, and its access and a token's are revoked", async () => {
  const client = createServer((_, response) => response.end("Connected"));
  await once(client.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void client.close().closeAllConnections());
  const redirect_uri = `http://127.0.0.1:${(client.address() as AddressInfo).port}/back`;
  const { app, owner } = await shared("127.0.0.1", { alsoReaches: new URL(redirect_uri).origin });
  const { client_id } = await app.api<{ client_id: string }>("POST", "/oauth/register", {
    client_name: "Chat",
    redirect_uris: [redirect_uri],
  });
  // The example of RFC 7636.
  const code_verifier = "dBjftJeZ4CVP-mB92K27uhbUJU1p1r_wW1gFWFOEjXk";
  const pkce = { code_challenge: "E9Melhoa2OwvFrEMTJguCHaoeK1t8URWbuGJSstw-cM", code_challenge_method: "S256" };
  await owner.context().clearCookies();
  await owner.goto(`/connect/?${new URLSearchParams({ response_type: "code", client_id, redirect_uri, ...pkce })}`);
  await signIn(owner, PASSWORD);
  await owner.getByLabel("Trips it can reach").selectOption("Lisbon");
  await expectAccessible(owner);
  await button(owner, "Allow").click();
  await owner.getByText("Connected", { exact: true }).waitFor();
  const code = new URL(owner.url()).searchParams.get("code") ?? "";
  const body = new URLSearchParams({ grant_type: "authorization_code", client_id, code, code_verifier });
  const { access_token } = await (await fetch(`${app.url}/oauth/token`, { method: "POST", body })).json();

  await owner.goto("/");
  await button(owner, "Account: owner").click();
  await owner.getByRole("menuitem", { name: "Agent access" }).click();
  await field(owner, "Name of the agent").fill("Script");
  await button(owner, "Create token").click();
  const tokens = [access_token, await owner.getByText(/^wb_/).innerText()];
  await expectAccessible(owner);
  const isLetIn = async (token: string) =>
    (await fetch(`${app.url}/mcp`, { method: "POST", headers: { authorization: `Bearer ${token}` } })).status !== 401;
  expect(await Promise.all(tokens.map(isLetIn))).toEqual([true, true]);
  for (const name of ["Revoke Chat", "Revoke Script"]) {
    await button(owner, name).click();
    await button(owner, name).waitFor({ state: "detached" });
  }
  expect(await Promise.all(tokens.map(isLetIn))).toEqual([false, false]);
});

test("a recommendation page offers sign-in while it is private, and opens by its link once shared", async () => {
  const { app, origin, owner } = await shared("127.0.0.1");
  const guide = await (await fetch(`${app.url}/handoff/recommendations.md`)).text();
  await owner.evaluate(
    (pasted) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", pasted);
      document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
    },
    /```json([^`]+)/.exec(guide)?.[1],
  );
  await button(owner, "Publish the page").click();
  await owner.getByText("Only you can open this page.").waitFor();

  await owner.goto("/");
  await button(owner, "Pages").click();
  await field(owner, "Who can open it").selectOption("Anyone with the link");
  await button(owner, "Save").click();
  const link = await owner.getByRole("dialog").locator("code").innerText();
  await expectAccessible(owner);
  const visitor = await app.open(link, { ...PHONE, origin });
  const title = visitor.getByRole("heading", { name: "Kyoto by its water" });
  await title.waitFor();

  await visitor.goto("/recommendations/kyoto-water/");
  await visitor.getByRole("link", { name: "Sign in" }).click();
  await signIn(visitor, PASSWORD);
  await title.waitFor();
});
