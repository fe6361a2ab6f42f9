import {
  type AccountReply,
  accountReply,
  agentsReply,
  idQuery,
  invitationReply,
  invitationRequest,
  joinReply,
  joinRequest,
  passwordRequest,
  renameRequest,
  signInRequest,
  tokenReply,
  tokenRequest,
} from "../../api/accounts.ts";
import { onlyWithAccounts, type Route, requireAccounts, route } from "../route.ts";

const own = (): Promise<typeof import("../accounts/own-account.ts")> => import("../accounts/own-account.ts");
const tokens = (): Promise<typeof import("../../service/accounts/tokens.ts")> =>
  import("../../service/accounts/tokens.ts");

const WITHOUT_ACCOUNTS: AccountReply = { accounts: false, person: null, needsOwner: false, addresses: [] };

export const ACCOUNT_ROUTES: Route[] = [
  route({
    method: "get",
    path: "/api/account",
    name: "readAccount",
    summary: "Whether there is sign-in, and who is signed in. Asking keeps their session alive",
    admits: "anyone",
    reply: accountReply,
    handle: async (call) => (call.accounts ? (await own()).readAccount(call) : WITHOUT_ACCOUNTS),
  }),
  ...onlyWithAccounts([
    route({
      method: "put",
      path: "/api/account",
      name: "renameAccount",
      summary: "Change the name that companions see",
      body: renameRequest,
      status: 204,
      handle: (call) => requireAccounts(call).sessions.rename(call.actor.id, call.body.name),
    }),
    route({
      method: "put",
      path: "/api/account/password",
      name: "changePassword",
      summary: "Change the password, and sign out every other device",
      body: passwordRequest,
      status: 204,
      handle: async (call) => (await own()).changePassword(call),
    }),
    route({
      method: "post",
      path: "/api/session",
      name: "signIn",
      summary: "Sign in. Too many wrong passwords get 429",
      admits: "anyone",
      body: signInRequest,
      status: 204,
      handle: async (call) => (await own()).signIn(call),
    }),
    route({
      method: "delete",
      path: "/api/session",
      name: "signOut",
      summary: "Sign out on this device",
      admits: "anyone",
      status: 204,
      handle: async (call) => (await own()).signOut(call),
    }),
    route({
      method: "post",
      path: "/api/invitation",
      name: "readInvitation",
      summary: "What an invitation is to. Nothing is written",
      admits: "anyone",
      body: invitationRequest,
      reply: invitationReply,
      handle: async ({ context, body }) =>
        (await import("../../service/accounts/invitations.ts")).readInvitation(context, body.secret),
    }),
    route({
      method: "post",
      path: "/api/invitation/accept",
      name: "acceptInvitation",
      summary: "Use up an invitation, as the person who is signed in or with a new account",
      admits: "anyone",
      body: joinRequest,
      reply: joinReply,
      conflict: "`email-taken`",
      handle: async (call) => (await own()).join(call),
    }),
    route({
      method: "get",
      path: "/api/agents",
      name: "listAgents",
      summary: "The tokens and OAuth connections that act for this person",
      reply: agentsReply,
      handle: async ({ context, actor }) => ({ agents: await (await tokens()).listAgents(context, actor) }),
    }),
    route({
      method: "post",
      path: "/api/agents",
      name: "createToken",
      summary: "Make a token that can read, propose and add journal entries. It is given only now",
      body: tokenRequest,
      status: 201,
      reply: tokenReply,
      handle: async ({ context, actor, body }) => (await tokens()).createToken(context, actor, body),
    }),
    route({
      method: "delete",
      path: "/api/agents/{id}",
      name: "revokeAgent",
      summary: "Revoke a token or a connection",
      query: idQuery,
      status: 204,
      handle: async ({ context, actor, query }) => (await tokens()).revokeAgent(context, actor, query.id),
    }),
  ]),
];
