// The files that no command's output may replace.
import { closeSync, openSync, readSync, realpathSync, statSync } from "node:fs";
import { basename } from "node:path";
import { refusalOfFile } from "../messages/file-errors.ts";
import { startsAsBackup } from "../store/backup/file.ts";
import { message, Refusal } from "../trip/message.ts";

/**
 * Names are checked as well as content, because a journal file may not exist yet and a damaged database may lack its
 * header.
 */
const DATABASE_NAME = /^(wendbook|.*-damaged)\.db(-journal|-wal|-shm)?$/i;

function firstBytes(path: string): Buffer {
  const file = openSync(path, "r");
  const bytes = Buffer.alloc(4096);
  try {
    return bytes.subarray(0, readSync(file, bytes));
  } finally {
    closeSync(file);
  }
}

export function protectedKind(path: string): "database" | "backup" | undefined {
  if (DATABASE_NAME.test(basename(path))) return "database";
  if (!statSync(path, { throwIfNoEntry: false })?.isFile()) return undefined;
  const bytes = firstBytes(path);
  if (bytes.toString("latin1").startsWith("SQLite format 3\0") || DATABASE_NAME.test(basename(realpathSync(path)))) {
    return "database";
  }
  return startsAsBackup(bytes) ? "backup" : undefined;
}

/** Refuses a path that is a database or a backup, whatever it is called or linked as. */
export function checkNotProtected(path: string): void {
  try {
    const kind = protectedKind(path);
    if (kind) throw new Refusal(message(`error.would-overwrite-${kind}`, { path }));
  } catch (error) {
    throw refusalOfFile("error.unwritable", path, error);
  }
}
