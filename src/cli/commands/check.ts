import { describeProblems, findingsJson } from "../../api/errors.ts";
import type { SheetOptions } from "../../review/sheet-columns.ts";
import { checkDocument } from "../../service/imports/documents.ts";
import { message, Refusal } from "../../trip/message.ts";
import { readInput } from "../files.ts";
import { findingLines, problemLines, section } from "../reports.ts";
import type { CliSession } from "../session.ts";
import { styled } from "../terminal.ts";

interface CheckOptions extends SheetOptions {
  trip?: string;
  timeZone?: string;
  strict?: boolean;
}

export async function check(session: CliSession, path: string, { strict, ...options }: CheckOptions): Promise<void> {
  const { actor, words } = session;
  const request = { ...options, ...(await readInput(path)) };
  const { format, warnings, findings, unchecked } = await checkDocument(await session.open(), actor, request);
  if (strict && warnings.length > 0) throw new Refusal(message("error.strict", { count: warnings.length }), warnings);
  const value = {
    format,
    warnings: describeProblems(words, warnings),
    findings: findingsJson(words, findings),
    unchecked: unchecked.map(words.say),
  };
  session.answer(value, () => [
    findings.some(({ code }) => code === "bad-file")
      ? styled("red", words.t("cli.check.bad-files"))
      : styled("green", words.t("cli.check.sound", { format })),
    ...section(words.t("cli.warnings"), problemLines(words, warnings)),
    ...section(words.t("cli.findings"), findingLines(words, findings)),
    ...section(
      words.t("cli.unchecked"),
      unchecked.map((gap) => `  ${words.say(gap)}`),
    ),
  ]);
}
