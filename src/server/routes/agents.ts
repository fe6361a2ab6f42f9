// The traveller's profile, and the format guides and schemas that agents read.
import * as z from "zod";
import { readProfile, saveProfile } from "../../service/trips/profiles.ts";
import { message, Refusal } from "../../trip/message.ts";
import { profileSchema } from "../../trip/records/profile.ts";
import { markdown, type Route, route } from "../route.ts";

export const AGENT_ROUTES: Route[] = [
  route({
    method: "get",
    path: "/api/profile",
    name: "readProfile",
    summary: "The traveller's profile, which holds for all of their trips",
    reply: profileSchema,
    handle: ({ context, actor }) => readProfile(context, actor),
  }),
  route({
    method: "put",
    path: "/api/profile",
    name: "saveProfile",
    summary: "Replace the traveller's profile",
    body: profileSchema,
    reply: profileSchema,
    handle: ({ context, actor, body }) => saveProfile(context, actor, body),
  }),
  route({
    method: "get",
    path: "/handoff/chatgpt-trip-export.md",
    name: "readNewTripGuide",
    summary: "How an assistant writes a new trip",
    admits: "anyone",
    produces: "text/markdown",
    handle: async () => markdown((await import("../../../handoff/chatgpt-trip-export.md?raw")).default),
  }),
  route({
    method: "get",
    path: "/schemas",
    name: "listSchemas",
    summary: "The address of each format's JSON Schema",
    admits: "anyone",
    reply: z.record(z.string(), z.string()),
    async handle() {
      const { SCHEMA_NAMES } = await import("../../formats/json-schemas.ts");
      return Object.fromEntries(SCHEMA_NAMES.map((name) => [name, `/schemas/${name}.json`]));
    },
  }),
  route({
    method: "get",
    path: "/schemas/{file}",
    name: "readSchema",
    summary: "A format's JSON Schema",
    admits: "anyone",
    query: z.object({ file: z.string().describe("The format's name, then .json") }),
    produces: "application/schema+json",
    async handle({ query }) {
      const { jsonSchemaOf } = await import("../../formats/json-schemas.ts");
      const schema = jsonSchemaOf(query.file.replace(/\.json$/, ""));
      if (!schema) throw new Refusal(message("error.no-such-route"), [], "missing");
      return Response.json(schema, { headers: { "content-type": "application/schema+json" } });
    },
  }),
];
