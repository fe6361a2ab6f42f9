// Feedback on a proposal, worded the same whether it is pasted into a chat or read over MCP.
import type { Change } from "../review/change.ts";
import { type Finding, findingMessage } from "../schedule/findings/finding.ts";
import type { Problem } from "../trip/message.ts";
import { withoutSecrets } from "../trip/privacy/masking.ts";
import type { Plan } from "../trip/trip.ts";
import type { Words } from "./words.ts";

export interface Feedback {
  /** Why the document was refused, already translated. */
  refusal?: { message: string; problems: readonly { path: string; message: string }[] };
  /** The proposed changes, and the ids of the accepted ones. */
  choice?: { changes: readonly Change[]; taken: ReadonlySet<string> };
  /** The findings that the changes introduce, and the resulting plan. */
  findings?: { introduced: readonly Finding[]; plan: Plan };
  warnings?: readonly Problem[];
  comments?: readonly string[];
}

/**
 * A list under a heading, or nothing if it is empty. Continuation lines are indented so that they cannot pass for
 * items.
 */
export function listed(heading: string, items: readonly string[]): string {
  return items.length > 0 ? [heading, ...items.map((item) => `- ${item.replaceAll("\n", "\n  ")}`)].join("\n") : "";
}

export function findingLine(words: Words, plan: Plan, finding: Finding): string {
  const day = plan.days.get(finding.dayId ?? "");
  return [day?.date, words.say(findingMessage(finding))].filter(Boolean).join(": ");
}

/** A change is named by its summary and never by its values, which may be private. */
export function feedbackText(
  words: Words,
  { refusal, choice, findings, warnings = [], comments = [] }: Feedback,
): string {
  const { t, say } = words;
  const at = (path: string, text: string): string => (path ? `${path}: ${text}` : text);
  const { changes = [], taken = new Set() } = choice ?? {};
  const left = changes.filter(({ id }) => !taken.has(id));
  const declined = left.flatMap(({ id, summary, flags, blocked }) => {
    const why = flags.map((flag) => t(`feedback.flag.${flag}`)).join(t("list.separator"));
    return blocked ? [] : at(id, why ? t("feedback.because", { change: summary, why }) : say(summary));
  });
  const blocked = left.flatMap(({ id, summary, blocked: why }) =>
    why ? at(id, t("feedback.because", { change: summary, why })) : [],
  );
  const problems = refusal?.problems.map(({ path, message }) => at(path, message)) ?? [];
  const sections = [
    refusal && [t("feedback.refused"), listed(refusal.message, problems) || refusal.message].join("\n"),
    choice &&
      (changes.length > 0
        ? t("feedback.taken", { count: changes.length - left.length, total: changes.length })
        : t("feedback.nothing-new")),
    listed(t("feedback.declined"), declined),
    listed(t("feedback.blocked"), blocked),
    findings &&
      listed(
        t("feedback.findings"),
        findings.introduced.map((one) => findingLine(words, findings.plan, one)),
      ),
    listed(
      t("feedback.warnings"),
      warnings.map((warning) => at(warning.path, say(warning))),
    ),
    listed(
      t("feedback.comments"),
      comments.filter((comment) => comment.trim() !== ""),
    ),
  ];
  return withoutSecrets([findings?.plan ?? null], sections.filter(Boolean).join("\n\n"));
}
