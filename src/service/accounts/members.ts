// A trip's members, and the visibility of its published page.
import type { Person } from "../../store/people.ts";
import type { TripRow } from "../../store/store.ts";
import type { Actor } from "../../trip/engine/revision.ts";
import { message, Refusal } from "../../trip/message.ts";
import { compareText } from "../../trip/queries.ts";
import { ROLES, type Role, type Visibility } from "../../trip/records/roles.ts";
import { type Context, timestamp } from "../context.ts";
import { accessFor, type PageLink, pageLink } from "../publishing/page-access.ts";
import { hasPage } from "../publishing/page-state.ts";
import { commit } from "../revisions/commit.ts";
import { may, requireTrip, roleOf } from "./access.ts";

export interface Sharing {
  /** `founder` marks the person who made the trip, and who stays its owner. */
  members: (Person & { role: Role; founder: boolean })[];
  /** Unused, unexpired invitations. Empty unless the actor is an owner. */
  invitations: { id: string; role: Role; expiresAt: string }[];
  page: PageLink;
}

const pageOf = ({ slug, page }: TripRow): PageLink => pageLink(`/journeys/${slug}/`, page);

export async function sharingOf(context: Context, actor: Actor, slug: string): Promise<Sharing> {
  const row = await requireTrip(context, actor, slug, "attend");
  const { people, credentials } = context.store;
  const members = (await people.find([row.owner, ...Object.keys(row.members ?? {})]))
    .map((person) => ({ ...person, role: roleOf(person, row) ?? "viewer", founder: person.id === row.owner }))
    .sort((a, b) => ROLES.indexOf(b.role) - ROLES.indexOf(a.role) || compareText(a.name, b.name));
  const open = may(actor, "manage", row)
    ? await credentials.find(["invitation"], { trip: row.id }, timestamp(context))
    : [];
  const invitations = open.map(({ id, details, expiresAt = "" }) => ({ id, role: details.role, expiresAt }));
  return { members, invitations, page: pageOf(row) };
}

/** Changes a member's role or, with `undefined`, removes them. Only owners may, except that anyone may leave. */
export async function setRole(
  context: Context,
  actor: Actor,
  slug: string,
  person: string,
  role: Role | undefined,
): Promise<void> {
  const row = await requireTrip(context, actor, slug, person === actor.id && !role ? "attend" : "manage");
  if (person === row.owner) throw new Refusal(message("error.founder-stays"), [], "conflict");
  if (!roleOf({ id: person }, row)) throw new Refusal(message("error.no-such-member"), [], "missing");
  const { people, credentials } = context.store;
  // Revoke their credentials first, so that none works again if they are invited back.
  if (role !== "owner") await credentials.remove(["invitation"], { trip: row.id, person });
  if (!role) await credentials.remove(["feed", "token", "code", "connection"], { trip: row.id, person });
  await people.setRole(row.id, person, role);
  context.watchers.check(row.id);
}

/** Each time that `link` is chosen the page gets a new link, and the last one stops working. */
export async function setVisibility(
  context: Context,
  actor: Actor,
  slug: string,
  visibility: Visibility,
): Promise<Sharing["page"]> {
  const row = await requireTrip(context, actor, slug, "manage");
  const access = accessFor(visibility);
  // In a history from release 0.1.0 the visibility can decide whether there is a page, so that is recorded first.
  await commit(context, actor, { slug, requestId: context.newId() }, async (state) => {
    const before = await hasPage(context, state);
    const after = await hasPage(context, { ...state, page: access });
    const page = before ? "online" : "offline";
    return { patch: [], source: { kind: "publish", ...(before !== after && { page }) } };
  });
  await context.store.setPage(row.id, access);
  return pageOf({ ...row, page: access });
}
