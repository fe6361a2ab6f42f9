import {
  feedReply,
  idQuery,
  inviteRequest,
  pageReply,
  pageRequest,
  pathReply,
  roleRequest,
  sharingReply,
} from "../../api/accounts.ts";
import { onlyWithAccounts, type Route, route } from "../route.ts";

const members = (): Promise<typeof import("../../service/accounts/members.ts")> =>
  import("../../service/accounts/members.ts");
const invitations = (): Promise<typeof import("../../service/accounts/invitations.ts")> =>
  import("../../service/accounts/invitations.ts");
const feeds = (): Promise<typeof import("../../service/accounts/feeds.ts")> =>
  import("../../service/accounts/feeds.ts");

const FOUNDER = "`founder-stays`: whoever made the trip stays its owner";

export const SHARING_ROUTES: Route[] = onlyWithAccounts([
  route({
    method: "get",
    path: "/api/trips/{slug}/sharing",
    name: "readSharing",
    summary: "A trip's members, its open invitations, and who can open its page",
    reply: sharingReply,
    handle: async ({ context, actor, slug }) => (await members()).sharingOf(context, actor, slug),
  }),
  route({
    method: "put",
    path: "/api/trips/{slug}/members/{id}",
    name: "setRole",
    summary: "Change a member's role",
    query: idQuery,
    body: roleRequest,
    status: 204,
    conflict: FOUNDER,
    handle: async ({ context, actor, slug, query, body }) =>
      (await members()).setRole(context, actor, slug, query.id, body.role),
  }),
  route({
    method: "delete",
    path: "/api/trips/{slug}/members/{id}",
    name: "removeMember",
    summary: "Remove a member, or leave",
    query: idQuery,
    status: 204,
    conflict: FOUNDER,
    handle: async ({ context, actor, slug, query }) =>
      (await members()).setRole(context, actor, slug, query.id, undefined),
  }),
  route({
    method: "post",
    path: "/api/trips/{slug}/invitations",
    name: "invite",
    summary: "Make a link that lets one person in, within seven days. It is given only now",
    body: inviteRequest,
    status: 201,
    reply: pathReply,
    handle: async ({ context, actor, slug, body }) => (await invitations()).invite(context, actor, slug, body.role),
  }),
  route({
    method: "delete",
    path: "/api/trips/{slug}/invitations/{id}",
    name: "withdrawInvitation",
    summary: "Withdraw an invitation",
    query: idQuery,
    status: 204,
    handle: async ({ context, actor, slug, query }) =>
      (await invitations()).withdrawInvitation(context, actor, slug, query.id),
  }),
  route({
    method: "put",
    path: "/api/trips/{slug}/visibility",
    name: "setVisibility",
    summary: "Choose who can open the journey page. `link` makes a new link each time",
    body: pageRequest,
    reply: pageReply,
    handle: async ({ context, actor, slug, body }) =>
      (await members()).setVisibility(context, actor, slug, body.visibility),
  }),
  route({
    method: "get",
    path: "/api/trips/{slug}/feed",
    name: "findFeed",
    summary: "This person's address for the trip's calendar feed, if they have one",
    reply: feedReply,
    handle: async ({ context, actor, slug }) => (await feeds()).findFeed(context, actor, slug),
  }),
  route({
    method: "post",
    path: "/api/trips/{slug}/feed",
    name: "renewFeed",
    summary: "Make a new address for the feed, in place of the last",
    reply: feedReply,
    handle: async ({ context, actor, slug }) => (await feeds()).renewFeed(context, actor, slug),
  }),
  route({
    method: "delete",
    path: "/api/trips/{slug}/feed",
    name: "revokeFeed",
    summary: "Revoke this person's address for the feed",
    status: 204,
    async handle({ context, actor, slug }) {
      await (await feeds()).revokeFeed(context, actor, slug);
    },
  }),
]);
