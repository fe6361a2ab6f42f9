import { readFileSync } from "node:fs";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { LOCAL_OWNER } from "../../service/accounts/access.ts";
import { deleteAccount, requirePerson } from "../../service/accounts/people.ts";
import { journeysForSite } from "../../service/publishing/pages.ts";
import { addStop, requestFor } from "../../service/testing.ts";
import { createApp } from "../app.ts";
import { accountOf, ORIGIN, openSite, ownedSite, PASSWORD, refused, secretOf, TRIP, type Visitor } from "./testing.ts";

const MINUTE = 60_000;
const accept = (browser: Visitor, secret: string, account?: object) =>
  browser.send("POST", "/api/invitation/accept", { secret, account });
const signIn = (browser: Visitor, password: string, email = "owner@example.com") =>
  browser.send("POST", "/api/session", { email, password });

describe("the first owner", () => {
  test("needs the printed link, takes over the local trips and their history, and uses the link up", async () => {
    const site = await openSite();
    const [secret, another, browser] = [await site.setupSecret(), await site.setupSecret(), site.visitor()];
    expect(await browser.ok("GET", "/api/account")).toMatchObject({ accounts: true, person: null, needsOwner: true });
    expect(await accept(browser, "guess", accountOf("owner"))).toMatchObject(refused(404, "invitation-unusable"));
    // A slip of the hand does not cost the link.
    const short = { ...accountOf("owner"), password: "short" };
    expect(await accept(browser, secret, short)).toMatchObject(refused(422, "password-length"));
    expect(await accept(browser, secret, { ...accountOf("x"), email: "x" })).toMatchObject(
      refused(422, "not-an-email"),
    );

    const joined = await accept(browser, secret, accountOf("owner"));
    expect(joined.headers.get("set-cookie")).toMatch(/^__Secure-.*HttpOnly; Secure; SameSite=Lax/);
    expect((await browser.ok("GET", "/api/trips")).trips).toMatchObject([{ slug: "kyoto" }]);
    expect((await browser.ok("GET", `${TRIP}/history`)).entries).toMatchObject([{ actor: { name: "owner" } }]);
    for (const used of [secret, another]) {
      expect(await accept(site.visitor(), used, accountOf("late"))).toMatchObject(refused(404, "invitation-unusable"));
    }
    expect(await site.setupSecret()).toBe("");
  });
});

describe("signing in", () => {
  test("takes the address as people type it, and signing out ends the session on the server", async () => {
    const browser = (await ownedSite()).visitor();
    expect((await signIn(browser, PASSWORD, " Owner@Example.com ")).status).toBe(204);
    const kept = { ...browser.headers };
    expect((await browser.send("GET", TRIP)).status).toBe(200);
    await browser.ok("DELETE", "/api/session");
    expect(await browser.send("GET", TRIP, undefined, kept)).toMatchObject(refused(401, "signed-out"));
  });

  test("lasts until the session expires, even for a cookie that has been seen", async () => {
    const { owner } = await ownedSite();
    for (const _ of [1, 2]) await owner.ok("GET", TRIP);
    vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + 91 * 24 * 60 * MINUTE });
    onTestFinished(() => void vi.useRealTimers());
    expect(await owner.send("GET", TRIP)).toMatchObject(refused(401, "signed-out"));
  });

  test("does not tell an unknown address from a wrong password", async () => {
    const browser = (await ownedSite()).visitor();
    for (const email of ["owner@example.com", "nobody@example.com", "nobody", "a\0b@example.com"]) {
      expect(await signIn(browser, "not the password", email)).toMatchObject(refused(422, "wrong-password"));
    }
  });

  test("allows one address five guesses a quarter of an hour, even at once, and locks nobody else out", async () => {
    const site = await ownedSite();
    const guesser = site.visitor({ "x-forwarded-for": "192.0.2.66" });
    const replies = await Promise.all(Array.from({ length: 8 }, (_, i) => signIn(guesser, `guess number ${i}`)));
    expect(replies.map(({ status }) => status).sort()).toEqual([422, 422, 422, 422, 422, 429, 429, 429]);
    expect((await signIn(guesser, PASSWORD)).body.error.message).toBe("Too many attempts. Try again in 15 minutes.");
    expect((await signIn(site.visitor(), PASSWORD)).status).toBe(204);
    site.wait(15 * MINUTE);
    expect((await signIn(guesser, PASSWORD)).status).toBe(204);
  });

  test("with a new password signs the other devices out", async () => {
    const { owner, visitor } = await ownedSite();
    const phone = visitor();
    await signIn(phone, PASSWORD);
    const change = (current: string) =>
      owner.send("PUT", "/api/account/password", { current, password: "another long one" });
    expect(await change("not the password")).toMatchObject(refused(422, "wrong-password"));
    expect((await change(PASSWORD)).status).toBe(204);
    expect([(await owner.send("GET", TRIP)).status, (await phone.send("GET", TRIP)).status]).toEqual([200, 401]);
    expect([(await signIn(phone, PASSWORD)).status, (await signIn(phone, "another long one")).status]).toEqual([
      422, 204,
    ]);
  });

  test("over plain HTTP sets a cookie that the browser will keep, and another site's page cannot use it", async () => {
    const site = await openSite({ publicUrl: undefined });
    const [home, browser] = ["http://192.168.1.20:4780", site.visitor()];
    const request = { secret: await site.setupSecret(), account: accountOf("owner") };
    const joined = await browser.send("POST", `${home}/api/invitation/accept`, request, { origin: home });
    expect(joined.headers.get("set-cookie")).not.toMatch(/secure/i);
    expect((await browser.send("GET", home + TRIP)).status).toBe(200);
    expect(await browser.send("DELETE", home + TRIP, undefined, { origin: ORIGIN })).toMatchObject(
      refused(403, "foreign-origin"),
    );
  });
});

