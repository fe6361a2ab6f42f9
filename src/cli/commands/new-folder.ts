import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { conform } from "../../formats/json/conform.ts";
import { fileText } from "../../formats/palace/document.ts";
import guide from "../../formats/palace/guide.md?raw";
import { metaSchema } from "../../formats/palace/schema.ts";
import { refusalOfFile } from "../../messages/file-errors.ts";
import { slugOf } from "../../service/trips/slugs.ts";
import { message, Refusal } from "../../trip/message.ts";
import { Problems } from "../../trip/problems.ts";
import type { CliSession } from "../session.ts";
import { styled } from "../terminal.ts";

const GUIDE = "AGENTS.md";

interface NewFolderOptions {
  title?: string;
  startDate?: string;
  endDate?: string;
  travelers?: string[];
  timeZone?: string;
}

export async function newFolder(session: CliSession, path: string, options: NewFolderOptions): Promise<void> {
  const folder = resolve(path);
  const name = basename(folder);
  const problems = new Problems();
  const meta = conform(metaSchema, { title: name, travelers: [], ...options }, "", problems);
  if (meta.startDate && meta.endDate && meta.endDate < meta.startDate)
    problems.add("endDate", "problem.dates-reversed");
  problems.throwIfAny();

  const trip = await slugOf(name);
  try {
    mkdirSync(folder, { recursive: true });
    if (readdirSync(folder).some((entry) => !entry.startsWith("."))) {
      throw new Refusal(message("error.folder-not-empty", { path }));
    }
    for (const subfolder of ["places", "meals", "days", "actuals"]) mkdirSync(join(folder, subfolder));
    writeFileSync(join(folder, GUIDE), guide.replaceAll("TRIP_ID", trip));
    writeFileSync(join(folder, "meta.json"), fileText(meta));
  } catch (error) {
    throw refusalOfFile("error.unwritable", path, error);
  }
  const { t } = session.words;
  session.answer({ trip, path: folder, guide: join(folder, GUIDE) }, () => [
    styled("green", t("cli.new-folder.done", { path })),
    t("cli.new-folder.next", { guide: join(path, GUIDE), parent: dirname(path) }),
  ]);
}
