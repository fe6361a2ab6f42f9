// Finds and opens the database: a SQLite file in the data folder, or PostgreSQL.

import { accessSync, constants, existsSync, mkdirSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { setTimeout } from "node:timers/promises";
import envPaths from "env-paths";
import { refusalOfFile } from "../messages/file-errors.ts";
import { type Context, createContext } from "../service/context.ts";
import { recoverOldSecrets } from "../service/publishing/old-secrets.ts";
import { MIGRATIONS } from "../store/migrations.ts";
import { makePrivate } from "../store/private-files.ts";
import { type BackupDriver, openStore } from "../store/sql-store.ts";
import { sqlite } from "../store/sqlite.ts";
import { message, Refusal } from "../trip/message.ts";

export const DATABASE = "wendbook.db";

export function dataFolder(chosen?: string): string {
  return resolve(chosen || process.env.WENDBOOK_DATA || envPaths("wendbook", { suffix: "" }).data);
}

/** The PostgreSQL URL, if any. `--database` and `--data` both override `WENDBOOK_DATABASE`. */
export function databaseUrl({ database, data }: { database?: string; data?: string }): string | undefined {
  const url = (database ?? ((!data && process.env.WENDBOOK_DATABASE) || undefined))?.trim();
  if (url === undefined || (/^postgres(ql)?:\/\//i.test(url) && URL.canParse(url))) return url;
  throw new Refusal(message("error.database-address"));
}

/** An address without its password or options, which is safe to show. */
export function redactedUrl(url: string): string {
  const { protocol, username, host, pathname } = new URL(url);
  return `${protocol}//${username && `${username}@`}${host}${pathname}`;
}

export async function driverFor(folder: string, url?: string, options?: { patient: true }): Promise<BackupDriver> {
  return url ? (await import("../store/postgres.ts")).postgres(url, options) : sqlite(join(folder, DATABASE));
}

/** A new path in the folder's `backups`, whose name says when and why it was made. */
export function newBackupPath(folder: string, why: string): string {
  mkdirSync(join(folder, "backups"), { recursive: true, mode: 0o700 });
  makePrivate(join(folder, "backups"));
  return join(folder, "backups", `${new Date().toISOString().replace(/[:.]/g, "-")}-${why}`);
}

/** Backs the database up in the data folder, and returns the file's path. */
export async function saveBackup(folder: string, url: string | undefined, why: string): Promise<string> {
  const [{ backUp }, driver] = await Promise.all([import("../store/backup/backup.ts"), driverFor(folder, url)]);
  try {
    const path = newBackupPath(folder, `${why}.wendbook-backup`);
    await backUp(driver, path);
    return path;
  } catch (error) {
    throw refusalOfFile("error.backup-first", join(folder, "backups"), error);
  }
}

/** True if the database file has zero bytes. SQLite would open it as a new database, hiding the loss of every trip. */
export async function isEmptied(folder: string): Promise<boolean> {
  const isEmpty = (): boolean => statSync(join(folder, DATABASE), { throwIfNoEntry: false })?.size === 0;
  // A database that another process is making is empty for a moment too.
  for (let tries = 0; tries < 20 && isEmpty(); tries++) await setTimeout(50);
  return isEmpty();
}

export async function checkNotEmptied(folder: string): Promise<void> {
  if (!(await isEmptied(folder))) return;
  throw new Refusal(message("error.emptied-database", { path: join(folder, DATABASE) }), [], "unavailable");
}

async function openAt(folder: string, url?: string, migrations = MIGRATIONS): Promise<Context> {
  if (!url) await checkNotEmptied(folder);
  makePrivate(join(folder, "backups"));
  const beforeMigrating = (): Promise<unknown> => saveBackup(folder, url, "before-upgrade");
  const context = createContext(await openStore(await driverFor(folder, url), { migrations, beforeMigrating }));
  await recoverOldSecrets(context);
  return context;
}

/** Opens the database for writing. Without `url` it is the folder's, and both are made if they are missing. */
export async function openData(folder: string, url?: string, migrations = MIGRATIONS): Promise<Context> {
  if (url) return openAt(folder, url, migrations);
  const path = join(folder, DATABASE);
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    accessSync(folder, constants.W_OK);
    if (existsSync(path)) accessSync(path, constants.W_OK);
  } catch (error) {
    throw refusalOfFile("error.data-folder", folder, error);
  }
  return openAt(folder, url, migrations);
}

/**
 * Like `openData`, but a missing database opens as an empty one in memory, so that read-only commands create no files.
 */
export async function openDataIfPresent(folder: string, url?: string): Promise<Context> {
  try {
    if (!url) accessSync(join(folder, DATABASE), constants.R_OK);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "ENOENT") throw refusalOfFile("error.data-folder", folder, error);
    return createContext(await openStore(sqlite(":memory:")));
  }
  return openAt(folder, url);
}
