import { copyFileSync, existsSync, renameSync, statSync, truncateSync } from "node:fs";
import { join, resolve } from "node:path";
import { backUp, type Contents, withBackup } from "../../store/backup/backup.ts";
import { readHeader } from "../../store/backup/file.ts";
import { message, Refusal } from "../../trip/message.ts";
import { DATABASE, driverFor, keepBackup, keptPath, openData } from "../data.ts";
import { refusalOfFile } from "../files.ts";
import type { Session } from "../session.ts";
import { styled } from "../terminal.ts";

const isRefusal = (error: unknown, code: string): boolean => error instanceof Refusal && error.reason.code === code;

function describe({ words }: Session, { trips, attachments }: Contents): string {
  return words.t("cli.backup.contents", {
    trips: message("cli.backup.trips", { count: trips }),
    attachments: message("cli.backup.attachments", { count: attachments }),
  });
}

/** An earlier backup may be replaced. Any other file, such as the database itself, may not. */
async function checkReplaceable(path: string): Promise<void> {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats || (stats.isFile() && stats.size === 0)) return;
  const isBackup = stats.isFile() && (await readHeader(path).catch(() => false));
  if (!isBackup) throw new Refusal(message("error.backup-in-the-way", { path }));
}

export async function backup(session: Session, file: string): Promise<void> {
  const { folder, database, words } = session;
  const path = resolve(file);
  if (!database && !existsSync(join(folder, DATABASE))) throw new Refusal(message("error.nothing-to-back-up"));
  try {
    await checkReplaceable(path);
    const contents = await backUp(await driverFor(folder, database), path);
    session.answer({ path, ...contents }, () => [
      words.t("cli.backup.done", { contents: describe(session, contents), path }),
    ]);
  } catch (error) {
    throw refusalOfFile("error.unwritable", path, error);
  }
}

/** Leaves a migrated database, and returns where what it held before is kept. A damaged file is copied aside. */
async function makeWay({ folder, database }: Session): Promise<string | null> {
  const file = join(folder, DATABASE);
  let previous: string | null = null;
  try {
    if (database || existsSync(file)) previous = await keepBackup(folder, database, "before-restore");
  } catch (error) {
    if (!database && isRefusal(error, "error.damaged-database")) {
      previous = keptPath(folder, "damaged.db");
      // Windows cannot rename the file, because libsql keeps it open after closing it.
      copyFileSync(file, previous);
      if (existsSync(`${file}-journal`)) renameSync(`${file}-journal`, `${previous}-journal`);
      truncateSync(file);
    } else if (!isRefusal(error, "error.nothing-to-back-up")) throw error;
  }
  await (await openData(folder, database)).store.close();
  return previous;
}

export async function restoreBackup(session: Session, file: string): Promise<void> {
  const { folder, database, words, where } = session;
  const path = resolve(file);
  await readHeader(path).catch((error) => Promise.reject(refusalOfFile("error.unreadable", path, error)));
  await withBackup(path, async ({ replace, ...held }) => {
    const about = { contents: describe(session, held), date: held.createdAt.slice(0, 10), where };
    if (!(await session.agrees(words.t("cli.restore-backup.ask", about)))) return;
    const previous = await makeWay(session);
    await replace(await driverFor(folder, database, { patient: true }));
    session.answer({ path, ...held, previous }, () => [
      words.t("cli.restore-backup.done", about),
      ...(previous ? [styled("dim", words.t("cli.restore-backup.previous", { path: previous }))] : []),
    ]);
  });
}
