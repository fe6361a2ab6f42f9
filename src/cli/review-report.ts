// Prints a review and its selected changes, as text or as JSON.

import { describeProblems, findingsJson } from "../api/errors.ts";
import { joinWithDots } from "../messages/formatting.ts";
import type { Words } from "../messages/words.ts";
import type { Change, Difference } from "../review/change.ts";
import { applySelection, comparePlans } from "../review/preview.ts";
import type { Review } from "../review/review.ts";
import { tripFindings } from "../schedule/findings/files.ts";
import { findingMessage } from "../schedule/findings/finding.ts";
import type { Traveller } from "../schedule/findings/findings.ts";
import { problemOfViolation } from "../service/refusals.ts";
import type { Param, Problem } from "../trip/message.ts";
import type { Log, Plan, Trip } from "../trip/trip.ts";
import { readingJson, readingLines } from "./reading-report.ts";
import { findingLines, problemLines, section } from "./reports.ts";
import { columnLines } from "./sheet.ts";
import { type Line, styled } from "./terminal.ts";

interface ReviewPreview {
  review: Review;
  selected: ReadonlySet<string>;
  before: Plan;
  after: Plan;
  log: Log;
  /** Why the selection cannot be applied as it stands. */
  problems: Problem[];
  traveller: Traveller;
}

export function previewOf(
  review: Review,
  trip: Trip,
  selected: ReadonlySet<string>,
  traveller: Traveller,
): ReviewPreview {
  const outcome = applySelection(trip, review.changes, selected);
  const { plan: after, log } = outcome.status === "applied" ? outcome.trip : trip;
  const problems = outcome.status === "refused" ? outcome.violations.map(problemOfViolation) : [];
  return { review, selected, before: trip.plan, after, log, problems, traveller };
}

export function reviewJson(words: Words, { review, selected, after, log, traveller }: ReviewPreview): object {
  const changes = review.changes.map(({ id, summary, reason, needs, flags, blocked }) => ({
    id,
    summary: words.say(summary),
    selected: selected.has(id),
    needs,
    flags,
    reason,
    blocked: blocked && words.say(blocked),
  }));
  const warnings = describeProblems(words, review.warnings);
  return {
    format: review.format,
    columns: review.sheet?.columns,
    ...(review.reading && readingJson(review.reading)),
    changes,
    findings: findingsJson(words, review.page ? [] : tripFindings({ plan: after, log }, traveller)),
    warnings,
  };
}

function differenceText({ t, say }: Words, { field, before, after }: Difference): string {
  if (before === undefined && after === undefined) return say(field);
  const value = (param: Param | undefined): string => (param === undefined ? "—" : say(param));
  const change = before === undefined ? value(after) : `${value(before)} → ${value(after)}`;
  return t("cli.review.difference", { field, change });
}

function changeLines(words: Words, { review, selected }: ReviewPreview): Line[] {
  const { t, say } = words;
  const numbers = new Map(review.changes.map(({ id }, i) => [id, i + 1]));
  const width = String(numbers.size).length;
  const indent = " ".repeat(width + 7);
  const linesOf = ({ id, summary, flags, differences, impact, reason, needs, blocked }: Change): Line[] => [
    [
      styled("dim", `  ${String(numbers.get(id)).padStart(width)} `),
      selected.has(id) ? styled("green", "[x] ") : "[ ] ",
      say(summary),
      flags.length > 0 && styled("yellow", `  ${joinWithDots(...flags.map((flag) => t(`cli.flag.${flag}`)))}`),
    ],
    ...differences.map((difference) => indent + differenceText(words, difference)),
    ...impact.map((one) => styled("yellow", indent + say(one))),
    ...(blocked ? [styled("red", indent + say(blocked))] : []),
    ...(reason ? [indent + t("cli.review.reason", { reason })] : []),
    styled(
      "dim",
      indent +
        joinWithDots(id, needs.length > 0 && t("cli.review.needs", { numbers: needs.map((n) => numbers.get(n) ?? n) })),
    ),
  ];
  return review.changes.flatMap((change) => ["", ...linesOf(change)]);
}

export function reviewLines(words: Words, preview: ReviewPreview): Line[] {
  const { t, say } = words;
  const { trip, revision, format, title, base, policy, warnings } = preview.review;
  const { fixed, introduced } = comparePlans(preview.before, preview.after, preview.traveller);
  const revisionText = revision === 0 ? t("cli.review.new") : t("cli.revision", { revision });
  const fixes = fixed.map((finding): Line => [styled("green", "  ✓ "), say(findingMessage(finding))]);
  return [
    styled("bold", trip.title),
    styled("dim", joinWithDots(trip.slug, !preview.review.page && revisionText, format)),
    ...(title && title !== trip.title ? [title] : []),
    ...(base?.laterEdits ? [t("cli.review.base", { revision: base.revision, count: base.laterEdits })] : []),
    ...(policy ? [say(policy)] : []),
    ...changeLines(words, preview),
    ...section(t("cli.sheet.columns"), preview.review.sheet ? columnLines(preview.review.sheet) : []),
    ...(preview.review.reading ? readingLines(words, preview.review.reading) : []),
    ...section(t("cli.warnings"), problemLines(words, warnings)),
    ...section(t("cli.review.fixes"), fixes),
    ...section(
      t(revision === 0 ? "cli.findings" : "cli.review.introduces"),
      findingLines(words, introduced, preview.after),
    ),
    ...section(t("cli.review.invalid"), problemLines(words, preview.problems)),
  ];
}
