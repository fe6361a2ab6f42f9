import type { InputFile } from "../../formats/input/open.ts";
import { recommendationsPath } from "../../pages/paths.ts";
import type { Change } from "../../review/change.ts";
import type { Review } from "../../review/review.ts";
import { defaultSelection, selectWhere, toggle, withNeeds } from "../../review/selection.ts";
import { type SheetOptions, sheetRefusal } from "../../review/sheet-columns.ts";
import { acceptDocument, reviewDocument } from "../../service/imports/documents.ts";
import type { CommitResult } from "../../service/revisions/commit.ts";
import { readProfile } from "../../service/trips/profiles.ts";
import { message, type Problem, problem, Refusal } from "../../trip/message.ts";
import { isZone } from "../../trip/time/zone.ts";
import type { Trip } from "../../trip/trip.ts";
import { readInput } from "../files.ts";
import { previewOf, reviewJson, reviewLines } from "../review-report.ts";
import type { CliSession } from "../session.ts";
import { askAbout } from "../sheet.ts";
import { ask, isYes, type Line, print, styled } from "../terminal.ts";

interface ImportOptions extends SheetOptions {
  trip?: string;
  timeZone?: string;
  correctWeekdays?: boolean;
  base?: number;
  copy?: boolean;
  yes?: boolean;
  all?: boolean;
  only?: string[];
}

/** The ids that `--only` names. Refuses unknown or blocked changes, and missing prerequisites. UUIDs match in either case. */
function selectNamed(changes: readonly Change[], names: readonly string[]): Set<string> {
  const byId = new Map([
    ...changes.map((change) => [change.id.toLowerCase(), change] as const),
    ...changes.map((change) => [change.id, change] as const),
  ]);
  const chosen = new Set<string>();
  const problems: Problem[] = [];
  for (const name of names.map((text) => text.trim())) {
    const change = byId.get(name) ?? byId.get(name.toLowerCase());
    if (!change) problems.push(problem(name, "problem.only-unknown"));
    else if (change.blocked) problems.push({ ...change.blocked, path: name });
    else chosen.add(change.id);
  }
  for (const id of withNeeds(changes, chosen)) if (!chosen.has(id)) problems.push(problem(id, "problem.only-needed"));
  if (problems.length > 0) throw new Refusal(message("error.only"), problems);
  return chosen;
}

async function askZone({ words }: CliSession): Promise<string | undefined> {
  for (;;) {
    const answer = await ask(words.t("cli.import.ask-zone"));
    if (answer === "" || isZone(answer)) return answer || undefined;
    print([styled("red", words.t("problem.zone", { value: answer }))]);
  }
}

/** Lets the person tick and untick by number. Returns what they agree to, which may be nothing. */
export async function askSelection(session: CliSession, review: Review, trip: Trip): Promise<Set<string>> {
  const { words, actor } = session;
  const profile = await readProfile(await session.open(), actor);
  const { changes } = review;
  let selected = defaultSelection(changes);
  for (;;) {
    print([...reviewLines(words, previewOf(review, trip, selected, profile)), ""]);
    if (changes.length === 0) return selected;
    const question = review.revision === 0 && !review.page ? "cli.import.ask-new" : "cli.import.ask";
    const answer = await ask(words.t(question, { count: selected.size }));
    if (isYes(answer)) return selected;
    if (/^a(ll)?$/i.test(answer)) selected = selectWhere(changes, () => true);
    else if (!/^\d[\d\s,]*$/.test(answer)) return new Set();
    for (const number of answer.match(/\d+/g) ?? []) {
      const change = changes[Number(number) - 1];
      if (change) selected = toggle(changes, selected, change.id);
    }
    print([""]);
  }
}

export function outcomeLine({ words: { t } }: CliSession, review: Review, count: number, result?: CommitResult): Line {
  if (review.changes.length === 0) return t("cli.import.nothing");
  if (review.page && result)
    return styled("green", t("cli.import.page", { path: `/${recommendationsPath(result.slug)}` }));
  if (!result?.revision) return t("cli.unchanged");
  const { slug, revision } = result;
  if (review.revision === 0) return styled("green", t("cli.import.created", { slug }));
  return styled(
    "green",
    t("cli.import.applied", { count, total: review.changes.length, slug, revision: revision.number }),
  );
}

/** Reviews and applies what can be reviewed together. Returns the files that need a review of their own. */
async function importTogether(
  session: CliSession,
  [first, ...more]: [InputFile, ...InputFile[]],
  options: ImportOptions,
  canAsk: boolean,
): Promise<InputFile[]> {
  const { actor, words } = session;
  const { yes, all, only, ...about } = options;
  const decided = Boolean(yes || all || only);
  const asks = !decided && canAsk;
  const request = { ...about, ...first, more };
  const context = await session.open({ create: decided || asks });

  let { review, trip } = await reviewDocument(context, actor, request);
  while (review.sheet?.asks) {
    if (!asks) throw sheetRefusal(review.sheet);
    Object.assign(request, await askAbout(words, review.sheet));
    ({ review, trip } = await reviewDocument(context, actor, request));
  }
  const later = [first, ...more].filter((_, i) => review.later?.includes(i));
  if (only && later.length > 0) throw new Refusal(message("cli.import.only-one"));
  if (asks && review.needsZone) {
    request.timeZone = await askZone(session);
    ({ review, trip } = await reviewDocument(context, actor, request));
  }
  const { changes } = review;
  let selected = all ? selectWhere(changes, () => true) : defaultSelection(changes);
  if (only) selected = selectNamed(changes, only);
  if (asks) selected = await askSelection(session, review, trip);

  const accept = changes
    .filter(({ id }) => (decided || asks) && selected.has(id))
    .map(({ id, seen }) => ({ id, seen }));
  const accepting = { ...request, requestId: context.newId(), accept };
  const result = accept.length > 0 ? await acceptDocument(context, actor, accepting) : undefined;

  const preview = previewOf(review, trip, selected, await readProfile(context, actor));
  const isPreview = !decided && !asks && changes.length > 0;
  const outcome = { trip: result?.slug ?? review.trip.slug, applied: Boolean(review.page ? result : result?.revision) };
  session.answer({ ...outcome, revision: result?.newest ?? review.revision, ...reviewJson(words, preview) }, () => [
    ...(asks ? [] : [...reviewLines(words, preview), ""]),
    isPreview ? words.t("cli.import.preview") : outcomeLine(session, review, accept.length, result),
  ]);
  return later;
}

export async function importFiles(session: CliSession, paths: string[], options: ImportOptions): Promise<void> {
  const canAsk = session.interactive && !paths.includes("-");
  let [next, ...rest] = await Promise.all(paths.map(readInput));
  while (next) [next, ...rest] = await importTogether(session, [next, ...rest], options, canAsk);
}
