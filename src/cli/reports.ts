// Results, problems and findings, as several commands print them.
import { describeProblems } from "../api/errors.ts";
import type { Words } from "../messages/words.ts";
import { type Finding, findingMessage } from "../schedule/findings/finding.ts";
import type { CommitResult } from "../service/revisions/commit.ts";
import type { Problem } from "../trip/message.ts";
import type { Plan } from "../trip/trip.ts";
import { type Line, styled } from "./terminal.ts";

export function resultJson({ slug, newest, revision }: CommitResult): object {
  return { trip: slug, applied: revision !== null, revision: newest };
}

/** Lines under a heading, or nothing if there are none. */
export function section(heading: string, lines: Line[]): Line[] {
  return lines.length > 0 ? ["", styled("bold", heading), ...lines] : [];
}

export function problemLines(words: Words, problems: readonly Problem[]): Line[] {
  return describeProblems(words, problems).map(({ path, message }) => [
    "  ",
    path !== "" && styled("cyan", `${path}: `),
    message,
  ]);
}

/** If `plan` is given, each finding is followed by its day. */
export function findingLines(words: Words, findings: readonly Finding[], plan?: Plan): Line[] {
  return findings.map((finding) => {
    const day = plan?.days.get(finding.dayId ?? "");
    return [
      "  ",
      finding.severity === "error" ? styled("red", words.t("cli.error")) : styled("yellow", words.t("cli.warning")),
      ` ${words.say(findingMessage(finding))}`,
      day && styled("dim", `  ${words.day(day.date)}`),
    ];
  });
}
