import { assistantRequest } from "../../api/assistant.ts";
import { prepareRequest } from "../../assistant/ask.ts";
import { PROPOSAL } from "../../formats/names.ts";
import { providersFrom } from "../../providers/providers.ts";
import type { Review } from "../../review/review.ts";
import { defaultSelection } from "../../review/selection.ts";
import { parseRequest } from "../../server/input.ts";
import { acceptProposal, reviewProposal } from "../../service/inbox/inbox-review.ts";
import { openTrip } from "../../service/revisions/state.ts";
import { readProfile } from "../../service/trips/profiles.ts";
import type { Message } from "../../trip/message.ts";
import { infoOf } from "../../trip/queries.ts";
import { previewOf, reviewJson, reviewLines } from "../review-report.ts";
import type { CliSession } from "../session.ts";
import { type Line, print, styled } from "../terminal.ts";
import { askSelection } from "./import.ts";

interface AskOptions {
  yes?: boolean;
  revise?: string;
}

export async function ask(session: CliSession, slug: string, text: string, { yes, revise }: AskOptions): Promise<void> {
  const { actor, words } = session;
  const { t, say } = words;
  const request = parseRequest(assistantRequest, { trip: slug, text, proposal: revise });
  const context = { ...(await session.open()), providers: providersFrom(process.env) };
  const report = (progress: Message): void => {
    if (session.interactive) print([styled("dim", say(progress))], process.stderr);
  };
  const run = await prepareRequest(context, actor, request, console.error);
  // Ctrl+C ends the process, and the model's call with it.
  const { reply, proposal, notice } = await run(new AbortController().signal, report);

  const { id, trip, revision } = await openTrip(context, actor, slug);
  const about = { id, slug, title: infoOf(trip.plan).title };
  const review: Review = proposal
    ? await reviewProposal(context, actor, proposal.id, {})
    : { format: PROPOSAL, trip: about, revision, changes: [], warnings: [] };
  const { changes } = review;
  const said: Line[] = [...(reply ? reply.split("\n") : []), ...(notice ? [styled("yellow", say(notice))] : [])];
  const asks = changes.length > 0 && !yes && session.interactive;
  if (asks) print([...said, ""]);
  const selected = asks ? await askSelection(session, review, trip) : defaultSelection(changes);
  const accept = yes || asks ? changes.filter((change) => selected.has(change.id)) : [];
  const accepting = { requestId: context.newId(), accept };
  const made = proposal && accept.length > 0 && (await acceptProposal(context, actor, proposal.id, accepting)).revision;

  const preview = previewOf(review, trip, selected, await readProfile(context, actor));
  const outcome = { trip: slug, applied: Boolean(made), revision: made ? made.number : revision };
  const answer = { reply, notice: notice && say(notice), proposal: proposal?.id };
  session.answer({ ...outcome, ...reviewJson(words, preview), ...answer }, () => {
    if (!proposal) return said;
    const applied = { count: accept.length, total: changes.length, slug, revision: outcome.revision };
    return [
      ...(asks ? [] : [...said, "", ...reviewLines(words, preview), ""]),
      made ? styled("green", t("cli.import.applied", applied)) : t("cli.ask.waiting", { id: proposal.id }),
    ];
  });
}
