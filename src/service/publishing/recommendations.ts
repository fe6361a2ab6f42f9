// Reviewing, saving and removing recommendation pages.

import { pageChanges, withPageChanges } from "../../publish/recommendation-changes.ts";
import type { Recommendations } from "../../publish/recommendations.ts";
import { checkPageSize } from "../../publish/recommendations.ts";
import type { Review } from "../../review/review.ts";
import type { RecommendationsRow } from "../../store/recommendations.ts";
import type { PageAccess } from "../../store/store.ts";
import type { Actor } from "../../trip/engine/revision.ts";
import { derivedId } from "../../trip/ids.ts";
import { message, type Problem, Refusal } from "../../trip/message.ts";
import type { Visibility } from "../../trip/records/roles.ts";
import { authorise, may } from "../accounts/access.ts";
import type { Context } from "../context.ts";
import type { CommitResult } from "../revisions/commit.ts";
import { isSlug } from "../trips/slugs.ts";
import { accessFor, type PageLink, pageLink } from "./page-access.ts";

async function rowFor(context: Context, actor: Actor, slug: string): Promise<RecommendationsRow | undefined> {
  const row = await context.store.recommendations.find(slug);
  if (row && !may(actor, "read", row)) throw new Refusal(message("error.page-slug-taken", { slug }), [], "conflict");
  return row;
}

function reviewOf(before: Recommendations | undefined, after: Recommendations, warnings: Problem[]): Review {
  const { slug, title } = after;
  const changes = pageChanges(before, after);
  const trip = { id: derivedId(slug), slug, title };
  return { format: "recommendations", trip, revision: 0, page: { before, after }, changes, warnings };
}

export async function reviewRecommendations(
  context: Context,
  actor: Actor,
  page: Recommendations,
  warnings: Problem[],
): Promise<Review> {
  return reviewOf((await rowFor(context, actor, page.slug))?.page, page, warnings);
}

/** Saves the changes that `choose` picks from a fresh review. Pages have a version counter but no history. */
export async function acceptRecommendations(
  context: Context,
  actor: Actor,
  { page, requestId }: { page: Recommendations; requestId: string },
  choose: (review: Review) => ReadonlySet<string>,
): Promise<CommitResult> {
  const row = await rowFor(context, actor, page.slug);
  const owner = row?.owner ?? actor.id;
  authorise(actor, "edit", { owner });
  const result = { slug: page.slug, epoch: "", revision: null };
  if (row?.requestId === requestId) return { ...result, newest: row.version };
  const selected = choose(reviewOf(row?.page, page, []));
  if (selected.size === 0) throw new Refusal(message("error.nothing-chosen"));
  const merged = withPageChanges(row?.page, page, selected);
  checkPageSize(merged);
  const version = (row?.version ?? 0) + 1;
  if (await context.store.recommendations.save({ owner, version, requestId, page: merged }))
    return { ...result, newest: version };
  throw new Refusal(message("error.review-changed"), [], "conflict");
}

async function requireOwnPage(context: Context, actor: Actor, slug: string): Promise<void> {
  const row = isSlug(slug) ? await context.store.recommendations.find(slug) : undefined;
  if (!row || !may(actor, "read", row)) throw new Refusal(message("error.no-such-page", { slug }), [], "missing");
  authorise(actor, "manage", row);
}

export async function removeRecommendations(context: Context, actor: Actor, slug: string): Promise<void> {
  await requireOwnPage(context, actor, slug);
  await context.store.recommendations.remove(slug);
}

const linkTo = (slug: string, access: PageAccess | undefined): PageLink =>
  pageLink(`/recommendations/${slug}/`, access);

export async function setRecommendationsVisibility(
  context: Context,
  actor: Actor,
  slug: string,
  visibility: Visibility,
): Promise<PageLink> {
  await requireOwnPage(context, actor, slug);
  const access = accessFor(visibility);
  await context.store.recommendations.setAccess(slug, access);
  return linkTo(slug, access);
}

/** The actor's own pages. An agent is not given their links, which may hold a secret. */
export async function ownRecommendations(
  context: Context,
  actor: Actor,
): Promise<{ pages: Recommendations[]; links: Record<string, PageLink> }> {
  const rows = (await context.store.recommendations.list(actor.id)).filter((row) => may(actor, "read", row));
  const managed = rows.filter((row) => may(actor, "manage", row));
  return {
    pages: rows.map(({ page }) => page),
    links: Object.fromEntries(managed.map(({ page, access }) => [page.slug, linkTo(page.slug, access)])),
  };
}
