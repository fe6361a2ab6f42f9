// One story about the API, with sign-in, told to the built server on SQLite and on PostgreSQL, and to the Worker on D1.
import { createHash } from "node:crypto";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { afterAll, beforeAll, describe, expect, test, vi } from "vitest";
import { root } from "../../scripts/project.js";
import { startWorker } from "../../test/d1.ts";
import { emptyPostgres, isSkipped } from "../../test/databases.ts";
import { pdf } from "../../test/pictures.ts";
import { pushEndpoint } from "../../test/push-endpoint.ts";
import { acceptAll, addIdea, Client, editOf, OWNER, PUBLIC_URL, startServer } from "../../test/running.ts";
import { EXPORT_FORMATS } from "../formats/formats.ts";
import { SERVICES, settingOf } from "../providers/settings.ts";

/** Every outside service is off, but for push to the test's own endpoint. */
const ENV = {
  ...Object.fromEntries(SERVICES.map((service) => [settingOf(service, "URL"), "off"])),
  WENDBOOK_PUBLIC_URL: PUBLIC_URL,
  WENDBOOK_OFFLINE: "",
  WENDBOOK_PUSH: "private",
};
const SLOWLY = { timeout: 30_000 };
const example = (name: string) => readFileSync(join(root, "examples", name), "utf8");
const refused = (status: number, code: string) => ({ status, body: { error: { code } } });

const data = mkdtempSync(join(tmpdir(), "wendbook-"));
const stops: (() => unknown)[] = [];
afterAll(async () => {
  await Promise.all(stops.map((stop) => stop()));
  rmSync(data, { recursive: true });
});

async function onNode(...flags: string[]) {
  const server = await startServer(flags, ENV);
  stops.push(() => server.stop("SIGKILL"));
  // A server looks for reminders as it starts, and finishes that before it stops.
  return { ...server, remind: async () => (await startServer(flags, ENV)).stop() };
}

async function connectByOAuth(person: Client): Promise<string> {
  const [redirect_uri, code_verifier] = ["https://chat.example/back", "v".repeat(43)];
  const chat = new Client(person.url);
  const { client_id } = await chat.ok("POST", "/oauth/register", {
    client_name: "Chat",
    redirect_uris: [redirect_uri],
  });
  const code_challenge = createHash("sha256").update(code_verifier).digest("base64url");
  const asked = { response_type: "code", client_id, redirect_uri, code_challenge, code_challenge_method: "S256" };
  const query = String(new URLSearchParams(asked));
  const { redirect } = await person.ok("POST", "/api/consent/answer", { query, allow: true });
  const code = new URL(redirect).searchParams.get("code");
  const form = new URLSearchParams({ grant_type: "authorization_code", client_id, code, code_verifier });
  chat.headers["content-type"] = "application/x-www-form-urlencoded";
  return (await chat.ok("POST", "/oauth/token", Buffer.from(String(form)))).access_token;
}

const PLATFORMS = {
  SQLite: () => onNode("--data", data),
  PostgreSQL: async () => onNode("--database", await emptyPostgres()),
  async D1() {
    const { url, log, cron } = await startWorker(ENV);
    await new Client(url).ok("GET", "/");
    await vi.waitUntil(() => log.join().includes("setupUrl"), SLOWLY);
    const { setupUrl } = JSON.parse(log.find((line) => line.includes("setupUrl")));
    return { url, log, setupUrl, remind: cron };
  },
};

