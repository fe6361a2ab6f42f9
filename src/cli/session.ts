import type { Words } from "../messages/words.ts";
import { LOCAL_OWNER } from "../service/accounts/access.ts";
import type { Context } from "../service/context.ts";
import type { Actor } from "../trip/engine/revision.ts";
import { databaseUrl, dataFolder, openData, openDataIfPresent, redactedUrl } from "./data.ts";
import { ask, isInteractive, isYes, type Line, print, printJson } from "./terminal.ts";

interface SessionOptions {
  words: Words;
  json?: boolean;
  data?: string;
  database?: string;
}

/** The state of one command: the acting user, the database, and the output mode. */
export class CliSession {
  readonly actor: Actor = LOCAL_OWNER;
  readonly words: Words;
  readonly folder: string;
  /** PostgreSQL's address. Without one, the database is a file in the folder. */
  readonly database: string | undefined;
  /** The data folder or database address, safe to print. */
  readonly where: string;
  readonly json: boolean;
  /** Whether to ask before changing anything. */
  readonly interactive: boolean;
  readonly #opened: Context[] = [];

  constructor({ words, json = false, data, database }: SessionOptions) {
    this.words = words;
    this.folder = dataFolder(data);
    this.database = databaseUrl({ data, database });
    this.where = this.database ? redactedUrl(this.database) : this.folder;
    this.json = json;
    this.interactive = !json && isInteractive();
  }

  /** Opens the database. A missing data folder is created only with `create`. */
  async open({ create = false } = {}): Promise<Context> {
    const context = await (create ? openData : openDataIfPresent)(this.folder, this.database);
    this.#opened.push(context);
    return context;
  }

  /** Asks for confirmation on a terminal. Without a terminal, returns true. */
  async agrees(question: string): Promise<boolean> {
    if (!this.interactive || isYes(await ask(`${question} [y/N]`))) return true;
    print([this.words.t("cli.unchanged")]);
    return false;
  }

  /** Prints the result: `value` with `--json`, otherwise `lines`. */
  answer(value: unknown, lines: () => Line[]): void {
    if (this.json) printJson(value);
    else print(lines());
  }

  async close(): Promise<void> {
    for (const { store } of this.#opened) await store.close();
  }
}
