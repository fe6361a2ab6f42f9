import * as z from "zod";
import { answerReply, answerRequest, consentReply, consentRequest } from "../../api/accounts.ts";
import { onlyWithAccounts, type Route, route } from "../route.ts";

const oauth = (): Promise<typeof import("../accounts/oauth.ts")> => import("../accounts/oauth.ts");
const FORM = "application/x-www-form-urlencoded";

const resourceAt = (name: string, ending: string): Route =>
  route({
    method: "get",
    path: `/.well-known/oauth-protected-resource${ending}`,
    name,
    summary: "Who gives out tokens for /mcp (RFC 9728)",
    admits: "anyone",
    anyOrigin: true,
    reply: z.unknown(),
    handle: async (call) => (await oauth()).describeResource(call),
  });

export const OAUTH_ROUTES: Route[] = onlyWithAccounts([
  resourceAt("describeResource", ""),
  resourceAt("describeMcpResource", "/mcp"),
  route({
    method: "get",
    path: "/.well-known/oauth-authorization-server",
    name: "describeOAuth",
    summary: "How to get a token (RFC 8414)",
    admits: "anyone",
    anyOrigin: true,
    reply: z.unknown(),
    handle: async (call) => (await oauth()).describeServer(call),
  }),
  route({
    method: "post",
    path: "/oauth/register",
    name: "registerClient",
    summary: "Register a public client (RFC 7591)",
    admits: "anyone",
    anyOrigin: true,
    consumes: "application/json",
    status: 201,
    produces: "application/json",
    handle: async (call) => (await oauth()).register(call),
  }),
  route({
    method: "post",
    path: "/oauth/token",
    name: "grantTokens",
    summary: "Exchange a code or a refresh token",
    admits: "anyone",
    anyOrigin: true,
    consumes: FORM,
    produces: "application/json",
    handle: async (call) => (await oauth()).grantTokens(call),
  }),
  route({
    method: "post",
    path: "/oauth/revoke",
    name: "revokeTokens",
    summary: "End the connection that a token belongs to (RFC 7009)",
    admits: "anyone",
    anyOrigin: true,
    consumes: FORM,
    handle: async (call) => (await oauth()).revoke(call),
  }),
  route({
    method: "post",
    path: "/api/consent",
    name: "readConsent",
    summary: "Who is asking to connect. Nothing is written",
    body: consentRequest,
    reply: consentReply,
    handle: async (call) => (await oauth()).readConsent(call),
  }),
  route({
    method: "post",
    path: "/api/consent/answer",
    name: "answerConsent",
    summary: "Allow or refuse a client, and learn where to send the browser",
    body: answerRequest,
    reply: answerReply,
    handle: async (call) => (await oauth()).answerConsent(call),
  }),
]);
