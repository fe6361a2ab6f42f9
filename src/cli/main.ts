import { CommanderError } from "commander";
import { describeRefusal } from "../api/errors.ts";
import { languageFor } from "../messages/catalogue.ts";
import { refusalOfFile } from "../messages/file-errors.ts";
import { type Words, wordsFor } from "../messages/words.ts";
import { causeOf } from "../server/log.ts";
import { message, problem, Refusal } from "../trip/message.ts";
import { createProgram } from "./program.ts";
import { problemLines } from "./reports.ts";
import { print, printJson, styled } from "./terminal.ts";

const DONE = 0;
const REFUSED = 1;
const WRONG_USAGE = 2;

function refusalOf(error: unknown): Refusal {
  if (error instanceof Refusal) {
    const cause = causeOf(error);
    return cause ? new Refusal(error.reason, [problem("--database", "problem.database-said", { cause })]) : error;
  }
  if (error instanceof CommanderError) {
    const detail = error.code === "commander.help" ? message("cli.no-command") : error.message.replace(/^error: /, "");
    return new Refusal(message("error.usage", { detail }));
  }
  if (process.env.WENDBOOK_DEBUG) console.error(error);
  return new Refusal(message("error.unexpected", { detail: error instanceof Error ? error.message : String(error) }));
}

function report(error: unknown, words: Words, json: boolean): void {
  const refusal = refusalOf(error);
  if (json) printJson({ error: describeRefusal(words, refusal) });
  else print([styled("red", words.say(refusal.reason)), ...problemLines(words, refusal.problems)], process.stderr);
}

/** Runs one command and returns its exit code. The process is left to end by itself, so that no output is cut off. */
export async function main(args: string[], webFolder: string): Promise<number> {
  const json = args.includes("--json");
  const { LC_ALL, LC_MESSAGES, LANG } = process.env;
  // JSON output is always in English, so that scripts get the same text on every machine.
  const words = await wordsFor(json ? "en" : languageFor([LC_ALL || LC_MESSAGES || LANG || ""]));
  process.stdout.on("error", (error: NodeJS.ErrnoException) => {
    // EPIPE means that a reader such as `head` closed the pipe, which is not a failure.
    if (error.code !== "EPIPE") report(refusalOfFile("error.unwritable", "stdout", error), words, false);
    process.exit(error.code === "EPIPE" ? DONE : REFUSED);
  });
  try {
    await createProgram(words, webFolder).parseAsync(args, { from: "user" });
    return DONE;
  } catch (error) {
    if (error instanceof CommanderError && error.exitCode === DONE) return DONE;
    const showedHelp = error instanceof CommanderError && error.code === "commander.help";
    if (json || !showedHelp) report(error, words, json);
    return error instanceof CommanderError ? WRONG_USAGE : REFUSED;
  }
}
