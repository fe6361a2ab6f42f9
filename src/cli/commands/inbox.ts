import { bylineOf } from "../../messages/byline.ts";
import { joinWithDots } from "../../messages/formatting.ts";
import { defaultSelection, selectWhere } from "../../review/selection.ts";
import { listInbox } from "../../service/inbox/inbox.ts";
import { acceptProposal, openProposal } from "../../service/inbox/inbox-review.ts";
import { readProfile } from "../../service/trips/profiles.ts";
import { message, Refusal } from "../../trip/message.ts";
import { previewOf, reviewJson, reviewLines } from "../review-report.ts";
import type { CliSession } from "../session.ts";
import { styled } from "../terminal.ts";
import { askSelection, outcomeLine } from "./import.ts";

interface InboxOptions {
  yes?: boolean;
  all?: boolean;
}

async function listWaiting(session: CliSession): Promise<void> {
  const { actor, words } = session;
  const { t } = words;
  const proposals = (await listInbox(await session.open(), actor)).filter(({ state }) => state === "waiting");
  session.answer({ proposals }, () => {
    if (proposals.length === 0) return [t("cli.inbox.empty")];
    return proposals.map((entry) => [
      styled("cyan", `${entry.id}  `),
      `${entry.title?.trim() || t("label.untitled")}  `,
      styled("dim", joinWithDots(entry.trip ?? t("reviewing.new-trip"), bylineOf(words, entry))),
    ]);
  });
}

async function reviewWaiting(session: CliSession, id: string, { yes, all }: InboxOptions): Promise<void> {
  const { actor, words } = session;
  const context = await session.open();
  const { review, trip } = await openProposal(context, actor, id, {});
  const { changes } = review;
  const asks = !yes && !all && session.interactive;
  let selected = all ? selectWhere(changes, () => true) : defaultSelection(changes);
  if (asks) selected = await askSelection(session, review, trip);
  const isDecided = yes || all || asks;
  const accept = isDecided ? changes.filter((change) => selected.has(change.id)) : [];
  const accepting = { requestId: context.newId(), accept };
  const result = accept.length > 0 ? await acceptProposal(context, actor, id, accepting) : undefined;

  const preview = previewOf(review, trip, selected, await readProfile(context, actor));
  const outcome = { trip: result?.slug ?? review.trip.slug, applied: Boolean(result?.revision) };
  session.answer({ ...outcome, revision: result?.newest ?? review.revision, ...reviewJson(words, preview) }, () => [
    ...(asks ? [] : [...reviewLines(words, preview), ""]),
    isDecided || changes.length === 0
      ? outcomeLine(session, review, accept.length, result)
      : words.t("cli.inbox.preview"),
  ]);
}

export async function inbox(session: CliSession, id: string | undefined, options: InboxOptions): Promise<void> {
  if (id !== undefined) return reviewWaiting(session, id, options);
  if (options.yes || options.all) throw new Refusal(message("cli.inbox.needs-id"));
  return listWaiting(session);
}
