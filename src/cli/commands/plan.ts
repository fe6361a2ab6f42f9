import { joinWithDots } from "../../messages/formatting.ts";
import type { Words } from "../../messages/words.ts";
import { providersFrom } from "../../providers/providers.ts";
import type { Change } from "../../review/change.ts";
import { beforeStop, hasGuessedLength } from "../../review/planned-times.ts";
import { defaultSelection } from "../../review/selection.ts";
import { ownStopTitles } from "../../schedule/optimise/plan/options.ts";
import { scheduledIn } from "../../schedule/timing/day-schedule.ts";
import { scheduleOf } from "../../schedule/timing/schedule.ts";
import { type DaysRequest, reviewDays } from "../../service/planning/plan-days.ts";
import { editTrip } from "../../service/revisions/edits.ts";
import { readProfile } from "../../service/trips/profiles.ts";
import { DATA_VERSION } from "../../trip/engine/revision.ts";
import { message } from "../../trip/message.ts";
import type { Plan } from "../../trip/trip.ts";
import { section } from "../reports.ts";
import { previewOf, reviewJson, reviewLines } from "../review-report.ts";
import type { CliSession } from "../session.ts";
import { print } from "../terminal.ts";
import { askSelection } from "./import.ts";

/** A change that fills a day, with the day's timetable as its details. */
function withTimes({ t, say }: Words, change: Change, before: Plan, after: Plan): Change {
  if (change.action !== "add") return change;
  const stops = scheduledIn(scheduleOf(after).find(({ day }) => day.id === change.subject.id));
  const differences = stops.flatMap((timed) => {
    const label = joinWithDots(timed.stop.title, hasGuessedLength(before, timed) && t("planning.guessed"));
    const text = joinWithDots(...beforeStop(timed).map(say));
    const line = { field: message("cli.plan.stop", { start: timed.startClock, end: timed.endClock, label }) };
    return text ? [{ field: message("cli.plan.between", { text }) }, line] : line;
  });
  return { ...change, differences };
}

export async function plan(
  session: CliSession,
  slug: string,
  { yes, ...options }: Omit<DaysRequest, "titles"> & { yes?: boolean },
): Promise<void> {
  const { actor, words } = session;
  const { t } = words;
  const context = { ...(await session.open()), providers: providersFrom(process.env) };
  const titles = ownStopTitles(t);
  const { review: proposed, trip } = await reviewDays(context, actor, slug, { ...options, titles });
  const profile = await readProfile(context, actor);
  const { after } = previewOf(proposed, trip, new Set(proposed.changes.map(({ id }) => id)), profile);
  const changes = proposed.changes.map((change) => withTimes(words, change, trip.plan, after));
  const review = { ...proposed, changes };
  const leftOut = review.leftOut.map((one) => ({ ...one, message: t(`left-out.${one.reason}`) }));
  const leftLines = section(
    t("cli.plan.left-out"),
    leftOut.map(({ name, message }) => `  ${t("cli.review.difference", { field: name, change: message })}`),
  );
  const asks = changes.length > 0 && !yes && session.interactive;
  if (asks) print([...leftLines, ""]);
  const selected = asks ? await askSelection(session, review, trip) : defaultSelection(changes);

  const taken = yes || asks ? changes.filter(({ id }) => selected.has(id)) : [];
  const edit = {
    operations: taken.flatMap(({ operations }) => operations),
    confirmed: taken.flatMap(({ impact }) => impact.map(({ key }) => key)),
    requestId: context.newId(),
    version: DATA_VERSION,
  };
  const made = taken.length > 0 ? (await editTrip(context, actor, slug, edit)).revision : null;
  const revision = made?.number ?? review.revision;
  const preview = previewOf(review, trip, selected, profile);
  const declined = asks || yes ? "cli.unchanged" : "cli.optimize.preview";
  const unapplied = changes.length > 0 ? declined : "cli.plan.nothing";
  session.answer({ trip: slug, applied: made !== null, revision, ...reviewJson(words, preview), leftOut }, () => [
    ...(asks ? [] : [...reviewLines(words, preview), ...leftLines, ""]),
    made ? t("cli.import.applied", { count: taken.length, total: changes.length, slug, revision }) : t(unapplied),
  ]);
}
