// Whether an edit that was acknowledged can be lost: to a killed server, or to a full disk.
import { copyFileSync, existsSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { sql } from "kysely";
import { withConnection } from "../src/store/connection.ts";
import { sqlite } from "../src/store/sqlite.ts";
import { pdf } from "../test/pictures.ts";
import { addIdea, Client, editOf, startServer } from "../test/running.ts";
import type { Figure } from "./measure.ts";
import { inFolder } from "./product.ts";

const KILLS = 100;
const WRITERS = 4;

const count = (name: string, value: number, target?: number): Figure => ({ name, value, unit: "", target });

function faultsIn(file: string): Promise<number> {
  return withConnection(sqlite(file).dialect, async (db) => {
    const pages = await sql`select * from pragma_integrity_check where integrity_check != 'ok'`.execute(db);
    return pages.rows.length + (await sql`select * from pragma_foreign_key_check`.execute(db)).rows.length;
  });
}

async function lostOf(client: Client, trip: string, acknowledged: string[]): Promise<string[]> {
  const held = new Set((await client.ok("GET", trip)).trip.plan.stops?.map(({ id }) => id));
  return acknowledged.filter((id) => !held.has(id));
}

async function kills(data: string): Promise<Figure[]> {
  const [acknowledged, lost] = [[] as string[], new Set<string>()];
  let unanswered: string[] = [];
  let [trip, cutShort, wrongRevisions] = ["", 0, 0];
  const edit = (id: string) => ({ ...editOf(addIdea(id)), requestId: id });
  for (let round = 0; round <= KILLS; round++) {
    const server = await startServer(["--data", data]);
    try {
      const client = new Client(server.url);
      trip ||= await client.newTrip("Killed");
      for (const id of await lostOf(client, trip, acknowledged)) lost.add(id);
      // As a browser would, it sends again what was never answered. Each must land once.
      for (const id of unanswered) await client.ok("POST", `${trip}/edits`, edit(id));
      acknowledged.push(...unanswered);
      wrongRevisions = Math.abs((await client.ok("GET", trip)).revision - 1 - acknowledged.length);
      if (round === KILLS) break;

      const write = async (writer: number): Promise<string> => {
        for (let n = 0; ; n++) {
          const id = `${round}-${writer}-${n}`;
          const reply = await client.send("POST", `${trip}/edits`, edit(id)).catch(() => undefined);
          if (reply?.status !== 200) return id;
          acknowledged.push(id);
        }
      };
      const writing = Promise.all(Array.from({ length: WRITERS }, (_, writer) => write(writer)));
      await sleep(30 + ((round * 37) % 100));
      await server.stop("SIGKILL");
      unanswered = await writing;
      cutShort += Number(existsSync(join(data, "wendbook.db-journal")));
    } finally {
      await server.stop("SIGKILL");
    }
  }
  return [
    count(`Edits acknowledged across ${KILLS} kill -9s`, acknowledged.length),
    count("Kills that fell inside a commit", cutShort),
    count("Acknowledged edits lost", lost.size, 0),
    count("Revisions too many or too few", wrongRevisions, 0),
    count("Faults in the database after the kills", await faultsIn(join(data, "wendbook.db")), 0),
  ];
}

/** The server gets a disk of 2 MB that only it can see, half of it taken by a file that is removed later. Linux only. */
async function fullDisk(data: string): Promise<Figure[]> {
  const prepare = 'mount -t tmpfs -o size=3m tmpfs "$0" && head -c 1000000 /dev/zero > "$0/ballast" && exec "$@"';
  const server = await startServer(["--data", data], {}, ["unshare", "-rm", "sh", "-c", prepare, data]);
  try {
    const [client, disk] = [new Client(server.url), `/proc/${server.child.pid}/root${data}`];
    const trip = await client.newTrip("Full");
    const [acknowledged, refusals] = [[] as string[], [] as string[]];
    const add = async (id: string): Promise<void> => {
      const edit = editOf(addIdea(id, { details: `${id}${" A long note.".repeat(700)}` }));
      const { status, body } = await client.send("POST", `${trip}/edits`, edit);
      if (status === 200) acknowledged.push(id);
      else refusals.push(`${status} ${body.error.code}`);
    };
    const size = (): number => statSync(join(disk, "wendbook.db")).size;
    const sizeBefore = size();
    const upload = await client.send("PUT", `${trip}/attachments/${crypto.randomUUID()}`, pdf(3_000_000));
    const leftByUpload = size() - sizeBefore;
    for (let n = 0; refusals.length < 20; n++) await add(`before-${n}`);
    const lostWhileFull = await lostOf(client, trip, acknowledged);
    rmSync(join(disk, "ballast"));
    for (let n = 0; n < 10; n++) await add(`after-${n}`);

    // The file is read by another server, so that nothing is answered from memory.
    copyFileSync(join(disk, "wendbook.db"), join(data, "wendbook.db"));
    const second = await startServer(["--data", data]);
    const lost = await lostOf(new Client(second.url), trip, acknowledged).finally(() => second.stop());
    return [
      count("Uploads too large for the disk that did not get 503", Number(upload.status !== 503), 0),
      count("Bytes that the refused upload left behind", leftByUpload, 0),
      count("Edits taken before the disk filled", acknowledged.filter((id) => id.startsWith("before")).length),
      count("Refusals that were not 503 disk-full", refusals.filter((said) => said !== "503 disk-full").length, 0),
      count("Edits refused once there was room again", refusals.length - 20, 0),
      count("Acknowledged edits lost to the full disk", lostWhileFull.length + lost.length, 0),
      count("Faults in the database after the full disk", await faultsIn(join(data, "wendbook.db")), 0),
    ];
  } finally {
    await server.stop("SIGKILL");
  }
}

export const killed = (): Promise<Figure[]> => inFolder(kills);
export const diskFull = (): Promise<Figure[]> => inFolder(fullDisk);