describe("an invitation", () => {
  test("says what it is to, lets one person in, and their edits carry their name", async () => {
    const { owner, visitor, invite } = await ownedSite();
    const secret = await invite("editor");
    expect(await visitor().ok("POST", "/api/invitation", { secret })).toEqual({
      trip: { title: "Kyoto", role: "editor", from: "owner" },
    });
    expect((await accept(owner, secret)).body).toEqual({ slug: "kyoto" });
    expect(await accept(visitor(), secret, accountOf("owner"))).toMatchObject(refused(409, "email-taken"));

    const browsers = [visitor(), visitor()];
    const replies = await Promise.all(browsers.map((browser, i) => accept(browser, secret, accountOf(`guest${i}`))));
    expect(replies.map(({ status }) => status).sort()).toEqual([200, 404]);
    const guest = browsers[replies.findIndex(({ status }) => status === 200)] as Visitor;
    expect((await guest.ok("GET", "/api/trips")).trips).toMatchObject([{ slug: "kyoto", role: "editor" }]);
    await guest.ok("POST", `${TRIP}/edits`, requestFor(addStop("a")));
    await guest.ok("PUT", "/api/account", { name: "小美" });
    const { entries } = await owner.ok("GET", `${TRIP}/history`);
    expect(entries).toMatchObject([{ actor: { name: "小美" } }, { actor: { name: "owner" } }]);

    await owner.ok("DELETE", TRIP);
    expect(await guest.ok("GET", "/api/trips")).toEqual({ trips: [], deleted: [] });
  });

  test("ends when it is withdrawn, or after a week", async () => {
    const { owner, visitor, invite, wait } = await ownedSite();
    const look = async (secret: string) => (await visitor().send("POST", "/api/invitation", { secret })).status;
    const withdrawn = await invite("viewer");
    const [{ id }] = (await owner.ok("GET", `${TRIP}/sharing`)).invitations;
    const kept = await invite("viewer");
    await owner.ok("DELETE", `${TRIP}/invitations/${id}`);
    expect([await look(withdrawn), await look(kept)]).toEqual([404, 200]);
    wait(7 * 24 * 60 * MINUTE);
    expect(await look(kept)).toBe(404);
  });
});

