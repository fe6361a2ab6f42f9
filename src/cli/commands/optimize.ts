import { defaultSelection, selectWhere } from "../../review/selection.ts";
import { reviewOrder } from "../../service/imports/better-order.ts";
import { editTrip } from "../../service/revisions/edits.ts";
import { readProfile } from "../../service/trips/profiles.ts";
import { DATA_VERSION } from "../../trip/engine/revision.ts";
import { previewOf, reviewJson, reviewLines } from "../review-report.ts";
import type { CliSession } from "../session.ts";
import { ask, isYes, print } from "../terminal.ts";

export async function optimize(
  session: CliSession,
  slug: string,
  { yes, ...options }: { day: number; movePins?: boolean; yes?: boolean },
): Promise<void> {
  const { actor, words } = session;
  const context = await session.open();
  const { review, trip } = await reviewOrder(context, actor, slug, options);
  const [change] = review.changes;
  const asks = change !== undefined && !yes && session.interactive;
  const selected = asks ? selectWhere(review.changes, () => true) : defaultSelection(review.changes);
  const preview = previewOf(review, trip, selected, await readProfile(context, actor));
  if (asks) print([...reviewLines(words, preview), ""]);
  const agreed = asks ? isYes(await ask(words.t("cli.optimize.ask"))) : yes && selected.size > 0;

  const edit = { operations: change?.operations ?? [], confirmed: change?.impact.map(({ key }) => key) };
  const request = { ...edit, requestId: context.newId(), version: DATA_VERSION };
  const made = agreed ? (await editTrip(context, actor, slug, request)).revision : null;
  const revision = made?.number ?? review.revision;
  const declined = asks || yes ? "cli.unchanged" : "cli.optimize.preview";
  const unapplied = change ? declined : "cli.optimize.best";
  session.answer({ trip: slug, applied: made !== null, revision, ...reviewJson(words, preview) }, () => [
    ...(asks ? [] : [...reviewLines(words, preview), ""]),
    made ? words.t("cli.optimize.done", { revision }) : words.t(unapplied),
  ]);
}
