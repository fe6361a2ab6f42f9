// Loopback addresses stand in for the home network.
import { once } from "node:events";
import { createServer, get, type IncomingMessage } from "node:http";
import { expect, onTestFinished, test } from "vitest";
import { accountOf } from "../../server/accounts/testing.ts";
import { createApp } from "../../server/app.ts";
import { createLog } from "../../server/log.ts";
import { contextWithTrip } from "../../service/testing.ts";
import { HomeNetwork } from "./home-network.ts";
import { drain, listen } from "./listen.ts";
import { homeAddressesFrom } from "./network.ts";

async function computer(addresses = ["127.0.0.1"], port = 0) {
  const context = await contextWithTrip();
  const log = createLog("error", (line) => expect.soft(line).toBeUndefined());
  const home = new HomeNetwork(context, { addresses: () => [...addresses], port, log });
  context.homeNetwork = home;
  onTestFinished(() => home.followUntil(AbortSignal.abort()));
  const app = createApp(context, { log: log.failure });
  const headers = { "content-type": "application/json", cookie: "" };
  const send = async (method: string, path: string, body?: unknown, more = {}) => {
    const response = await app.request(path, { method, body: JSON.stringify(body), headers: { ...headers, ...more } });
    headers.cookie ||= response.headers.getSetCookie()[0]?.split(";")[0] ?? "";
    return response.ok ? "ok" : ((await response.json()) as { error: { code: string } }).error.code;
  };
  const createAccount = (more = {}) => send("POST", "/api/account", accountOf("owner"), more);
  const turn = (on: boolean, more = {}) => send("PUT", "/api/home-network", { on }, more);
  return { context, home, headers, send, createAccount, turn };
}

async function statusAt(url: string, headers = {}) {
  const [response] = (await once(get(url, { headers, agent: false }), "response")) as [IncomingMessage];
  response.resume();
  return response.statusCode;
}

test("nothing listens until there is an account and its owner switches access on", async () => {
  const { context, home, createAccount, turn, send } = await computer();
  expect(await turn(true)).toBe("home-network-account");
  await context.store.homeNetwork.set(true);
  await home.refresh();
  expect(home.origins()).toEqual([]);
  await context.store.homeNetwork.set(false);

  expect(await createAccount({ origin: "https://other.example" })).toBe("foreign-origin");
  expect(await createAccount({ host: "other.example" })).toBe("foreign-host");
  expect(await createAccount({ "x-forwarded-for": "192.0.2.1" })).toBe("foreign-host");
  expect(await send("POST", "/api/account", { ...accountOf("owner"), password: "short" })).toBe("password-length");
  expect([await createAccount(), await createAccount()]).toEqual(["ok", "has-accounts"]);
  expect(await turn(true, { cookie: "" })).toBe("signed-out");
  expect(await turn(true, { origin: "https://other.example" })).toBe("foreign-origin");
  await home.refresh();
  expect(home.origins()).toEqual([]);
  expect([await turn(true), home.origins().length]).toEqual(["ok", 1]);
});

test("a phone needs sign-in and the server's own address, and can switch access off", async () => {
  const { home, headers, createAccount, turn } = await computer();
  await createAccount();
  await turn(true);
  const [origin] = home.origins();
  const trip = `${origin}/api/trips/kyoto`;
  expect([await statusAt(trip), await statusAt(trip, headers)]).toEqual([401, 200]);
  expect(await statusAt(trip, { ...headers, host: "other.example" })).toBe(403);
  expect(await statusAt(trip, { ...headers, origin: "http://other.example" })).toBe(403);

  const events = await fetch(`${trip}/events`, { headers });
  const off = await fetch(`${origin}/api/home-network`, { method: "PUT", headers, body: '{"on":false}' });
  expect([events.status, off.status, home.origins()]).toEqual([200, 204, []]);
  await events.text();
  await expect(statusAt(trip)).rejects.toThrow("ECONNREFUSED");
});

test("it stays off without a network or a free port, and follows the network once it is on", async () => {
  const other = createServer();
  const { port } = new URL(await listen(other, "127.0.0.1", 0));
  const addresses: string[] = [];
  const { context, home, createAccount, turn } = await computer(addresses, Number(port));
  await createAccount();
  expect(await turn(true)).toBe("home-network-missing");
  addresses.push("127.0.0.1");
  expect([await turn(true), await context.store.homeNetwork.isOn()]).toEqual(["port-in-use", false]);
  await drain(other);
  expect(await turn(true)).toBe("ok");

  addresses.pop();
  await home.refresh();
  expect(home.origins()).toEqual([]);
  addresses.push("127.0.0.1");
  await home.refresh();
  expect(home.origins()).toEqual([`http://127.0.0.1:${port}`]);
});

test("only private addresses are chosen, unless the setting lists others", () => {
  const available = () => ["192.168.1.4", "203.0.113.7", "172.32.0.1", "172.20.0.2", "100.64.0.1", "10.0.0.9"];
  expect(homeAddressesFrom("", available)?.()).toEqual(["192.168.1.4", "172.20.0.2", "10.0.0.9"]);
  expect(homeAddressesFrom("100.64.0.1, 10.0.0.9", available)?.()).toEqual(["100.64.0.1", "10.0.0.9"]);
  expect(homeAddressesFrom("off", available)).toBeUndefined();
  for (const bad of ["0.0.0.0", "on"]) expect(() => homeAddressesFrom(bad, available)).toThrow("home-network-setting");
});
