import { createHash } from "node:crypto";
import { auth, type OAuthClientProvider, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { describe, expect, test, vi } from "vitest";
import { add, connectAgent } from "../../../test/agent.ts";
import { emptyContext } from "../../service/testing.ts";
import { createApp } from "../app.ts";
import { ORIGIN, type OwnedSite, ownedSite, refused, type Site, TRIP } from "./testing.ts";

const MCP = `${ORIGIN}/mcp`;
const BACK = "https://chat.example/callback";
const VERIFIER = "v".repeat(43);
const MINUTE = 60_000;

function agentWith(site: Site, token: string) {
  const browser = site.visitor({ authorization: `Bearer ${token}` });
  const fetch = (url: string | URL, init?: RequestInit) => browser.fetch(String(url), init);
  return connectAgent(new StreamableHTTPClientTransport(new URL(MCP), { fetch }));
}

const isLetIn = async (site: Site, token: string) =>
  (await site.visitor({ authorization: `Bearer ${token}` }).send("POST", "/mcp", {})).status !== 401;

describe("a token", () => {
  const proposal = { trip: "kyoto", revision: 1, title: "Tea", changes: [add("stop", { title: "Tea" })] };

  test("for one trip sees no other, proposes under its name, and can be revoked", async () => {
    const site = await ownedSite();
    const { owner } = site;
    await owner.ok("POST", "/api/trips", { title: "Nara", zone: "Asia/Tokyo" });
    const { id, token } = await owner.ok("POST", "/api/agents", { name: "Assistant", trip: "kyoto" });
    const agent = await agentWith(site, token);
    expect(await agent.call("list_trips")).toMatch(/^(?!.*nara).*kyoto/s);
    expect(await agent.refused("read_outline", { trip: "nara" })).toContain("list_trips");
    const newTrip = { title: "Osaka", zone: "Asia/Tokyo" };
    expect(await agent.refused("file_proposal", { title: "Osaka", newTrip, changes: proposal.changes })).toContain(
      "permission",
    );

    await agent.call("file_proposal", proposal);
    const author = { id: "local", kind: "agent", name: "Assistant", for: "owner" };
    expect((await owner.ok("GET", "/api/inbox")).proposals.map((one: { author: object }) => one.author)).toEqual([
      author,
    ]);
    const [listed] = (await owner.ok("GET", "/api/agents")).agents;
    expect(listed).toEqual({
      id,
      kind: "token",
      name: "Assistant",
      trip: "kyoto",
      createdAt: expect.any(String),
      usedAt: expect.any(String),
    });
    expect((await site.visitor().send("POST", `/mcp?access_token=${token}`, {})).status).toBe(401);
    expect((await owner.send("POST", "/mcp", {})).status).toBe(401);
    await owner.ok("DELETE", `/api/agents/${id}`);
    expect(await isLetIn(site, token)).toBe(false);
  });

  test("may do no more than its person may do now", async () => {
    const site = await ownedSite();
    const guest = await site.join(await site.invite("editor"), "guest");
    const agent = await agentWith(site, (await guest.ok("POST", "/api/agents", { name: "Assistant" })).token);
    await agent.call("file_proposal", proposal);
    for (const member of [guest, site.owner]) {
      expect((await member.ok("GET", "/api/inbox")).proposals).toMatchObject([
        { trip: "kyoto", author: { for: "guest" } },
      ]);
    }
    await site.owner.ok("PUT", `${TRIP}/members/${(await guest.ok("GET", "/api/account")).person.id}`, {
      role: "viewer",
    });
    expect(await agent.call("read_outline", { trip: "kyoto" })).toContain("Kyoto");
    expect(await agent.refused("file_proposal", { ...proposal, title: "More tea" })).toContain("permission");
    expect((await guest.ok("GET", "/api/inbox")).proposals).toEqual([]);
  });
});

describe("a client on another origin", () => {
  const foreign = { origin: "https://chat.example", "sec-fetch-site": "cross-site" };
  const list = { jsonrpc: "2.0", id: 1, method: "tools/list" };
  const JOURNAL = "/api/travel/actuals?tripId=kyoto";
  const entry = { dayIndex: 0, entry: { time: "2027-04-06T12:00", kind: "note", title: "Tea" } };

  test("can discover OAuth and use a token", async () => {
    const site = await ownedSite();
    const { token } = await site.owner.ok("POST", "/api/agents", { name: "Chat" });
    const [stranger, bearer] = [site.visitor(foreign), site.visitor({ ...foreign, authorization: `Bearer ${token}` })];
    const preflight = { "access-control-request-method": "POST", "access-control-request-headers": "authorization" };
    const replies = [
      await stranger.send("OPTIONS", "/mcp", undefined, preflight),
      await stranger.send("OPTIONS", JOURNAL, undefined, preflight),
      await stranger.send("POST", "/mcp", list),
      await stranger.send("GET", "/.well-known/oauth-protected-resource/mcp"),
      await stranger.send("GET", "/.well-known/oauth-authorization-server"),
      await stranger.send("POST", "/oauth/register", { redirect_uris: [BACK] }),
      await stranger.send("POST", "/oauth/token"),
      await bearer.send("POST", "/mcp", list),
      await bearer.send("POST", JOURNAL, entry),
      await bearer.send("POST", JOURNAL, {}),
    ];
    expect(replies.map(({ status }) => status)).toEqual([204, 204, 401, 200, 200, 201, 400, 200, 201, 400]);
    for (const { headers } of replies) {
      expect(headers.get("access-control-allow-origin")).toBe("*");
      expect(headers.has("access-control-allow-credentials")).toBe(false);
    }
    expect(replies[0]?.headers.get("access-control-allow-headers")).toBe("authorization");
    expect(replies[2]?.headers.get("access-control-expose-headers")).toBe("WWW-Authenticate");
  });

  test("gets nothing with a cookie, even beside a token", async () => {
    const { owner } = await ownedSite();
    const withToken = { ...foreign, authorization: "Bearer wb_unknown" };
    for (const reply of [
      await owner.send("POST", JOURNAL, entry, foreign),
      await owner.send("POST", JOURNAL, entry, { ...foreign, authorization: "Bearer" }),
      await owner.send("GET", TRIP, undefined, withToken),
      await owner.send("POST", "/api/consent/answer", { query: "", allow: true }, withToken),
    ]) {
      expect(reply).toMatchObject(refused(403, "foreign-origin"));
      expect(reply.headers.has("access-control-allow-origin")).toBe(false);
    }
    expect((await owner.send("POST", JOURNAL, entry, withToken)).status).toBe(401);
    expect((await owner.send("POST", "/mcp", list, foreign)).status).toBe(401);
  });

  test.each(["OPTIONS", "POST"])("is refused %s by a server without sign-in", async (method) => {
    const app = createApp(await emptyContext(), { log: () => undefined });
    const reply = await app.request("/mcp", { method, headers: { ...foreign, authorization: "Bearer wb_any" } });
    expect([reply.status, reply.headers.has("access-control-allow-origin")]).toEqual([403, false]);
  });
});

test.each([
  ["application/json", "application/json"],
  ["*/*", "application/json"],
  [undefined, "application/json"],
  ["text/event-stream", "text/event-stream"],
])("MCP answers a client that accepts %s with %s", async (accept, type) => {
  const app = createApp(await emptyContext(), { log: () => undefined });
  const body = JSON.stringify({ jsonrpc: "2.0", id: 1, method: "tools/list" });
  const headers = { "content-type": "application/json", ...(accept && { accept }) };
  const reply = await app.request("/mcp", { method: "POST", headers, body });
  expect([reply.status, reply.headers.get("content-type")]).toEqual([200, type]);
  expect(await reply.text()).toContain("file_proposal");
});

describe("OAuth", () => {
  function queryOf(client: string, more: Record<string, string> = {}): string {
    const code_challenge = createHash("sha256").update(VERIFIER).digest("base64url");
    const pkce = { code_challenge, code_challenge_method: "S256" };
    return String(
      new URLSearchParams({ response_type: "code", client_id: client, redirect_uri: BACK, ...pkce, ...more }),
    );
  }
  const register = async (site: Site, redirect = BACK) =>
    site.visitor().send("POST", "/oauth/register", { client_name: "Chat", redirect_uris: [redirect] });
  async function post(site: Site, path: string, form: Record<string, string>) {
    const text = await (await site.visitor().fetch(path, { method: "POST", body: new URLSearchParams(form) })).text();
    return text && JSON.parse(text);
  }
  async function allowed(site: OwnedSite) {
    const client_id = (await register(site)).body.client_id;
    const { redirect } = await site.owner.ok("POST", "/api/consent/answer", { query: queryOf(client_id), allow: true });
    const code = new URL(redirect).searchParams.get("code") ?? "";
    const redeem = (more = {}) =>
      post(site, "/oauth/token", {
        grant_type: "authorization_code",
        client_id,
        code,
        code_verifier: VERIFIER,
        ...more,
      });
    const refresh = (refresh_token: string, more = {}) =>
      post(site, "/oauth/token", { grant_type: "refresh_token", client_id, refresh_token, ...more });
    return { code, redeem, refresh };
  }

  test.each(["registers itself", "has a metadata document"])(
    "connects the MCP library's own client when it %s",
    async (way) => {
      const clientMetadata = { client_name: "Chat", redirect_uris: [BACK] };
      const clientMetadataUrl = way === "registers itself" ? undefined : "https://chat.example/client.json";
      const site = await ownedSite({ fetchPublic: async (client_id) => ({ ...clientMetadata, client_id }) });
      const challenge = (await site.visitor().send("POST", "/mcp", {})).headers.get("www-authenticate");
      expect(challenge).toBe(`Bearer resource_metadata="${ORIGIN}/.well-known/oauth-protected-resource/mcp"`);

      const kept = new Map();
      const keep = (key: string) => (value: unknown) => void kept.set(key, value);
      const provider: OAuthClientProvider = {
        ...{
          redirectUrl: BACK,
          clientMetadata,
          clientMetadataUrl,
          state: () => "a b&c",
          redirectToAuthorization: keep("url"),
        },
        ...{ clientInformation: () => kept.get("client"), saveClientInformation: keep("client") },
        ...{ tokens: () => kept.get("tokens"), saveTokens: keep("tokens") },
        ...{ codeVerifier: () => kept.get("verifier"), saveCodeVerifier: keep("verifier") },
        ...{ discoveryState: () => kept.get("discovery"), saveDiscoveryState: keep("discovery") },
      };
      const options = {
        serverUrl: MCP,
        fetchFn: (url: string | URL, init?: RequestInit) => site.visitor().fetch(String(url), init),
      };
      expect(await auth(provider, options)).toBe("REDIRECT");
      const query = kept.get("url").search;
      expect(await site.owner.ok("POST", "/api/consent", { query })).toEqual({
        name: "Chat",
        returnsTo: "chat.example",
        publisher: clientMetadataUrl && "chat.example",
      });
      const { redirect } = await site.owner.ok("POST", "/api/consent/answer", { query, allow: true, trip: "kyoto" });
      const { code, iss, state } = Object.fromEntries(new URL(redirect).searchParams);
      expect(state).toBe("a b&c");
      expect(await auth(provider, { ...options, authorizationCode: code, iss })).toBe("AUTHORIZED");
      const first = kept.get("tokens").access_token;
      expect(await (await agentWith(site, first)).call("list_trips")).toContain("kyoto");

      site.wait(61 * MINUTE);
      expect(await auth(provider, options)).toBe("AUTHORIZED");
      const second = kept.get("tokens").access_token;
      expect([await isLetIn(site, first), await isLetIn(site, second)]).toEqual([false, true]);
      const { agents } = await site.owner.ok("GET", "/api/agents");
      expect(agents).toMatchObject([{ kind: "connection", name: "Chat", trip: "kyoto" }]);
      await site.owner.ok("DELETE", `/api/agents/${agents[0].id}`);
      expect(await isLetIn(site, second)).toBe(false);
    },
  );

  test("gives tokens once, for /mcp, to the client that asked, and ends a connection whose secret is replayed", async () => {
    const site = await ownedSite();
    const { redeem, refresh } = await allowed(site);
    for (const wrong of [{ code_verifier: "x" }, { client_id: "other" }, { redirect_uri: `${BACK}/other` }]) {
      expect((await redeem(wrong)).error).toBe("invalid_grant");
    }
    expect((await redeem({ resource: "https://other.example/mcp" })).error).toBe("invalid_target");
    const first = await redeem();
    expect([(await redeem()).error, await isLetIn(site, first.refresh_token)]).toEqual(["invalid_grant", false]);
    const second = await refresh(first.refresh_token);
    expect(await isLetIn(site, second.access_token)).toBe(true);
    site.wait(2 * MINUTE);
    expect((await refresh(first.refresh_token)).error).toBe("invalid_grant");
    expect(await isLetIn(site, second.access_token)).toBe(false);

    const leaving = await (await allowed(site)).redeem();
    const elsewhere = site.visitor({ authorization: `Bearer ${leaving.access_token}` });
    expect((await elsewhere.send("POST", "/api/travel/actuals?tripId=kyoto", {})).status).toBe(401);
    await post(site, "/oauth/revoke", { token: leaving.refresh_token });
    expect(await isLetIn(site, leaving.access_token)).toBe(false);
    const slow = await allowed(site);
    site.wait(6 * MINUTE);
    expect((await slow.redeem()).error).toBe("invalid_grant");
  });

  test("answers a refresh that is repeated within a minute, and whichever reply is kept goes on working", async () => {
    const site = await ownedSite();
    const { code, redeem, refresh } = await allowed(site);
    const { refresh_token: first } = await redeem();
    const replies = await Promise.all([refresh(first), refresh(first), refresh(first)]);
    site.wait(MINUTE / 2);
    replies.push(await refresh(first));
    for (const reply of replies) expect(await isLetIn(site, reply.access_token)).toBe(true);
    expect(new Set(replies.map((reply) => reply.refresh_token)).size).toBe(1);
    expect((await refresh(first, { client_id: "other" })).error).toBe("invalid_grant");
    expect((await refresh(code)).error).toBe("invalid_grant");

    const third = await refresh(replies[0].refresh_token);
    expect((await refresh(first)).refresh_token).toBe(third.refresh_token);
    site.wait(120 * MINUTE);
    expect(await isLetIn(site, (await refresh(third.refresh_token)).access_token)).toBe(true);
  });

  test("counts that minute from the first use, and does not revive a revoked connection", async () => {
    const site = await ownedSite();
    const { redeem, refresh } = await allowed(site);
    const { refresh_token: first } = await redeem();
    await refresh(first);
    site.wait(MINUTE - 1);
    const repeat = await refresh(first);
    expect(await isLetIn(site, repeat.access_token)).toBe(true);
    site.wait(1);
    expect((await refresh(first)).error).toBe("invalid_grant");
    expect(await isLetIn(site, repeat.access_token)).toBe(false);
    expect((await refresh(repeat.refresh_token)).error).toBe("invalid_grant");

    const other = await allowed(site);
    const { refresh_token } = await other.redeem();
    await post(site, "/oauth/revoke", { token: (await other.refresh(refresh_token)).access_token });
    expect((await other.refresh(refresh_token)).error).toBe("invalid_grant");
  });

  test("explains a faulty request instead of redirecting, and tells a client that it was refused", async () => {
    const site = await ownedSite();
    const answer = (query: string) => site.owner.send("POST", "/api/consent/answer", { query, allow: false });
    const client = (await register(site)).body.client_id;
    expect(await answer(queryOf("unknown"))).toMatchObject(refused(422, "oauth-client"));
    expect(await answer(queryOf(client, { redirect_uri: `${BACK}x` }))).toMatchObject(refused(422, "oauth-redirect"));
    expect(await answer(queryOf(client, { code_challenge_method: "plain" }))).toMatchObject(
      refused(422, "oauth-request"),
    );
    expect(await answer(queryOf(client, { resource: ORIGIN }))).toMatchObject(refused(422, "oauth-resource"));
    expect((await answer(queryOf(client))).body.redirect).toBe(
      `${BACK}?error=access_denied&iss=${encodeURIComponent(ORIGIN)}`,
    );

    const local = (await register(site, "http://127.0.0.1/back")).body.client_id;
    expect((await answer(queryOf(local, { redirect_uri: "http://127.0.0.1:50123/back" }))).status).toBe(200);
    for (const bad of ["javascript:alert(1)", "http://chat.example/back", `${BACK}#x`]) {
      expect((await register(site, bad)).body.error).toBe("invalid_client_metadata");
    }
  });

  test("never asks for a metadata document at a private address, and takes only one that names itself", async () => {
    const fetchPublic = vi.fn(async () => ({ client_id: "https://other.example/", redirect_uris: [BACK] }));
    const { owner } = await ownedSite({ fetchPublic });
    const look = (client: string) => owner.send("POST", "/api/consent", { query: queryOf(client) });
    for (const host of [
      "http://chat.example",
      "https://localhost",
      "https://127.0.0.1",
      "https://0x7f.1",
      "https://[::1]",
    ]) {
      expect(await look(`${host}/client.json`)).toMatchObject(refused(422, "oauth-private"));
    }
    expect(fetchPublic).not.toHaveBeenCalled();
    expect(await look("https://chat.example/client.json")).toMatchObject(refused(422, "oauth-metadata"));
  });
});
