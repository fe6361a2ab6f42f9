// Where the trips are kept on this computer.
import { accessSync, constants, existsSync, mkdirSync } from "node:fs";
import { join, resolve } from "node:path";
import envPaths from "env-paths";
import { type Context, createContext } from "../service/context.ts";
import { openStore } from "../store/sql-store.ts";
import { sqlite } from "../store/sqlite.ts";
import { refusalOfFile } from "./files.ts";

const DATABASE = "wendbook.db";

export function dataFolder(chosen?: string): string {
  return resolve(chosen || process.env.WENDBOOK_DATA || envPaths("wendbook", { suffix: "" }).data);
}

/** Opens the folder's database for writing, making both if they are missing. */
export async function openData(folder: string): Promise<Context> {
  const path = join(folder, DATABASE);
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    accessSync(folder, constants.W_OK);
    if (existsSync(path)) accessSync(path, constants.W_OK);
  } catch (error) {
    throw refusalOfFile("error.data-folder", folder, error);
  }
  return createContext(await openStore(sqlite(path)));
}

/** Opens the folder's database if it has one, else an empty one in memory, so that looking leaves nothing behind. */
export async function peekData(folder: string): Promise<Context> {
  const path = join(folder, DATABASE);
  try {
    accessSync(path, constants.R_OK);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "ENOENT") throw refusalOfFile("error.data-folder", folder, error);
    return createContext(await openStore(sqlite(":memory:")));
  }
  return createContext(await openStore(sqlite(path)));
}
