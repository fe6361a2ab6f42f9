// OAuth 2.1 for /mcp alone: public clients, the code flow with PKCE, and one fixed grant.
import type { ConsentReply } from "../../api/accounts.ts";
import { limitAddress } from "../../service/accounts/attempts.ts";
import { disconnect, issueCode, redeemCode, refreshTokens, type Tokens } from "../../service/accounts/connections.ts";
import { message, Refusal } from "../../trip/message.ts";
import { readBytes } from "../input.ts";
import { type Call, needAccounts, originOf } from "../route.ts";
import {
  type Client,
  clientMetadata,
  findClient,
  hostOf,
  keepClient,
  mayReturnTo,
  registerClient,
} from "./oauth-clients.ts";

const MOST_BYTES = 64 * 1024;
const GRANTS = ["authorization_code", "refresh_token"];

const resourceOf = (call: Call): string => `${originOf(call)}/mcp`;

export function describeResource(call: Call): object {
  return {
    resource: resourceOf(call),
    resource_name: "Wendbook",
    authorization_servers: [originOf(call)],
    bearer_methods_supported: ["header"],
  };
}

export function describeServer(call: Call): object {
  const issuer = originOf(call);
  return {
    issuer,
    authorization_endpoint: `${issuer}/connect/`,
    token_endpoint: `${issuer}/oauth/token`,
    registration_endpoint: `${issuer}/oauth/register`,
    revocation_endpoint: `${issuer}/oauth/revoke`,
    response_types_supported: ["code"],
    grant_types_supported: GRANTS,
    code_challenge_methods_supported: ["S256"],
    token_endpoint_auth_methods_supported: ["none"],
    revocation_endpoint_auth_methods_supported: ["none"],
    authorization_response_iss_parameter_supported: true,
    client_id_metadata_document_supported: needAccounts(call).fetchPublic !== undefined,
  };
}

/** Programs read these, so they are in OAuth's own shape and words. */
function fault(error: string, description: string): Response {
  return Response.json({ error, error_description: description }, { status: 400 });
}

async function bodyOf({ request }: Call): Promise<string> {
  const tooLarge = (): Refusal => new Refusal(message("error.bad-request"), [], "too-large");
  return new TextDecoder().decode(await readBytes(request, MOST_BYTES, tooLarge));
}

/** A request that names no resource is for the only one that there is. */
function isForMcp(call: Call, params: URLSearchParams): boolean {
  return params.getAll("resource").every((one) => one.replace(/\/$/, "") === resourceOf(call));
}

export async function register(call: Call): Promise<Response> {
  await limitAddress(call.context, "register", call.address);
  const json: unknown = await new Response(await bodyOf(call)).json().catch(() => undefined);
  const { data } = clientMetadata.safeParse(json);
  if (!data) return fault("invalid_client_metadata", "redirect_uris must list https, loopback or app addresses.");
  const registration = {
    client_id: await registerClient(call.context, data),
    client_name: data.client_name ?? undefined,
    redirect_uris: data.redirect_uris,
    token_endpoint_auth_method: "none",
    grant_types: GRANTS,
    response_types: ["code"],
  };
  return Response.json(registration, { status: 201 });
}

export async function grantTokens(call: Call): Promise<Response> {
  const form = new URLSearchParams(await bodyOf(call));
  const field = (name: string): string => form.get(name) ?? "";
  const client = field("client_id");
  if (!GRANTS.includes(field("grant_type"))) return fault("unsupported_grant_type", `Use ${GRANTS.join(" or ")}.`);
  if (!client) return fault("invalid_request", "client_id is missing.");
  if (!isForMcp(call, form)) return fault("invalid_target", `The only resource is ${resourceOf(call)}.`);
  const redirectUri = form.get("redirect_uri") ?? undefined;
  const tokens: Tokens | undefined =
    field("grant_type") === "refresh_token"
      ? await refreshTokens(call.context, field("refresh_token"), client)
      : await redeemCode(call.context, { code: field("code"), verifier: field("code_verifier"), client, redirectUri });
  if (!tokens) return fault("invalid_grant", "It has expired, was used or revoked, or is another client's.");
  const { access, refresh, seconds } = tokens;
  return Response.json({ access_token: access, token_type: "Bearer", expires_in: seconds, refresh_token: refresh });
}

export async function revoke(call: Call): Promise<Response> {
  await disconnect(call.context, new URLSearchParams(await bodyOf(call)).get("token") ?? "");
  return new Response(null);
}

interface Asked {
  client: Client;
  id: string;
  redirectUri: string;
  challenge: string;
  state: string | null;
}

/** A faulty request is explained to the person and never redirected, so no link here leads straight to another site. */
async function askedIn(call: Call<{ query: string }>): Promise<Asked> {
  const params = new URLSearchParams(call.body.query);
  const [id, challenge] = [params.get("client_id") ?? "", params.get("code_challenge") ?? ""];
  const hasPkce = params.get("code_challenge_method") === "S256" && /^[\w-]{43}$/.test(challenge);
  if (params.get("response_type") !== "code" || !hasPkce) throw new Refusal(message("error.oauth-request"));
  if (!isForMcp(call, params)) throw new Refusal(message("error.oauth-resource", { url: resourceOf(call) }));
  const client = await findClient(call.context, needAccounts(call), id);
  const redirectUri = params.get("redirect_uri") ?? (client.redirectUris.length === 1 ? client.redirectUris[0] : "");
  if (!redirectUri || !mayReturnTo(client, redirectUri)) throw new Refusal(message("error.oauth-redirect"));
  return { client, id, redirectUri, challenge, state: params.get("state") };
}

export async function readConsent(call: Call<{ query: string }>): Promise<ConsentReply> {
  const { client, redirectUri } = await askedIn(call);
  return { name: client.name, publisher: client.publisher, returnsTo: hostOf(redirectUri) };
}

export async function answerConsent(
  call: Call<{ query: string; allow: boolean; trip?: string }>,
): Promise<{ redirect: string }> {
  const { context, actor, body } = call;
  const { client, id, redirectUri, challenge, state } = await askedIn(call);
  const url = new URL(redirectUri);
  if (body.allow) {
    const details = { name: client.name, client: id, redirectUri, challenge };
    url.searchParams.set("code", await issueCode(context, actor, details, body.trip));
    await keepClient(context, id);
  } else url.searchParams.set("error", "access_denied");
  if (state !== null) url.searchParams.set("state", state);
  url.searchParams.set("iss", originOf(call));
  return { redirect: url.href };
}
