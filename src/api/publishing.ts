import * as z from "zod";
import type { Recommendations } from "../publish/recommendations.ts";
import { pagePhoto } from "../trip/records/info.ts";
import { pageReply } from "./accounts.ts";
import { editRequest } from "./wire.ts";

export const unpublishRequest = editRequest.pick({ requestId: true });

const pill = z.strictObject({ label: z.string(), term: z.string().optional() });

export const publishRequest = unpublishRequest.extend({
  revision: z.int().min(1).optional().describe("The revision that was previewed"),
  days: z
    .array(z.strictObject({ id: z.string(), pills: z.array(pill), stayTerm: z.string().optional() }))
    .optional()
    .describe("Pills and photo searches to put into the plan first"),
  photos: z
    .array(pagePhoto)
    .max(1000)
    .optional()
    .describe(
      "The page's photos, each `place:ID` or `attachment:ID`, with the cover first. Absent keeps the last choice",
    ),
});
export type PublishRequest = z.infer<typeof publishRequest>;

const page: z.ZodType = z.looseObject({ slug: z.string(), title: z.string() });

export const recommendationsReply = z.object({
  pages: z.array(page as z.ZodType<Recommendations>),
  links: z.record(z.string(), pageReply).describe("Each page's visibility and link, by slug"),
});
export type RecommendationsReply = z.infer<typeof recommendationsReply>;
