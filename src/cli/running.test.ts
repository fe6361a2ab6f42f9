// What whoever runs a server meets: backups, several servers, a lost database, the log and stopping.
import { once } from "node:events";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";
import { join } from "node:path";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { describe, expect, onTestFinished, test } from "vitest";
import { add, connectAgent } from "../../test/agent.ts";
import { emptyPostgres, POSTGRES, tempFolder } from "../../test/databases.ts";
import { addIdea, Client, command, editOf, PUBLIC_URL, startServer } from "../../test/running.ts";
import { openTab } from "../../test/tab.ts";

const SLOWLY = { timeout: 30_000 };

async function serve(flags: string[], env = {}) {
  const server = await startServer(flags, env);
  onTestFinished(async () => void (await server.stop("SIGKILL")));
  return { ...server, client: new Client(server.url) };
}

async function tabOn(client: Client, trip: string) {
  const tab = await openTab(client, trip);
  onTestFinished(() => tab.close());
  return {
    add: (id: string) => tab.edit({ operations: [addIdea(id)] }),
    ideas: () => [...tab.getState().trip.plan.stops.keys()].sort(),
    save: () => tab.getState().save,
  };
}

test("a backup is made and restored under a running server, and an open tab follows", async () => {
  const [data, file] = [tempFolder(), join(tempFolder(), "all.wendbook-backup")];
  expect(command("backup", file, "--data", data).error.code).toBe("nothing-to-back-up");
  const { client } = await serve(["--data", data]);
  const trip = await client.newTrip("Kyoto");
  await client.ok("POST", `${trip}/edits`, editOf(addIdea("before")));
  expect(command("backup", file, "--data", data)).toMatchObject({ path: file, trips: 1 });
  expect(command("backup", join(data, "wendbook.db"), "--data", data).error.code).toBe("backup-in-the-way");
  await client.ok("POST", `${trip}/edits`, editOf(addIdea("after")));

  const tab = await tabOn(client, trip);
  const { previous } = command("restore-backup", file, "--data", data);
  await expect.poll(tab.ideas, SLOWLY).toEqual(["before"]);
  command("restore-backup", previous, "--data", data);
  await expect.poll(tab.ideas, SLOWLY).toEqual(["after", "before"]);

  const elsewhere = join(tempFolder(), "new");
  writeFileSync(`${file}.cut`, readFileSync(file).subarray(0, -20));
  expect(command("restore-backup", `${file}.cut`, "--data", elsewhere).error.code).toBe("backup-damaged");
  expect(existsSync(elsewhere)).toBe(false);

  const broken = tempFolder();
  writeFileSync(join(broken, "wendbook.db"), "Dear diary, ".repeat(100));
  expect(readFileSync(command("restore-backup", file, "--data", broken).previous, "utf8")).toMatch(/^Dear diary/);
  expect(command("list", "--data", broken).trips).toMatchObject([{ slug: "kyoto", revision: 2 }]);
});

test("a server that is told to stop finishes what is under way, and its log is JSON without secrets", async () => {
  const flags = ["--data", tempFolder(), "--public-url", PUBLIC_URL];
  const { client, url, setupUrl, log, stop } = await serve(flags, { WENDBOOK_LOG: "info" });
  const trip = await (await client.join(setupUrl)).newTrip("Honeymoon");
  const headers = { ...client.headers, "content-type": "application/json", expect: "100-continue" };
  const slow = request(`${url}${trip}/edits?key=hush`, { method: "POST", headers });
  await once(slow, "continue");
  const stopped = stop("SIGTERM");
  await expect.poll(() => log.join(), SLOWLY).toContain("stopping");
  const [response] = await once(slow.end(JSON.stringify(editOf(addIdea("last")))), "response");
  expect([response.resume().statusCode, await stopped]).toEqual([200, 0]);

  expect(log.map((line) => JSON.parse(line)).slice(-3)).toMatchObject([
    { level: "info", event: "stopping", time: expect.stringMatching(/Z$/) },
    { event: "request", method: "POST", route: "/api/trips/:slug/edits", status: 200, ms: expect.any(Number) },
    { event: "stopped" },
  ]);
  expect(log.join()).not.toMatch(new RegExp(`honeymoon|hush|${setupUrl.split("#")[1]}`, "i"));
});

