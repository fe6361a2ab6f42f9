// The format's self-check. These are warnings: the trip is usable, but `check --strict` fails.

import { own } from "../../trip/json.ts";
import type { Problems } from "../../trip/problems.ts";
import { pathOf } from "../../trip/records/validate.ts";
import { formatSpan } from "../../trip/time/date-style.ts";
import { namesOtherDate, scriptsOf, spanStyleOf } from "./date-labels.ts";
import { claimsLive, explainsAccent, isSlug, isStay, NO_AREA, type Source, sourceDays, VERSION } from "./schema.ts";

function warnOfMissing<T extends object>(
  object: T,
  keys: (keyof T & string)[],
  path: string,
  problems: Problems,
): void {
  for (const key of keys) if (object[key] === undefined) problems.warn(pathOf(path, [key]), "warning.missing", { key });
}

function checkDays(source: Source, problems: Problems): void {
  const days = sourceDays(source);
  for (const { day, path } of days) {
    warnOfMissing(day, ["n", "date", "loc", "title", "stay", "desc", "pills"], path, problems);
    if (namesOtherDate(day.date ?? "", day.isoDate)) {
      problems.warn(`${path}.date`, "warning.date-label", { label: day.date ?? "", date: day.isoDate });
    }
    for (const [i, pill] of (day.pills ?? []).entries()) {
      if (own(source.photoSearchTerms ?? {}, pill) === undefined)
        problems.warn(`${path}.pills[${i}]`, "warning.pill-term", { pill });
    }
    if (isStay(day.stay) && own(source.staySearchTerms ?? {}, day.stay) === undefined) {
      problems.warn(`${path}.stay`, "warning.stay-term", { stay: day.stay });
    }
  }
  if (scriptsOf(days.map(({ day }) => day.date ?? "")).length > 1) problems.warn("phases", "warning.mixed-weekdays");
}

function checkSummary(source: Source, problems: Problems): void {
  const { summary = {}, phases, year } = source;
  warnOfMissing(summary, ["title", "dates", "destinations"], "summary", problems);
  const labels = phases.map(({ label }) => label ?? "");
  const names = summary.destinations?.map(({ name }) => name);
  if (names && JSON.stringify(names) !== JSON.stringify(labels)) {
    problems.warn("summary.destinations", "warning.destinations", { labels });
  }
  const color = phases[0]?.color;
  const isExplained = explainsAccent(source.exportNotes?.assumptions);
  if (color && summary.accent?.toLowerCase() !== color.toLowerCase() && !isExplained) {
    problems.warn("summary.accent", "warning.accent", { color });
  }
  const days = sourceDays(source);
  const first = days[0]?.day.isoDate;
  const last = days.at(-1)?.day.isoDate;
  if (!first || !last) return;
  if (year !== Number(first.slice(0, 4))) problems.warn("year", "warning.year", { year: first.slice(0, 4) });
  if (
    /^\d{4}[./]\d+[./]\d+\s*[–—~〜-]\s*(\d{4}[./])?\d+[./]\d+$/.test(summary.dates ?? "") &&
    !spanStyleOf(summary.dates ?? "", first, last)
  ) {
    problems.warn("summary.dates", "warning.span", { right: formatSpan(first, last) });
  }
}

function checkPlanning({ planning, phases }: Source, problems: Problems): void {
  const checkSlug = (value: string | undefined, path: string): void => {
    if (value && !isSlug(value)) problems.warn(path, "problem.slug", { value });
  };
  for (const [i, { id }] of phases.entries()) checkSlug(id, `phases[${i}].id`);
  if (!planning) {
    problems.warn("planning", "warning.no-planning");
    return;
  }
  const { nodes = [], logistics = {} } = planning;
  const zones = new Set<string | undefined>();
  const skipped = new Set(logistics.skipZonePairs?.map((pair) => [pair].flat().join("|")));
  let isShared = false;
  for (const [i, node] of nodes.entries()) {
    const path = `planning.nodes[${i}]`;
    warnOfMissing(node, ["kind", "zone", "durationMinutes"], path, problems);
    checkSlug(node.id, `${path}.id`);
    checkSlug(node.zone, `${path}.zone`);
    isShared ||= zones.has(node.zone) && node.zone !== NO_AREA && !skipped.has(`${node.zone}|${node.zone}`);
    zones.add(node.zone);
  }
  if (isShared && !logistics.withinZone) problems.warn("planning.logistics.withinZone", "warning.no-within");
  const costs = [
    [["withinZone"], logistics.withinZone] as const,
    ...(["zoneCosts", "pairOverrides"] as const).flatMap((key) =>
      Object.entries(logistics[key] ?? {}).map(([pair, cost]) => [[key, pair], cost] as const),
    ),
  ];
  for (const [keys, cost] of costs) {
    const path = pathOf("planning.logistics", keys);
    if (cost) warnOfMissing(cost, ["mode", "effort", "confidence"], path, problems);
    if (claimsLive(cost?.confidence)) problems.warn(`${path}.confidence`, "warning.live-cost");
  }
}

export function selfCheck(source: Source, problems: Problems): void {
  if (source.schemaVersion !== VERSION) problems.warn("schemaVersion", "warning.old-version", { version: VERSION });
  checkDays(source, problems);
  checkSummary(source, problems);
  checkPlanning(source, problems);
}
