import { providersFrom } from "../../providers/providers.ts";
import { defaultSelection } from "../../review/selection.ts";
import { type DaysRequest, reviewDays } from "../../service/planning/plan-days.ts";
import { editTrip } from "../../service/revisions/edits.ts";
import { readProfile } from "../../service/trips/profiles.ts";
import { DATA_VERSION } from "../../trip/engine/revision.ts";
import { section } from "../reports.ts";
import { previewOf, reviewJson, reviewLines } from "../review-report.ts";
import type { CliSession } from "../session.ts";
import { print } from "../terminal.ts";
import { askSelection } from "./import.ts";

export async function plan(
  session: CliSession,
  slug: string,
  { yes, ...options }: Omit<DaysRequest, "mealTitles"> & { yes?: boolean },
): Promise<void> {
  const { actor, words } = session;
  const { t } = words;
  const context = { ...(await session.open()), providers: providersFrom(process.env) };
  const mealTitles = { lunch: t("label.lunch"), dinner: t("label.dinner") };
  const { review, trip } = await reviewDays(context, actor, slug, { ...options, mealTitles });
  const { changes } = review;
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
  const preview = previewOf(review, trip, selected, await readProfile(context, actor));
  const declined = asks || yes ? "cli.unchanged" : "cli.optimize.preview";
  const unapplied = changes.length > 0 ? declined : "cli.plan.nothing";
  session.answer({ trip: slug, applied: made !== null, revision, ...reviewJson(words, preview), leftOut }, () => [
    ...(asks ? [] : [...reviewLines(words, preview), ...leftLines, ""]),
    made ? t("cli.import.applied", { count: taken.length, total: changes.length, slug, revision }) : t(unapplied),
  ]);
}
