import { joinWithDots } from "../../messages/formatting.ts";
import type { Words } from "../../messages/words.ts";
import { journeyPath } from "../../pages/paths.ts";
import { type Publication, previewPublication, suggestedChoices } from "../../publish/publication.ts";
import type { RecordDiff } from "../../review/compare.ts";
import { publishTrip, unpublishTrip } from "../../service/publishing/publishing.ts";
import { removeRecommendations } from "../../service/publishing/recommendations.ts";
import { openTrip } from "../../service/revisions/state.ts";
import { resultJson, section } from "../reports.ts";
import type { CliSession } from "../session.ts";
import { type Line, print, styled } from "../terminal.ts";

function previewLines(words: Words, { days, others, promoted }: Publication, takesSuggested: boolean): Line[] {
  const { t, say } = words;
  const contrastLine = ({ action, label, differences }: RecordDiff): Line =>
    `  ${joinWithDots(t(`revisions.action.${action}`), say(label), say(differences.map(({ field }) => field)))}`;
  const pillsKey = takesSuggested ? "cli.publish.pills" : "cli.publish.suggested";
  return [
    ...days.flatMap(({ day, contrasts, stale, suggested }) =>
      section(joinWithDots(words.day(day.date), day.title), [
        ...contrasts.map(contrastLine),
        ...(stale.length > 0
          ? [styled("yellow", `  ${t("publish.stale", { count: stale.length, labels: stale })}`)]
          : []),
        ...(suggested
          ? [`  ${t(pillsKey, { labels: joinWithDots(...suggested.map(({ label }) => label)) || "—" })}`]
          : []),
      ]),
    ),
    ...section(t("publish.others"), others.map(contrastLine)),
    ...section(
      t("publish.promoted"),
      promoted.map(({ name }) => `  ${name}`),
    ),
  ];
}

export async function publish(session: CliSession, slug: string, { suggestedHighlights = false }): Promise<void> {
  const { actor, words, interactive } = session;
  const context = await session.open();
  const { trip, revision } = await openTrip(context, actor, slug);
  const preview = previewPublication(trip);
  const lines = previewLines(words, preview, suggestedHighlights);
  if (!session.json && lines.length > 0) print([...lines.slice(1), ""]);
  if (!(await session.agrees(words.t("cli.publish.ask")))) return;
  const days = suggestedHighlights ? suggestedChoices(preview) : [];
  const seen = interactive || suggestedHighlights ? revision : undefined;
  const result = await publishTrip(context, actor, slug, { requestId: context.newId(), revision: seen, days });
  const page = `/${journeyPath(slug)}`;
  const advice = preview.days.map(({ day, stale, suggested }) => ({ id: day.id, date: day.date, stale, suggested }));
  session.answer({ ...resultJson(result), page, days: advice }, () => [
    result.revision ? words.t("cli.publish.done", { newest: result.newest }) : words.t("cli.publish.same"),
    styled("dim", page),
  ]);
}

export async function unpublish(session: CliSession, slug: string, { recommendations = false }): Promise<void> {
  const { actor, words } = session;
  const context = await session.open();
  if (recommendations) {
    if (!(await session.agrees(words.t("cli.unpublish.ask-page", { slug })))) return;
    await removeRecommendations(context, actor, slug);
    return session.answer({ recommendations: slug, applied: true }, () => [words.t("publish.unpublished")]);
  }
  if (session.interactive) await openTrip(context, actor, slug);
  if (!(await session.agrees(words.t("publish.unpublish-ask")))) return;
  const result = await unpublishTrip(context, actor, slug, { requestId: context.newId() });
  session.answer(resultJson(result), () => [words.t(result.revision ? "publish.unpublished" : "cli.unchanged")]);
}
