// OAuth 2.1 for /mcp only: public clients, the code flow with PKCE, and no scopes. @better-auth/oauth-provider (1.7) is
// not used because existing clients would not all survive. It looks clients up by their plain `client_id`, and we store
// only its hash, so a registered client without a live connection cannot be migrated. It also adds seven tables, which
// the agent list, one-trip access, member removal and restore would each have to handle beside `passes`.
import type { ConsentReply } from "../../api/accounts.ts";
import { limitAddress } from "../../service/accounts/attempts.ts";
import { disconnect, issueCode, redeemCode, refreshTokens, type Tokens } from "../../service/accounts/connections.ts";
import { message, Refusal } from "../../trip/message.ts";
import { readBytes } from "../input.ts";
import { originOf, type RouteCall, requireAccounts } from "../route.ts";
import {
  allowsRedirect,
  approveClient,
  clientMetadata,
  findClient,
  hostOf,
  type OAuthClient,
  registerClient,
} from "./oauth-clients.ts";

const MOST_BYTES = 64 * 1024;
const GRANTS = ["authorization_code", "refresh_token"];

const resourceOf = (call: RouteCall): string => `${originOf(call)}/mcp`;

export function describeResource(call: RouteCall): object {
  return {
    resource: resourceOf(call),
    resource_name: "Wendbook",
    authorization_servers: [originOf(call)],
    bearer_methods_supported: ["header"],
  };
}

export function describeServer(call: RouteCall): object {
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
    client_id_metadata_document_supported: requireAccounts(call).fetchPublic !== undefined,
  };
}

/** An error in the format of RFC 6749, which is not translated. */
function oauthError(error: string, description: string): Response {
  return Response.json({ error, error_description: description }, { status: 400 });
}

async function bodyOf({ request }: RouteCall): Promise<string> {
  const tooLarge = (): Refusal => new Refusal(message("error.bad-request"), [], "too-large");
  return new TextDecoder().decode(await readBytes(request, MOST_BYTES, tooLarge));
}

/** `resource` is optional, since /mcp is the only one. */
function isForMcp(call: RouteCall, params: URLSearchParams): boolean {
  return params.getAll("resource").every((one) => one.replace(/\/$/, "") === resourceOf(call));
}

export async function register(call: RouteCall): Promise<Response> {
  await limitAddress(call.context, "register", call.address);
  const json: unknown = await new Response(await bodyOf(call)).json().catch(() => undefined);
  const { data } = clientMetadata.safeParse(json);
  if (!data) return oauthError("invalid_client_metadata", "redirect_uris must list https, loopback or app addresses.");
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

export async function grantTokens(call: RouteCall): Promise<Response> {
  const form = new URLSearchParams(await bodyOf(call));
  const field = (name: string): string => form.get(name) ?? "";
  const client = field("client_id");
  if (!GRANTS.includes(field("grant_type"))) return oauthError("unsupported_grant_type", `Use ${GRANTS.join(" or ")}.`);
  if (!client) return oauthError("invalid_request", "client_id is missing.");
  if (!isForMcp(call, form)) return oauthError("invalid_target", `The only resource is ${resourceOf(call)}.`);
  const redirectUri = form.get("redirect_uri") ?? undefined;
  const tokens: Tokens | undefined =
    field("grant_type") === "refresh_token"
      ? await refreshTokens(call.context, field("refresh_token"), client)
      : await redeemCode(call.context, { code: field("code"), verifier: field("code_verifier"), client, redirectUri });
  if (!tokens) return oauthError("invalid_grant", "It has expired, was used or revoked, or is another client's.");
  const { access, refresh, seconds } = tokens;
  return Response.json({ access_token: access, token_type: "Bearer", expires_in: seconds, refresh_token: refresh });
}

export async function revoke(call: RouteCall): Promise<Response> {
  await disconnect(call.context, new URLSearchParams(await bodyOf(call)).get("token") ?? "");
  return new Response(null);
}

interface AuthorizationRequest {
  client: OAuthClient;
  id: string;
  redirectUri: string;
  challenge: string;
  state: string | null;
}

/** An invalid request is shown as an error and never redirected, to avoid an open redirect. */
async function parseAuthorization(call: RouteCall<{ query: string }>): Promise<AuthorizationRequest> {
  const params = new URLSearchParams(call.body.query);
  const id = params.get("client_id") ?? "";
  const challenge = params.get("code_challenge") ?? "";
  const hasPkce = params.get("code_challenge_method") === "S256" && /^[\w-]{43}$/.test(challenge);
  if (params.get("response_type") !== "code" || !hasPkce) throw new Refusal(message("error.oauth-request"));
  if (!isForMcp(call, params)) throw new Refusal(message("error.oauth-resource", { url: resourceOf(call) }));
  const client = await findClient(call.context, requireAccounts(call), id);
  const redirectUri = params.get("redirect_uri") ?? (client.redirectUris.length === 1 ? client.redirectUris[0] : "");
  if (!redirectUri || !allowsRedirect(client, redirectUri)) throw new Refusal(message("error.oauth-redirect"));
  return { client, id, redirectUri, challenge, state: params.get("state") };
}

export async function readConsent(call: RouteCall<{ query: string }>): Promise<ConsentReply> {
  const { client, redirectUri } = await parseAuthorization(call);
  return { name: client.name, publisher: client.publisher, returnsTo: hostOf(redirectUri) };
}

export async function answerConsent(
  call: RouteCall<{ query: string; allow: boolean; trip?: string }>,
): Promise<{ redirect: string }> {
  const { context, actor, body } = call;
  const { client, id, redirectUri, challenge, state } = await parseAuthorization(call);
  const url = new URL(redirectUri);
  if (body.allow) {
    const details = { name: client.name, client: id, redirectUri, challenge };
    url.searchParams.set("code", await issueCode(context, actor, details, body.trip));
    await approveClient(context, id);
  } else url.searchParams.set("error", "access_denied");
  if (state !== null) url.searchParams.set("state", state);
  url.searchParams.set("iss", originOf(call));
  return { redirect: url.href };
}