describe("a member", () => {
  test("hears of a new role, and once removed loses their open stream, their feed and their token", async () => {
    const { owner, join, invite, visitor } = await ownedSite();
    const guest = await join(await invite("editor"), "guest");
    const member = `${TRIP}/members/${(await guest.ok("GET", "/api/account")).person.id}`;
    const feed = (await guest.ok("POST", `${TRIP}/feed`)).path;
    await guest.ok("POST", "/api/agents", { name: "Assistant", trip: "kyoto" });
    const stream = (await guest.fetch(`${TRIP}/events`)).text();

    await owner.ok("PUT", member, { role: "viewer" });
    expect((await guest.ok("GET", TRIP)).role).toBe("viewer");
    expect((await owner.ok("GET", TRIP)).role).toBe("owner");
    await owner.ok("DELETE", member);
    expect((await stream).match(/(?<=event: )\w+/g)).toEqual(["revision", "role", "deleted"]);
    expect(await guest.send("GET", TRIP)).toMatchObject(refused(404, "no-such-trip"));

    await accept(guest, await invite("viewer"));
    expect((await visitor().send("GET", feed)).status).toBe(401);
    expect(await guest.ok("GET", "/api/agents")).toEqual({ agents: [] });
    await guest.ok("DELETE", member);
    expect(await owner.send("DELETE", `${TRIP}/members/local`)).toMatchObject(refused(409, "founder-stays"));
  });

  test("who only views leaves no mark by exporting", async () => {
    const { context, join, invite } = await ownedSite();
    const guest = await join(await invite("viewer"), "guest");
    await guest.ok("GET", `${TRIP}/export?format=tpnote`);
    expect(await context.store.exportMarkers((await guest.ok("GET", TRIP)).trip.id, "tpnote")).toEqual([]);
  });
});

test("a journey page is private until it is shared by link or with everyone", async () => {
  const { owner, visitor } = await ownedSite();
  await owner.ok("POST", `${TRIP}/publish`, { requestId: "p" });
  const choose = async (visibility: string) => (await owner.ok("PUT", `${TRIP}/visibility`, { visibility })).path;
  const opens = async (path: string) => (await visitor().send("GET", path)).status === 200;
  const isListed = async () => (await visitor().send("GET", "/journeys/")).text.includes("Kyoto");
  const page = "/journeys/kyoto/";

  expect([(await owner.send("GET", page)).status, await opens(page), await isListed()]).toEqual([200, false, false]);
  const [old, link] = [await choose("link"), await choose("link")];
  expect([await opens(link), await opens(old), await opens(page), await isListed()]).toEqual([
    true,
    false,
    false,
    false,
  ]);
  await choose("public");
  expect([await opens(page), await isListed()]).toEqual([true, true]);
  await choose("private");
  expect([await opens(page), await opens(link), await isListed()]).toEqual([false, false, false]);
});

test("a feed's address opens that calendar alone, until it is replaced or revoked", async () => {
  const { owner, visitor } = await ownedSite();
  await owner.ok("POST", "/api/trips", { title: "Nara", zone: "Asia/Tokyo" });
  const status = async (path: string) => (await visitor().send("GET", path)).status;
  const old = (await owner.ok("POST", `${TRIP}/feed`)).path;
  const { path } = await owner.ok("POST", `${TRIP}/feed`);
  expect(await owner.ok("GET", `${TRIP}/feed`)).toEqual({ path });
  expect((await visitor().send("GET", path)).text).toContain("BEGIN:VCALENDAR");
  expect([await status(old), await status(path.replace("kyoto", "nara"))]).toEqual([401, 404]);
  await owner.ok("DELETE", `${TRIP}/feed`);
  expect(await status(path)).toBe(401);
});

test("with accounts, a static site has only public journeys, and names the builder's others", async () => {
  const { context, owner, join, invite } = await ownedSite();
  const guest = await join(await invite("viewer"), "guest");
  await guest.ok("POST", "/api/trips", {
    title: "Nara",
    zone: "Asia/Tokyo",
    startDate: "2027-04-08",
    endDate: "2027-04-08",
  });
  await accept(owner, secretOf((await guest.ok("POST", "/api/trips/nara/invitations", { role: "editor" })).path));
  for (const slug of ["kyoto", "nara"]) await owner.ok("POST", `/api/trips/${slug}/publish`, { requestId: "p" });
  const built = async () => {
    const { journeys, leftOut } = await journeysForSite(context, LOCAL_OWNER);
    return [journeys.map(({ slug }) => slug), leftOut];
  };
  const leftOut = [{ slug: "kyoto", reason: "not-public" }];
  expect(await built()).toEqual([[], leftOut]);
  await guest.ok("PUT", "/api/trips/nara/visibility", { visibility: "public" });
  await owner.ok("PUT", `${TRIP}/visibility`, { visibility: "link" });
  expect(await built()).toEqual([["nara"], leftOut]);
  await owner.ok("PUT", `${TRIP}/visibility`, { visibility: "public" });
  expect(await built()).toEqual([["kyoto", "nara"], []]);
});

