import { copyFileSync, existsSync, renameSync, statSync, truncateSync } from "node:fs";
import { join, resolve } from "node:path";
import { refusalOfFile } from "../../messages/file-errors.ts";
import { createContext } from "../../service/context.ts";
import { recoverOldSecrets } from "../../service/publishing/old-secrets.ts";
import { keepOffline, tripsWithoutPage } from "../../service/publishing/unpublished-pages.ts";
import {
  type BackupContents,
  backUp,
  type RestoredAccess,
  type StagedBackup,
  withBackup,
} from "../../store/backup/backup.ts";
import type { Damage } from "../../store/backup/damage.ts";
import { readHeader } from "../../store/backup/file.ts";
import { openStore } from "../../store/sql-store.ts";
import { hasBadPages } from "../../store/sqlite.ts";
import { message, Refusal } from "../../trip/message.ts";
import { checkNotEmptied, DATABASE, driverFor, isEmptied, newBackupPath, openData, saveBackup } from "../data.ts";
import { protectedKind } from "../protected-files.ts";
import type { CliSession } from "../session.ts";
import { print, styled } from "../terminal.ts";

function describe({ words }: CliSession, { trips, attachments }: BackupContents): string {
  return words.t("cli.backup.contents", {
    trips: message("cli.backup.trips", { count: trips }),
    attachments: message("cli.backup.attachments", { count: attachments }),
  });
}

/** The database that a command uses: its file, or its address without the password. */
const databaseOf = ({ database, folder, where }: CliSession): string => (database ? where : join(folder, DATABASE));

/** `--data` overrides `WENDBOOK_DATABASE`, which may surprise someone who has set both. */
function warnOfIgnoredVariable(session: CliSession): void {
  if (session.database || !process.env.WENDBOOK_DATABASE) return;
  const warning = session.words.t("cli.backup.variable-ignored", { database: databaseOf(session) });
  print([styled("yellow", warning)], process.stderr);
}

/** An earlier backup may be replaced. Any other file, such as the database itself, may not. */
async function checkReplaceable(path: string): Promise<void> {
  const stats = statSync(path, { throwIfNoEntry: false });
  const isFree = !stats || (stats.isFile() && (stats.size === 0 || (await readHeader(path).catch(() => false))));
  if (!isFree || protectedKind(path) === "database") throw new Refusal(message("error.backup-in-the-way", { path }));
}

function describeDamage({ words }: CliSession, { table, trip, attachment }: Damage): string {
  if (!trip) return words.t("cli.backup.lost-rows", { table });
  return attachment
    ? words.t("cli.backup.lost-attachment", { trip, attachment })
    : words.t("cli.backup.damaged-trip", { trip });
}

export async function backup(session: CliSession, file: string): Promise<void> {
  const { folder, words } = session;
  const path = resolve(file);
  const database = databaseOf(session);
  warnOfIgnoredVariable(session);
  if (!session.database) {
    if (!existsSync(database)) throw new Refusal(message("error.nothing-to-back-up"));
    await checkNotEmptied(folder);
  }
  try {
    await checkReplaceable(path);
    const written = await backUp(await driverFor(folder, session.database), path);
    const warnings = new Set(written.damaged.map((damage) => describeDamage(session, damage)));
    if (written.earlier) warnings.add(words.t("cli.backup.earlier", { path: written.earlier }));
    if (warnings.size > 0)
      print(
        [...warnings].map((warning) => styled("yellow", warning)),
        process.stderr,
      );
    session.answer({ path, database, ...written }, () => [
      words.t("cli.backup.done", { contents: describe(session, written), path, database }),
    ]);
  } catch (error) {
    throw refusalOfFile("error.unwritable", path, error);
  }
}

/** Copies a damaged database into `backups` and empties it. Windows cannot rename it, because libsql keeps it open. */
function setAside(folder: string): string {
  const file = join(folder, DATABASE);
  const kept = newBackupPath(folder, "damaged.db");
  copyFileSync(file, kept);
  if (existsSync(`${file}-journal`)) renameSync(`${file}-journal`, `${kept}-journal`);
  truncateSync(file);
  return kept;
}

/**
 * `previous` is the path of the backup of the replaced database. `offline` lists the backup's pages that stay
 * unpublished.
 */
async function restore(
  { folder, database }: CliSession,
  replace: StagedBackup["replace"],
  keepAccess: boolean,
): Promise<{ previous: string | null; access: RestoredAccess; offline: string[]; narrowed: string[] }> {
  const file = join(folder, DATABASE);
  const hasFile = !database && existsSync(file);
  const isDamaged = hasFile && (await hasBadPages(file));
  let previous = isDamaged ? setAside(folder) : null;
  const wasLost = isDamaged || (hasFile && (await isEmptied(folder)));
  if (!wasLost && (database || hasFile)) {
    previous = await saveBackup(folder, database, "before-restore").catch((error) => {
      if (error instanceof Refusal && error.reason.code === "error.nothing-to-back-up") return null;
      throw error;
    });
  }
  const live = wasLost ? createContext(await openStore(await driverFor(folder))) : await openData(folder, database);
  // A damaged database must still be replaceable.
  const withoutPage = await tripsWithoutPage(live).catch(() => []);
  await live.store.close();
  const driver = await driverFor(folder, database, { patient: true });
  let offline: string[] = [];
  const { access, narrowed } = await replace(driver, {
    keepAccess,
    wasLost,
    async amend(staged, { deleted }): Promise<void> {
      const context = createContext(staged);
      await recoverOldSecrets(context);
      offline = await keepOffline(context, keepAccess ? withoutPage : [...withoutPage, ...deleted]);
    },
  });
  return { previous, access, offline, narrowed };
}

export async function restoreBackup(session: CliSession, file: string, { keepAccess = false } = {}): Promise<void> {
  const { words, where } = session;
  const path = resolve(file);
  const database = databaseOf(session);
  warnOfIgnoredVariable(session);
  await readHeader(path).catch((error) => Promise.reject(refusalOfFile("error.unreadable", path, error)));
  await withBackup(path, async ({ replace, hasAccounts, ...backupInfo }) => {
    const about = { contents: describe(session, backupInfo), date: backupInfo.createdAt.slice(0, 10), where, database };
    if (!(await session.agrees(words.t("cli.restore-backup.ask", about)))) return;
    const { previous, access, offline, narrowed } = await restore(session, replace, keepAccess);
    session.answer({ path, database, ...backupInfo, previous, access, offline, narrowed }, () => [
      words.t("cli.restore-backup.done", about),
      ...(hasAccounts ? [words.t(`cli.restore-backup.access-${access}`)] : []),
      ...offline.map((slug) => styled("yellow", words.t("cli.restore-backup.page-offline", { slug }))),
      ...narrowed.map((slug) => styled("yellow", words.t("cli.restore-backup.page-narrowed", { slug }))),
      ...(previous ? [styled("dim", words.t("cli.restore-backup.previous", { path: previous }))] : []),
    ]);
  });
}
