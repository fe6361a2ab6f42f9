import type { Words } from "../messages/words.ts";
import { type Finding, findingMessage } from "../schedule/findings/finding.ts";
import type { Message, Problem } from "../trip/message.ts";
import type { ErrorReply } from "./wire.ts";

const MOST = 1_000;

export function describeProblems(words: Words, problems: readonly Problem[]): { path: string; message: string }[] {
  const listed = problems.slice(0, MOST).map((problem) => ({ path: problem.path, message: words.say(problem) }));
  const count = problems.length - listed.length;
  return count > 0 ? [...listed, { path: "", message: words.t("problem.more", { count }) }] : listed;
}

/** The error object of the HTTP API and of `--json`. */
export function describeRefusal(
  words: Words,
  { reason, problems }: { reason: Message; problems: readonly Problem[] },
): ErrorReply["error"] {
  const code = reason.code.replace(/^\w+\./, "");
  return { code, message: words.say(reason), problems: describeProblems(words, problems) };
}

export function findingsJson(words: Words, findings: readonly Finding[]): object[] {
  return findings.map((finding) => {
    const { code, severity } = finding;
    return { code, severity, message: words.say(findingMessage(finding)) };
  });
}