test("a server that was not asked for sign-in asks for it from the moment that its data has an account", async () => {
  const { context, join, setupSecret } = await openSite();
  const app = createApp(context, { log: console.error });
  const post = (path: string, body: object) =>
    app.request(path, { method: "POST", headers: { "content-type": "application/json" }, body: JSON.stringify(body) });
  const statuses = (headers = {}) =>
    Promise.all(
      [TRIP, `${TRIP}/calendar.ics`, "/journeys/kyoto/", "/healthz"].map(
        async (path) => (await app.request(path, { headers })).status,
      ),
    );
  await post(`${TRIP}/publish`, { requestId: "p" });
  expect(await statuses()).toEqual([200, 200, 200, 200]);

  await join(await setupSecret(), "owner");
  expect(await statuses()).toEqual([401, 401, 404, 200]);
  expect((await post("/mcp", {})).status).toBe(401);
  const signedIn = await post("/api/session", { email: "owner@example.com", password: PASSWORD });
  const cookie = signedIn.headers.getSetCookie().map((one) => one.split(";")[0]);
  expect(await statuses({ cookie: cookie.join("; ") })).toEqual([200, 200, 200, 200]);
});

test("two people who bring the same file each get a trip, and bringing it again finds their own", async () => {
  const { owner, join, invite } = await ownedSite();
  const guest = await join(await invite("viewer"), "guest");
  const text = readFileSync(new URL("../../../examples/kyoto-to-kamiyama.wendbook", import.meta.url), "utf8");
  for (const [person, slug] of [
    [owner, "kyoto-to-kamiyama"],
    [guest, "kyoto-to-kamiyama-2"],
  ] as const) {
    const [{ id, seen }] = (await person.ok("POST", "/api/reviews", { text })).changes;
    expect(await person.ok("POST", "/api/imports", { text, requestId: "r", accept: [{ id, seen }] })).toMatchObject({
      slug,
    });
    for (const trip of [undefined, slug]) {
      expect(await person.ok("POST", "/api/reviews", { text, trip })).toMatchObject({ trip: { slug }, changes: [] });
    }
  }
});

test("a new password ends the reminders to every device", async () => {
  const { context, owner } = await ownedSite();
  const device = { id: "lost", owner: LOCAL_OWNER.id, endpoint: "https://push.example/1", locale: "en" };
  await context.store.push.saveDevice({ ...device, keys: { p256dh: "", auth: "" } }, "2027-01-01");
  await owner.ok("PUT", "/api/account/password", { current: PASSWORD, password: "another long walk" });
  expect(await context.store.push.devices()).toEqual([]);
});

test("a deleted account's shared trip passes on, its private one goes, and history keeps its name", async () => {
  const { context, owner, join, invite, visitor } = await ownedSite();
  const guest = await join(await invite("editor"), "guest");
  await guest.ok("POST", `${TRIP}/edits`, requestFor(addStop("a")));
  for (const title of ["Nara", "Secret"]) await guest.ok("POST", "/api/trips", { title, zone: "Asia/Tokyo" });
  const toNara = async (role: string) =>
    secretOf((await guest.ok("POST", "/api/trips/nara/invitations", { role })).path);
  await accept(owner, await toNara("viewer"));
  const heir = await join(await toNara("editor"), "partner");
  const agent = visitor({
    authorization: `Bearer ${(await guest.ok("POST", "/api/agents", { name: "Script" })).token}`,
  });

  const remove = async (email: string) => deleteAccount(context, await requirePerson(context, email));
  await expect(remove("owner@example.com")).rejects.toMatchObject({ reason: { code: "error.first-account-stays" } });
  await remove("Guest@example.com");
  expect([(await guest.send("GET", TRIP)).status, (await agent.send("POST", "/mcp", {})).status]).toEqual([401, 401]);
  expect(await context.store.findTrip({ slug: "secret" })).toBeUndefined();
  expect((await heir.ok("GET", "/api/trips/nara/sharing")).members).toMatchObject([
    { name: "partner", role: "owner", founder: true },
    { name: "owner", role: "viewer" },
  ]);
  expect((await owner.ok("GET", `${TRIP}/history`)).entries[0].actor.name).toBe("guest");
  await join(await invite("viewer"), "guest");
});
