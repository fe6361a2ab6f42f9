import * as z from "zod";

export const conditionReply = z.object({
  title: z.string(),
  damaged: z.boolean(),
  newest: z.int(),
  lastSound: z.int().describe("The revision that a repair goes back to. 0 if there is none."),
  lastSoundAt: z.string().optional(),
  mayRepair: z.boolean(),
});
export type ConditionReply = z.infer<typeof conditionReply>;

export const repairRequest = z.strictObject({
  revision: z.int().min(0).describe("The `lastSound` that was agreed to"),
});
export const repairReply = z.object({ slug: z.string(), newest: z.int() });
