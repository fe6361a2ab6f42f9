// Errors in a source that its schema cannot express.
import { own } from "../../trip/json.ts";
import { checkUnique, type Problems } from "../../trip/problems.ts";
import { pathOf } from "../../trip/records/validate.ts";
import { isImpossibleDate } from "./date-labels.ts";
import { isSlug, type Source, sourceDays } from "./schema.ts";

function checkDays(source: Source, problems: Problems): void {
  let previous: { n: number; date: string } = { n: 0, date: "" };
  for (const [i, { day, path }] of sourceDays(source).entries()) {
    const n = day.n ?? previous.n + 1;
    if (n !== previous.n + 1 && n !== i + 1) problems.add(`${path}.n`, "problem.day-number", { n, expected: i + 1 });
    if (day.isoDate < previous.date) {
      problems.add(`${path}.isoDate`, "problem.day-order", { date: day.isoDate, previous: previous.date });
    }
    for (const [r, { date = "" }] of (day.reservations ?? []).entries()) {
      if (isImpossibleDate(date, day.isoDate)) {
        problems.add(`${path}.reservations[${r}].date`, "problem.date", { value: date });
      }
    }
    previous = { n, date: day.isoDate || previous.date };
  }
}

function checkPlans(source: Source, problems: Problems): void {
  const { nodes = [], dayPlans = {} } = source.planning ?? {};
  const known = new Set(nodes.map(({ id }) => id));
  const days = sourceDays(source);
  const numbers = new Set(days.flatMap(({ day }, i) => [String(i + 1), String(day.n)]));
  for (const key of Object.keys(dayPlans)) {
    const path = pathOf("planning.dayPlans", [key]);
    for (const [i, { node, title }] of (own(dayPlans, key) ?? []).entries()) {
      if (!node && title === undefined) problems.add(`${path}[${i}]`, "problem.block-empty");
      if (node && !known.has(node)) problems.add(`${path}[${i}].node`, "problem.unknown-node", { node });
    }
    if (!numbers.has(key)) problems.add(path, "problem.plan-without-day", { key, count: days.length });
  }
}

export function validate(source: Source, problems: Problems): void {
  if (!isSlug(source.slug)) problems.add("slug", "problem.slug", { value: source.slug });
  checkUnique(
    source.phases.map(({ id }) => id),
    (i) => `phases[${i}].id`,
    problems,
  );
  checkUnique(
    (source.planning?.nodes ?? []).map(({ id }) => id),
    (i) => `planning.nodes[${i}].id`,
    problems,
  );
  checkDays(source, problems);
  checkPlans(source, problems);
}