describe.skipIf(!POSTGRES)("on PostgreSQL", () => {
  /** A way to the database that can be cut. */
  async function cableTo(database: string) {
    const [target, sockets] = [new URL(database), new Set<Socket>()];
    const cable = {
      url: new URL(database),
      isCut: false,
      /** Cuts it once a revision has reached the database, and before the answer is back. */
      cutsAtNextEdit: false,
      cut() {
        cable.isCut = true;
        for (const socket of sockets) socket.destroy();
      },
    };
    const proxy = createServer((near) => {
      if (cable.isCut) return void near.destroy();
      const far = connect(Number(target.port), target.hostname);
      for (const socket of [near, far]) sockets.add(socket.on("error", () => undefined));
      let isLast = false;
      near.on("data", (bytes) => {
        isLast ||= cable.cutsAtNextEdit && bytes.includes('insert into "revisions"');
      });
      near.pipe(far).on("data", (bytes) => (isLast ? cable.cut() : near.write(bytes)));
      far.on("end", () => near.end());
    });
    await once(proxy.listen(0, "127.0.0.1"), "listening");
    onTestFinished(() => void proxy.close());
    cable.url.port = String((proxy.address() as AddressInfo).port);
    return cable;
  }

  test("two servers share sign-in and edits; one that loses the database says 503, and then catches up", async () => {
    const database = await emptyPostgres();
    const cable = await cableTo(database);
    const on = (url: string) => serve(["--database", url, "--public-url", PUBLIC_URL]);
    const [near, far] = await Promise.all([on(database), on(cable.url.href)]);
    const trip = await (await near.client.join(far.setupUrl)).newTrip("Kyoto");
    const abroad = new Client(far.url, near.client.headers);
    const [here, there] = [await tabOn(near.client, trip), await tabOn(abroad, trip)];
    here.add("a");
    await expect.poll(there.ideas, SLOWLY).toEqual(["a"]);

    cable.cutsAtNextEdit = true;
    there.add("b");
    await expect.poll(there.save, SLOWLY).toBe("failed");
    there.add("c");
    here.add("d");
    const { status, body } = await abroad.send("GET", trip);
    expect([status, body.error.code]).toEqual([503, "database-unreachable"]);
    await expect.poll(here.ideas, SLOWLY).toEqual(["a", "b", "d"]);

    Object.assign(cable, { isCut: false, cutsAtNextEdit: false });
    for (const tab of [here, there]) await expect.poll(tab.ideas, SLOWLY).toEqual(["a", "b", "c", "d"]);
    await expect.poll(there.save, SLOWLY).toBe("saved");
    expect((await abroad.ok("GET", trip)).revision).toBe(5);
    expect(far.log.map((line) => JSON.parse(line))).toContainEqual(expect.objectContaining({ event: "unavailable" }));
    expect(await far.stop()).toBe(0);
  });

  test("a wrong address is explained, without its password", async () => {
    const cable = await cableTo(POSTGRES);
    const wrong = (parts: Partial<URL>) => Object.assign(new URL(POSTGRES), parts).href;
    for (const [url, code] of [
      [wrong({ password: "hush-hush" }), "database-refused"],
      [wrong({ pathname: "/missing" }), "database-missing"],
      [cable.url.href.replace("postgres:", "mysql:"), "database-address"],
    ]) {
      const { error } = command("list", "--database", url);
      expect(error.code).toBe(code);
      expect(JSON.stringify(error)).not.toContain(new URL(url).password);
    }
  });
});

test("days are planned by the server's worker thread, and by the command", async () => {
  const data = tempFolder();
  const { client } = await serve(["--data", data]);
  const trip = await client.newTrip("Kyoto");
  const temple = { id: "t", rank: 0, name: "Temple", kind: "activity", latitude: 35, longitude: 135.7 };
  await client.ok("POST", `${trip}/edits`, editOf({ op: "add", table: "places", record: temple }, addIdea("Nap")));
  const request = { from: "2027-04-06" };
  const leftOut = [{ name: "Nap", reason: "unlocated" }];
  expect(await client.ok("POST", `${trip}/day-plans`, request)).toMatchObject({
    changes: [{ selected: true }],
    leftOut,
  });
  expect(command("plan", "kyoto", "--data", data)).toMatchObject({ applied: false, leftOut });
  expect(command("plan", "kyoto", "--yes", "--data", data)).toMatchObject({ applied: true, revision: 3 });
  expect((await client.ok("POST", `${trip}/day-plans`, request)).changes).toEqual([]);
});

test("a long day is put in order for an agent by the server's worker thread", async () => {
  const { client, url } = await serve(["--data", tempFolder()]);
  await client.newTrip("Kyoto");
  const agent = await connectAgent(new StreamableHTTPClientTransport(new URL("/mcp", url)));
  const day = "2027-04-06";
  const changes = [1, 12, 2, 11, 3, 10, 4, 9, 5, 8, 6, 7].map((n) =>
    add("stop", { day, duration: 10, place: { name: `Shop ${n}`, latitude: 35, longitude: 135 + n / 200 } }),
  );
  expect(await agent.call("best_order", { trip: "kyoto", day, changes })).toMatch(/^Reorder .*"action":"move"/s);
});