for (const [name, start] of Object.entries(PLATFORMS)) {
  describe.skipIf(isSkipped(name))(`on ${name}`, () => {
    let url: string;
    let owner: Client;
    let remind: () => Promise<unknown>;
    beforeAll(async () => {
      const platform = await start();
      ({ url, remind } = platform);
      owner = await new Client(url).join(platform.setupUrl);
      return () => expect(platform.log.filter((line) => line.includes('"level":"error"'))).toEqual([]);
    });

    test("the app is served to anyone, and the trips only after signing in", async () => {
      const visitor = new Client(url);
      const page = await visitor.send("GET", "/planner/?trip=any");
      expect(page.headers["content-security-policy"]).toContain("script-src 'self'");
      const script = /src="(\/assets\/[^"]+)"/.exec(String(page.bytes))[1];
      const packed = await new Client(url, { "accept-encoding": "gzip" }).send("GET", script);
      expect(gunzipSync(packed.bytes).equals((await visitor.send("GET", script)).bytes)).toBe(true);
      expect((await visitor.ok("GET", "/api/openapi.json")).paths).toHaveProperty(["/api/trips"]);

      expect(await visitor.send("GET", "/api/trips")).toMatchObject(refused(401, "signed-out"));
      const guess = await visitor.send("POST", "/api/session", { ...OWNER, password: "not the password" });
      expect(guess).toMatchObject(refused(422, "wrong-password"));
      await visitor.ok("POST", "/api/session", OWNER);
      expect((await visitor.ok("GET", "/api/account")).person).toMatchObject({ email: OWNER.email });
    });

    test("a trip is imported, changed by a file, exported, restored and published", async () => {
      const { slug } = await owner.import(example("kyoto-to-kamiyama.wendbook"));
      const trip = `/api/trips/${slug}`;
      const first = (await owner.ok("GET", trip)).trip;
      expect(await owner.import(example("make-thursday-work.tpnotechanges"))).toMatchObject({ slug, newest: 2 });
      for (const format of EXPORT_FORMATS) {
        expect((await owner.send("GET", `${trip}/export?format=${format}`)).status, format).toBe(200);
      }
      await owner.ok("POST", `${trip}/restore`, { requestId: "back", revision: 1 });
      expect((await owner.ok("GET", trip)).trip).toEqual(first);
      const { entries } = await owner.ok("GET", `${trip}/history`);
      expect(entries).toMatchObject([3, 2, 1].map((number) => ({ number, actor: { name: "owner" } })));

      const read = (path: string) => new Client(url).send("GET", path);
      await owner.ok("POST", `${trip}/publish`, { requestId: "publish" });
      expect((await read(`/journeys/${slug}/`)).status).toBe(404);
      const { path } = await owner.ok("PUT", `${trip}/visibility`, { visibility: "link" });
      expect(String((await read(path)).bytes)).toContain(first.plan.info[0].title);
      expect(String((await read("/page-assets/inter.woff2")).bytes)).toMatch(/^wOF2/);
    });

    test("a PDF ticket is stored with its booking, except by the Worker, which says why not", async () => {
      const text = readFileSync(join(root, "test/fixtures/files/boarding-pass.pdf"), "utf8");
      if (name === "D1") {
        expect(await owner.send("POST", "/api/reviews", { text })).toMatchObject(refused(422, "left-out.pdf"));
        return;
      }
      const trip = `/api/trips/${(await owner.import(text)).slug}`;
      const [{ contactName, tickets }] = (await owner.ok("GET", trip)).trip.plan.bookings;
      const stored = await owner.send("GET", `${trip}/attachments/${tickets[0].file.replace("attachment:", "")}`);
      expect([contactName, String(stored.bytes)]).toEqual(["ALEX SAMPLE", text]);
    });

    test("edits at once all land, a resend lands once, and a clash or a stale draft gets 409", async () => {
      const trip = await owner.newTrip("Together");
      const edits = Array.from({ length: 8 }, (_, i) => editOf(addIdea(`idea-${i}`)));
      const replies = await Promise.all([...edits, edits[0]].map((edit) => owner.ok("POST", `${trip}/edits`, edit)));
      expect(new Set(replies.map(({ revision }) => revision.number))).toEqual(new Set([2, 3, 4, 5, 6, 7, 8, 9]));

      const { revision: baseRevision, draft } = await owner.ok("GET", `${trip}/draft`);
      const rename = (title: string) => {
        const set = { op: "set", table: "stops", id: "idea-0", values: { title }, was: { title: "idea-0" } };
        return owner.send("POST", `${trip}/edits`, editOf(set));
      };
      expect((await rename("京都 \0 🍵")).status).toBe(200);
      expect(await rename("Mine")).toMatchObject({ status: 409, body: { conflicts: [{ theirs: "京都 \0 🍵" }] } });
      expect(await owner.send("PUT", `${trip}/draft`, { baseRevision, draft })).toMatchObject(
        refused(409, "draft-stale"),
      );
      await owner.ok("PUT", `${trip}/draft`, { baseRevision: baseRevision + 1, draft });
      expect((await owner.ok("GET", trip)).trip.plan.stops.map(({ title }) => title)).toContain("idea-0");
    });

    test("a viewer hears of edits and makes none, and their stream ends when they are removed", async () => {
      const trip = await owner.newTrip("Shared");
      const { path } = await owner.ok("POST", `${trip}/invitations`, { role: "viewer" });
      const viewer = await new Client(url).join(path, "viewer@example.com");
      expect((await viewer.ok("GET", "/api/trips")).trips).toMatchObject([{ slug: "shared", role: "viewer" }]);
      expect(await viewer.send("POST", `${trip}/edits`, editOf(addIdea("a")))).toMatchObject(refused(403, "forbidden"));

      const { person } = await viewer.ok("GET", "/api/account");
      const events = await viewer.open("GET", `${trip}/events`);
      await owner.ok("POST", `${trip}/edits`, editOf(addIdea("a")));
      let heard = "";
      for await (const text of events) {
        heard += text;
        if (text.includes('"revision":2')) await owner.ok("DELETE", `${trip}/members/${person.id}`);
      }
      expect(heard).toMatch(/"revision":1.*"revision":2.*event: deleted/s);
    });

    test("a chat client connects, and its proposal waits in the inbox until it is accepted", async () => {
      const trip = await owner.newTrip("Proposed");
      const token = await connectByOAuth(owner);
      const changes = [{ action: "add", type: "place", values: { name: "Old Mill" } }];
      const agent = new Client(url, { authorization: `Bearer ${token}` });
      const proposal = { trip: "proposed", revision: 1, title: "Mill", changes };
      expect(await agent.callTool("file_proposal", proposal)).toContain("Filed as");
      const [{ id }] = (await owner.ok("GET", "/api/inbox")).proposals;
      const accept = acceptAll(await owner.ok("POST", `/api/inbox/${id}/review`, {}));
      await owner.ok("POST", `/api/inbox/${id}/accept`, { requestId: "accept", accept });
      expect((await owner.ok("GET", trip)).trip.plan.places).toMatchObject([{ name: "Old Mill" }]);
      expect((await owner.send("POST", "/api/inbox/a%00b/decline")).status).toBe(404);
    });

    test("a reminder is sent once, though two look for it together", async () => {
      const now = new Date();
      const trip = await owner.newTrip("Soon", now.toISOString().slice(0, 10), "UTC");
      const pin = now.getUTCHours() * 60 + now.getUTCMinutes() + 30;
      const reminder = { op: "add", table: "reminders", record: { id: "r", stopId: "Lunch", minutesBefore: 60 } };
      await owner.ok("POST", `${trip}/edits`, editOf(addIdea("Lunch", { dayId: "day-1", pin }), reminder));
      const phone = await pushEndpoint();
      await owner.ok("POST", "/api/push/subscribe", phone.subscription);
      await Promise.all([remind(), remind()]);
      await expect.poll(() => phone.taken, SLOWLY).toMatchObject([{ title: "Lunch" }]);
    });

    test("a ticket goes with a copy of its trip, and outlives the purge of the original", async () => {
      const [trip, ticket] = [await owner.newTrip("Tickets"), pdf(50_000)];
      await owner.ok("PUT", `${trip}/attachments/ticket-01`, ticket);
      await owner.ok("POST", `${trip}/duplicate`, { title: "Copy" });
      await owner.ok("DELETE", trip);
      await owner.ok("POST", `${trip}/purge`);
      expect(await owner.send("GET", trip)).toMatchObject(refused(404, "no-such-trip"));
      expect((await owner.send("GET", "/api/trips/copy/attachments/ticket-01")).bytes.equals(ticket)).toBe(true);
    });
  });
}
