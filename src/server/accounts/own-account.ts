// Handlers for sign-in, sign-out, changing a password and accepting an invitation.
import type { AccountReply, NewAccount } from "../../api/accounts.ts";
import { ANONYMOUS, hasAccounts, requireInstallationOwner } from "../../service/accounts/access.ts";
import { limitAddress } from "../../service/accounts/attempts.ts";
import { acceptInvitation } from "../../service/accounts/invitations.ts";
import { message, Refusal } from "../../trip/message.ts";
import { type RouteCall, requireAccounts, signInFirst } from "../route.ts";
import { checkPassword, openSessions } from "./sessions.ts";

function withCookies(from: Headers, value?: object): Response {
  const headers = new Headers(from.getSetCookie().map((cookie): [string, string] => ["set-cookie", cookie]));
  return value ? Response.json(value, { headers }) : new Response(null, { status: 204, headers });
}

export async function readAccount(call: RouteCall): Promise<Response> {
  const { sessions, publicUrl, localAddresses } = requireAccounts(call);
  const { person = null, headers } = await sessions.personOf(call.request, { extend: true });
  const local = person && !publicUrl ? (call.context.homeNetwork?.origins() ?? localAddresses?.()) : undefined;
  const addresses = publicUrl ? [publicUrl] : (local ?? []);
  const needsOwner = !person && !(await hasAccounts(call.context));
  return withCookies(headers, { accounts: true, person, needsOwner, publicUrl, addresses } satisfies AccountReply);
}

/** A server without sign-in answers only its own computer and origin, so its caller needs no setup link. */
export async function createFirstAccount({
  context,
  actor,
  accounts,
  body,
  address,
}: RouteCall<NewAccount>): Promise<Response> {
  requireInstallationOwner(actor);
  if (accounts) throw new Refusal(message("error.has-accounts"), [], "conflict");
  const sessions = await openSessions(context);
  await sessions.create(actor.id, body);
  return withCookies(await sessions.signIn(body, address));
}

export async function signIn(call: RouteCall<{ email: string; password: string }>): Promise<Response> {
  return withCookies(await requireAccounts(call).sessions.signIn(call.body, call.address));
}

export async function signOut(call: RouteCall): Promise<Response> {
  const response = withCookies(await requireAccounts(call).sessions.signOut(call.request));
  // Attachments are in the browser's HTTP cache, which scripts cannot clear.
  response.headers.set("clear-site-data", '"cache"');
  return response;
}

/** Every other device is signed out. */
export async function changePassword(call: RouteCall<{ current: string; password: string }>): Promise<Response> {
  const { sessions } = requireAccounts(call);
  const { current, password } = call.body;
  const { person } = await sessions.personOf(call.request);
  if (!person) throw signInFirst();
  checkPassword(password);
  await sessions.signIn({ email: person.email, password: current }, call.address);
  await sessions.setPassword(person, password);
  return withCookies(await sessions.signIn({ email: person.email, password }, call.address));
}

export async function join(call: RouteCall<{ secret: string; account?: NewAccount }>): Promise<Response> {
  const { sessions } = requireAccounts(call);
  const { context, actor, address } = call;
  const { secret, account } = call.body;
  if (!account) {
    if (actor === ANONYMOUS) throw signInFirst();
    return Response.json(await acceptInvitation(context, secret, actor));
  }
  await limitAddress(context, "join", address);
  const joined = await acceptInvitation(context, secret, (id) => sessions.create(id, account));
  return withCookies(await sessions.signIn(account, address), joined);
}
