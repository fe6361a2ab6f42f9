import * as z from "zod";
import type { Recommendations } from "../publish/recommendations.ts";
import { editRequest } from "./wire.ts";

export const unpublishRequest = editRequest.pick({ requestId: true });

const pill = z.strictObject({ label: z.string(), term: z.string().optional() });

export const publishRequest = unpublishRequest.extend({
  revision: z.int().min(1).optional().describe("The revision that was previewed"),
  days: z
    .array(z.strictObject({ id: z.string(), pills: z.array(pill), stayTerm: z.string().optional() }))
    .optional()
    .describe("Pills and photo searches to put into the plan first"),
});
export type PublishRequest = z.infer<typeof publishRequest>;

const page: z.ZodType = z.looseObject({ slug: z.string(), title: z.string() });

export const recommendationsReply = z.object({ pages: z.array(page as z.ZodType<Recommendations>) });
export type RecommendationsReply = z.infer<typeof recommendationsReply>;
