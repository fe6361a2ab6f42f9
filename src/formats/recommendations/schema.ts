import * as z from "zod";

export const VERSION = "travelpages-recommendations-v1";

const words = z.string().min(1);
const text = z.string().optional();

const item = z.object({
  name: words.describe("The place, as its sign or its own website names it"),
  why: words.describe("Why it suits this traveller"),
  tradeoff: text.describe("What going there costs or rules out"),
  lens: text.describe("The interest that it speaks to, in a few words"),
  address: text,
  lat: z.number().min(-90).max(90).optional(),
  lng: z.number().min(-180).max(180).optional(),
  evidence: z.array(z.object({ label: words, url: words, kind: z.enum(["official", "community"]) })).optional(),
  uncertainties: z.array(z.string()).optional().describe("What could not be checked"),
});

export const packet = z.object({
  schemaVersion: z.literal(VERSION),
  slug: words.max(120).meta({ pattern: "^[a-z0-9]+(-[a-z0-9]+)*$" }),
  title: words,
  intro: text,
  sections: z.array(z.object({ title: words, note: text, items: z.array(item) })),
});
