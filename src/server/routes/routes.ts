import * as z from "zod";
import { type Route, route } from "../route.ts";
import { ACCOUNT_ROUTES } from "./accounts.ts";
import { AGENT_ROUTES } from "./agents.ts";
import { ASSISTANT_ROUTES } from "./assistant.ts";
import { ASSISTANT_SETTINGS_ROUTES } from "./assistant-settings.ts";
import { ATTACHMENT_ROUTES } from "./attachments.ts";
import { DOCUMENT_ROUTES } from "./documents.ts";
import { HOME_NETWORK_ROUTES } from "./home-network.ts";
import { INBOX_ROUTES } from "./inbox.ts";
import { JOURNAL_ROUTES } from "./journal.ts";
import { LOOKUP_ROUTES } from "./lookups.ts";
import { OAUTH_ROUTES } from "./oauth.ts";
import { PLACE_FACT_ROUTES } from "./place-facts.ts";
import { PLANNING_ROUTES } from "./planning.ts";
import { PUBLISHING_ROUTES } from "./publishing.ts";
import { PUSH_ROUTES } from "./push.ts";
import { REVISION_ROUTES } from "./revisions.ts";
import { SHARING_ROUTES } from "./sharing.ts";
import { TRIP_ROUTES } from "./trips.ts";

export const ROUTES: readonly Route[] = [
  ...ACCOUNT_ROUTES,
  ...HOME_NETWORK_ROUTES,
  ...OAUTH_ROUTES,
  ...SHARING_ROUTES,
  ...TRIP_ROUTES,
  ...REVISION_ROUTES,
  ...DOCUMENT_ROUTES,
  ...INBOX_ROUTES,
  ...LOOKUP_ROUTES,
  ...PLACE_FACT_ROUTES,
  ...PLANNING_ROUTES,
  ...PUBLISHING_ROUTES,
  ...AGENT_ROUTES,
  ...ASSISTANT_ROUTES,
  ...ASSISTANT_SETTINGS_ROUTES,
  ...JOURNAL_ROUTES,
  ...ATTACHMENT_ROUTES,
  ...PUSH_ROUTES,
  route({
    method: "get",
    path: "/api/openapi.json",
    name: "describeApi",
    summary: "This description",
    admits: "anyone",
    reply: z.unknown(),
    handle: async () => (await import("../openapi.ts")).describeApi(ROUTES),
  }),
  route({
    method: "get",
    path: "/healthz",
    name: "checkHealth",
    summary: "Answers while the server is running",
    admits: "anyone",
    reply: z.object({ status: z.literal("ok") }),
    handle: async () => ({ status: "ok" as const }),
  }),
];
