import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { tempFolder } from "../../../test/databases.ts";
import { addIdea, Client, command, editOf, startServer } from "../../../test/running.ts";
import { LIMITS } from "../../trip/limits.ts";

async function serve() {
  const { url, stop } = await startServer(["--data", tempFolder()]);
  onTestFinished(async () => void (await stop("SIGKILL")));
  return new Client(url);
}

test("a trip stops growing while its export can still be imported, by the app and the command line", async () => {
  const client = await serve();
  const trip = await client.newTrip("Ride");
  const route = Array.from({ length: 60_000 }, (_, i) => [35 + i / 2 ** 10 / 1e3, 135]);
  const add = (id: string, fields: object) => client.send("POST", `${trip}/edits`, editOf(addIdea(id, fields)));
  const words = (mebibytes: number) => ({ details: "京".repeat((mebibytes * 2 ** 20) / 3) });
  expect([(await add("track", { kind: "travel", route })).status, (await add("long", words(17))).status]).toEqual([
    200, 200,
  ]);
  expect((await add("more", words(3))).body.error.code).toBe("trip-too-large");
  expect((await add("short", words(0.1))).status).toBe(200);

  const { bytes } = await client.send("GET", `${trip}/export?format=wendbook`);
  expect(bytes.length).toBeGreaterThan(0.9 * LIMITS.bytes);
  expect(await (await serve()).import(String(bytes))).toMatchObject({ slug: "ride" });
  const file = join(tempFolder(), "ride.wendbook");
  writeFileSync(file, bytes);
  expect(command("import", file, "--yes", "--data", tempFolder()).applied).toBeTruthy();
}, 120_000);
