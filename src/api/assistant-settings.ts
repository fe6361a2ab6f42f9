import * as z from "zod";

const provider = z.enum(["openai-compatible", "openai", "anthropic", "google"]);
const dailyLimit = z.int().min(0).max(10_000).describe("Requests a day, shared by everyone but the owner");

export const assistantStatusReply = z.object({
  configured: z.boolean().describe("Whether there is a model to ask"),
  provider: provider.optional(),
  model: z.string().optional(),
  maySetUp: z.boolean().describe("True for the installation's owner"),
  dailyLimit,
  setup: z
    .object({
      fromEnvironment: z.boolean().describe("The WENDBOOK_ASSISTANT variables are set, and replace what is saved"),
      offline: z.boolean().describe("WENDBOOK_OFFLINE is set, so only a loopback address works"),
      url: z.string().optional(),
      hasKey: z.boolean(),
    })
    .optional()
    .describe("Only for the owner. The key itself is never sent."),
});
export type AssistantStatusReply = z.infer<typeof assistantStatusReply>;

export const modelServerRequest = z.strictObject({
  provider,
  url: z.string().max(2000).optional().describe("By default, the provider's own"),
  key: z
    .string()
    .max(4000)
    .optional()
    .describe("Empty for none. Leave it out to keep the saved key, if the provider and address are unchanged."),
});
export type ModelServerRequest = z.infer<typeof modelServerRequest>;

export const assistantSettingsRequest = modelServerRequest.extend({ model: z.string().trim().min(1).max(200) });
export type AssistantSettingsRequest = z.infer<typeof assistantSettingsRequest>;

export const dailyLimitRequest = z.strictObject({ dailyLimit });

export const modelListReply = z.object({ models: z.array(z.string()) });
export type ModelListReply = z.infer<typeof modelListReply>;
