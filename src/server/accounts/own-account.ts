// What a person does with their own account.
import type { AccountReply, NewAccount } from "../../api/accounts.ts";
import { NOBODY } from "../../service/accounts/access.ts";
import { limitAddress } from "../../service/accounts/attempts.ts";
import { acceptInvitation, hasOwner } from "../../service/accounts/invitations.ts";
import { type Call, needAccounts, signInFirst } from "../route.ts";
import { checkPassword } from "./sessions.ts";

function withCookies(from: Headers, value?: object): Response {
  const headers = new Headers(from.getSetCookie().map((cookie): [string, string] => ["set-cookie", cookie]));
  return value ? Response.json(value, { headers }) : new Response(null, { status: 204, headers });
}

export async function readAccount(call: Call): Promise<Response> {
  const { sessions, publicUrl, localAddresses } = needAccounts(call);
  const { person = null, headers } = await sessions.personOf(call.request, { extend: true });
  const addresses = publicUrl ? [publicUrl] : person ? (localAddresses?.() ?? []) : [];
  const needsOwner = !person && !(await hasOwner(call.context));
  return withCookies(headers, { accounts: true, person, needsOwner, publicUrl, addresses } satisfies AccountReply);
}

export async function signIn(call: Call<{ email: string; password: string }>): Promise<Response> {
  return withCookies(await needAccounts(call).sessions.signIn(call.body, call.address));
}

export async function signOut(call: Call): Promise<Response> {
  const response = withCookies(await needAccounts(call).sessions.signOut(call.request));
  // Tickets and photos are in the browser's own cache, which no script can empty.
  response.headers.set("clear-site-data", '"cache"');
  return response;
}

/** Every other device is signed out. */
export async function changePassword(call: Call<{ current: string; password: string }>): Promise<Response> {
  const { sessions } = needAccounts(call);
  const { current, password } = call.body;
  const { person } = await sessions.personOf(call.request);
  if (!person) throw signInFirst();
  checkPassword(password);
  await sessions.signIn({ email: person.email, password: current }, call.address);
  await sessions.setPassword(person, password);
  return withCookies(await sessions.signIn({ email: person.email, password }, call.address));
}

export async function join(call: Call<{ secret: string; account?: NewAccount }>): Promise<Response> {
  const { sessions } = needAccounts(call);
  const { context, actor, address } = call;
  const { secret, account } = call.body;
  if (!account) {
    if (actor === NOBODY) throw signInFirst();
    return Response.json(await acceptInvitation(context, secret, actor));
  }
  await limitAddress(context, "join", address);
  const joined = await acceptInvitation(context, secret, (id) => sessions.create(id, account));
  return withCookies(await sessions.signIn(account, address), joined);
}
