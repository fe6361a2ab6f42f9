// The `history`, `undo`, `restore` and `reset` commands.

import { nextUndo, restoreTrip, undoLast } from "../../service/revisions/edits.ts";
import { historyOf } from "../../service/revisions/history.ts";
import { resetImpact, resetTrip } from "../../service/revisions/reset.ts";
import { openRevision } from "../../service/revisions/state.ts";
import { resultJson } from "../reports.ts";
import type { CliSession } from "../session.ts";
import { print, styled } from "../terminal.ts";

export async function history(session: CliSession, slug: string): Promise<void> {
  const { words } = session;
  const { entries, newest } = await historyOf(await session.open(), session.actor, slug);
  const revisions = entries.map((entry) => ({ ...entry, summary: words.say(entry.summary) }));
  session.answer({ trip: slug, revisions }, () => {
    // Revision times use the machine's zone, unlike trip times.
    const options = { year: "numeric", month: "short", day: "2-digit", hour: "2-digit", minute: "2-digit" } as const;
    const { format } = new Intl.DateTimeFormat(words.locale, options);
    return revisions.map(({ number, at, summary, undone }) => [
      styled("cyan", String(number).padStart(String(newest).length)),
      styled("dim", `  ${format(Date.parse(at))}  `),
      summary,
      undone && styled("yellow", `  ${words.t("cli.history.undone")}`),
    ]);
  });
}

export async function undo(session: CliSession, slug: string): Promise<void> {
  const { actor, words } = session;
  const context = await session.open();
  const next = await nextUndo(context, actor, slug);
  const about = next && { revision: next.number, summary: next.summary };
  if (about && !(await session.agrees(words.t("cli.undo.ask", about)))) return;
  // With nothing to undo, pass revision 1. It can never be undone, so a revision made in the meantime is not undone
  // unasked.
  const result = await undoLast(context, actor, slug, { requestId: context.newId(), revision: next?.number ?? 1 });
  session.answer({ ...resultJson(result), undoes: result.revision?.undoes ?? null }, () => [
    about && result.revision ? words.t("cli.undo.done", about) : words.t("cli.undo.nothing"),
    ...(result.revision?.source.page === "offline" ? [styled("yellow", words.t("edit.page-offline"))] : []),
  ]);
}

export async function restore(session: CliSession, slug: string, revision: number): Promise<void> {
  const { actor, words } = session;
  const context = await session.open();
  // A revision that does not exist is refused before anybody is asked about it.
  if (session.interactive) await openRevision(context, actor, slug, revision);
  if (!(await session.agrees(words.t("cli.restore.ask", { revision })))) return;
  const result = await restoreTrip(context, actor, slug, { requestId: context.newId(), revision });
  session.answer(resultJson(result), () => [
    result.revision
      ? words.t("cli.restore.done", { revision, newest: result.newest })
      : words.t("cli.restore.same", { revision }),
  ]);
}

export async function reset(session: CliSession, slug: string): Promise<void> {
  const { actor, words } = session;
  const context = await session.open();
  const impact = await resetImpact(context, actor, slug);
  const lines = impact.map((item) => `  ${words.say(item)}`);
  if (session.interactive) print(lines);
  if (!(await session.agrees(words.t("cli.reset.ask")))) return;
  const confirmed = impact.map(({ key }) => key);
  const result = await resetTrip(context, actor, slug, { requestId: context.newId(), confirmed });
  session.answer(resultJson(result), () => [
    ...(session.interactive ? [] : lines),
    result.revision ? words.t("cli.reset.done", { newest: result.newest }) : words.t("cli.unchanged"),
  ]);
}
