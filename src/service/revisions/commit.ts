// The only two ways to write a trip: `commit` appends a revision, and `storeTrip` creates a trip.
import type { TripRow } from "../../store/store.ts";
import { checkInvariants } from "../../trip/engine/invariants.ts";
import { applyPatch, diffTrips, type Patch } from "../../trip/engine/patch.ts";
import { readerOf } from "../../trip/engine/reader.ts";
import { type Actor, DATA_VERSION, type Revision, type RevisionSource } from "../../trip/engine/revision.ts";
import { message, Refusal } from "../../trip/message.ts";
import { rememberingSecrets } from "../../trip/privacy/former-secrets.ts";
import { withoutSecrets } from "../../trip/privacy/masking.ts";
import { infoOf } from "../../trip/queries.ts";
import { toData } from "../../trip/records/data.ts";
import { checkShapes } from "../../trip/records/validate.ts";
import { emptyTrip, type Plan, type Trip } from "../../trip/trip.ts";
import { authorise, findTrip, type Permission } from "../accounts/access.ts";
import { type Context, ignoreFailure, timestamp } from "../context.ts";
import { withPageChange } from "../publishing/page-state.ts";
import { problemOfViolation, refuseProblems } from "../refusals.ts";
import { freeSlug } from "../trips/slugs.ts";
import { openTrip, type TripState } from "./state.ts";
import { checkGrowth } from "./trip-size.ts";

/** Retries after losing a race with another writer. */
const ATTEMPTS = 200;

export type PreparedRevision = Pick<Revision, "patch" | "source" | "undoes">;

export interface CommitResult {
  slug: string;
  epoch: string;
  /** The number of the trip's newest revision. */
  newest: number;
  /** The revision that the request made, now or when it was first sent. `null` if it changed nothing. */
  revision: Revision | null;
}

function resultOf({ slug, epoch, revision: newest }: TripRow, revision: Revision | null): CommitResult {
  return { slug, epoch, newest: Math.max(newest, revision?.number ?? 0), revision };
}

/**
 * Appends the patch that `prepare` computes from the newest state. `prepare` runs again if another writer commits
 * first, so it must have no side effects. A repeated `requestId` returns the earlier result.
 */
export async function commit(
  ...[context, actor, request, prepare]: Parameters<typeof appendNext>
): Promise<CommitResult> {
  const committed = await context.writeQueue.run(request.slug, () => appendNext(context, actor, request, prepare));
  if (committed.revision) await ignoreFailure(context.store.lists.drop(committed.revision.trip));
  return committed;
}

async function appendNext(
  context: Context,
  actor: Actor,
  { slug, requestId, permission = "edit" }: { slug: string; requestId: string; permission?: Permission },
  prepare: (state: TripState) => PreparedRevision | Promise<PreparedRevision>,
): Promise<CommitResult> {
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    // Load the state first: a concurrent duplicate of this request is then either found here or makes the append fail.
    const state = await openTrip(context, actor, slug, permission);
    const earlier = await context.store.findRequest(state.id, requestId);
    if (earlier) return resultOf(state, earlier);

    const { patch: prepared, source: origin, undoes } = await prepare(state);
    refuseProblems(checkShapes(prepared));
    const patch = rememberingSecrets(state.trip, prepared);
    const source = await withPageChange(context, state, { patch, source: origin, undoes });
    if (patch.length === 0 && !source.page) return resultOf(state, null);
    const trip = applyPatch(state.trip, patch);
    checkGrowth(state.trip, patch, trip);
    const number = state.revision + 1;
    const header = { trip: state.id, number, version: DATA_VERSION, requestId, actor, source, at: timestamp(context) };
    const revision: Revision = { ...header, ...(undoes !== undefined && { undoes }), patch };
    if (!(await context.store.append(revision, state.epoch, () => toData(trip)))) continue;

    context.cache.put(state, { revision: number, trip });
    context.recent.put(state, revision);
    context.watchers.check(state.id);
    return resultOf(state, revision);
  }
  throw new Refusal(message("error.database-busy"), [], "unavailable");
}

function validateNewTrip({ plan, published }: Trip, patch: Patch): void {
  refuseProblems(checkShapes(patch));
  const broken = (tables: Plan | null, inEdition?: true): ReturnType<typeof checkInvariants> => {
    const entries = patch.filter((entry) => entry.published === inEdition);
    return tables ? checkInvariants(readerOf(tables), entries) : [];
  };
  refuseProblems([...broken(plan), ...broken(published, true)].map(problemOfViolation));
}

/**
 * Stores a trip as revision 1, under the nearest free slug to `slug` or the title. `trip.id` must be an upper-case
 * UUID. An id in use is refused, unless this is a retry of the request that created it.
 */
export async function storeTrip(
  context: Context,
  actor: Actor,
  trip: Trip,
  { slug: wanted, requestId, source: origin }: { slug?: string; requestId: string; source: RevisionSource },
): Promise<CommitResult> {
  const { id } = trip;
  authorise(actor, "edit", { owner: actor.id });
  const patch = diffTrips(emptyTrip(id), trip);
  checkGrowth(emptyTrip(id), patch, trip);
  validateNewTrip(trip, patch);
  const source: RevisionSource = trip.published ? { ...origin, page: "offline" } : origin;
  const first = { trip: id, number: 1, version: DATA_VERSION, requestId, actor, source, at: timestamp(context), patch };

  const lost: string[] = [];
  while (lost.length < ATTEMPTS) {
    const slug = await freeSlug(context, wanted ?? withoutSecrets([trip.plan], infoOf(trip.plan).title), lost);
    const outcome = await context.store.createTrip({ id, slug, owner: actor.id, epoch: context.newId() }, first);
    if (outcome === "slug-taken") {
      lost.push(slug);
      continue;
    }
    const row = await findTrip(context, actor, { id });
    const revision = outcome === "created" ? first : await context.store.findRequest(id, requestId);
    if (!row || !revision) throw new Refusal(message("error.trip-exists"), [], "conflict");
    if (outcome === "created") context.cache.put(row, { revision: 1, trip: applyPatch(emptyTrip(id), patch) });
    return resultOf(row, revision);
  }
  throw new Refusal(message("error.database-busy"), [], "unavailable");
}
