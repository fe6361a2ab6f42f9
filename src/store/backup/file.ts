// The backup file: lines of JSON, gzipped. A header; for each table, its columns and then its rows; and a checksum.
import { createHash } from "node:crypto";
import { createReadStream, createWriteStream } from "node:fs";
import { open, rename, rm } from "node:fs/promises";
import { pipeline as pipe, type Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { constants, createGunzip, createGzip, gunzipSync } from "node:zlib";
import * as z from "zod";
import { message, Refusal } from "../../trip/message.ts";
import { BATCH_ROWS, type RowBatch, type SqlValue } from "./tables.ts";

export const FILE_VERSION = 1;
const OPENING = '{"format":"wendbook-backup",';
const LONGEST_LINE = 64 * 2 ** 20;

const header = z.object({
  /** The version of the file format. */
  version: z.int().min(1),
  /** The number of migrations applied to the database. */
  schema: z.int().min(1),
  /** The `DATA_VERSION` of its newest records. */
  records: z.int().min(1),
  release: z.string(),
  createdAt: z.iso.datetime(),
});
export type BackupHeader = z.infer<typeof header>;

const bytes = z.object({ base64: z.string() }).transform(({ base64 }) => Buffer.from(base64, "base64"));
const entry = z.union([
  z.array(z.union([z.string(), z.number(), z.null(), bytes])),
  z.object({ table: z.string(), columns: z.array(z.string()) }),
  z.object({ sha256: z.string() }),
]);

export const refusalOfBackup = (why: "damaged" | "newer" | "foreign", path: string): Refusal =>
  new Refusal(message(`error.backup-${why}`, { path }));

const encodeValue = (value: SqlValue): unknown =>
  value instanceof Uint8Array ? { base64: Buffer.from(value).toString("base64") } : value;

async function* textOf(about: BackupHeader, batches: AsyncIterable<RowBatch>): AsyncGenerator<string> {
  const hash = createHash("sha256");
  const line = (value: unknown): string => {
    const text = `${JSON.stringify(value)}\n`;
    hash.update(text);
    return text;
  };
  yield line({ format: "wendbook-backup", ...about });
  let current: string | undefined;
  for await (const { table, columns, rows } of batches) {
    if (table !== current) yield line({ table, columns });
    current = table;
    yield rows.map((row) => line(row.map(encodeValue))).join("");
  }
  yield line({ sha256: hash.copy().digest("hex") });
}

/** Writes atomically, readable only by the owner. `beforeReplacing` may throw to cancel. */
export async function writeBackup(
  path: string,
  about: BackupHeader,
  batches: AsyncIterable<RowBatch>,
  beforeReplacing: () => Promise<void>,
): Promise<void> {
  const partial = `${path}.${process.pid}.partial`;
  try {
    await pipeline(textOf(about, batches), createGzip(), createWriteStream(partial, { mode: 0o600, flush: true }));
    await beforeReplacing();
    await rename(partial, path);
  } catch (error) {
    await rm(partial, { force: true }).catch(() => undefined);
    throw error;
  }
}

const isGzip = (bytes: Buffer): boolean => bytes.toString("hex", 0, 2) === "1f8b";

/** Checks only the start of the file, so a damaged backup also matches. */
export function startsAsBackup(bytes: Buffer): boolean {
  try {
    const start = isGzip(bytes) ? gunzipSync(bytes.subarray(0, 512), { finishFlush: constants.Z_SYNC_FLUSH }) : bytes;
    return start.toString().startsWith(OPENING);
  } catch {
    return false;
  }
}

/** Some browsers and archivers unpack a gzipped file unasked, so it is read either way. */
async function contentOf(path: string): Promise<Readable> {
  const file = await open(path);
  const { buffer } = await file.read(Buffer.alloc(2), 0, 2, 0).finally(() => file.close());
  const stream = createReadStream(path);
  return isGzip(buffer) ? pipe(stream, createGunzip(), () => undefined) : stream;
}

async function* linesOf(path: string): AsyncGenerator<string, undefined> {
  let rest = "";
  let isOurs = false;
  try {
    for await (const text of (await contentOf(path)).setEncoding("utf8") as AsyncIterable<string>) {
      isOurs ||= text.startsWith(OPENING);
      if (!isOurs) break;
      const lines = text.split("\n");
      lines[0] = rest + lines[0];
      rest = lines.pop() ?? "";
      if (rest.length > LONGEST_LINE) break;
      yield* lines;
    }
  } catch (error) {
    throw (error as NodeJS.ErrnoException).code?.startsWith("Z_") ? refusalOfBackup("damaged", path) : error;
  }
  if (!isOurs || rest !== "") throw refusalOfBackup(isOurs ? "damaged" : "foreign", path);
}

function parsed<T>(schema: z.ZodType<T>, line: string | undefined, path: string): T {
  try {
    return schema.parse(JSON.parse(line ?? ""));
  } catch {
    throw refusalOfBackup("damaged", path);
  }
}

export async function readHeader(path: string): Promise<BackupHeader> {
  const lines = linesOf(path);
  const { value } = await lines.next();
  await lines.return(undefined);
  if (parsed(header.pick({ version: true }), value, path).version > FILE_VERSION) throw refusalOfBackup("newer", path);
  return parsed(header, value, path);
}

/** The checksum is at the end, so the batches cannot be trusted until the generator finishes. */
export async function* readBatches(path: string): AsyncGenerator<RowBatch> {
  const hash = createHash("sha256");
  let batch: RowBatch = { table: "", columns: [], rows: [] };
  let isHeader = true;
  let isSound = false;
  for await (const line of linesOf(path)) {
    const read = isHeader ? undefined : parsed(entry, line, path);
    isHeader = false;
    isSound = read !== undefined && "sha256" in read && read.sha256 === hash.copy().digest("hex");
    hash.update(`${line}\n`);
    if (Array.isArray(read)) {
      batch.rows.push(read);
      if (batch.rows.length < BATCH_ROWS) continue;
    }
    if (batch.rows.length > 0) yield batch;
    batch = { ...batch, ...(read && "table" in read && read), rows: [] };
  }
  if (!isSound) throw refusalOfBackup("damaged", path);
}

/** The trip ids in the readable part of a backup. Empty if the file is missing. */
export async function tripsInBackup(path: string): Promise<SqlValue[]> {
  const ids: SqlValue[] = [];
  try {
    for await (const { table, columns, rows } of readBatches(path)) {
      if (table === "trips") ids.push(...rows.map((row) => row[columns.indexOf("id")] ?? null));
      else if (ids.length > 0) break;
    }
  } catch (error) {
    if (!(error instanceof Refusal) && (error as NodeJS.ErrnoException).code !== "ENOENT") throw error;
  }
  return ids;
}
