import * as z from "zod";
import { PASSWORD_LENGTH } from "../trip/limits.ts";
import { ROLES, VISIBILITIES } from "../trip/records/roles.ts";

const name = z
  .string()
  .trim()
  .min(1)
  .max(80)
  .regex(/^\P{Cc}*$/u);
const email = z.string().trim().toLowerCase().max(254);
const password = z.string().max(1024);
const newPassword = password.describe(`From ${PASSWORD_LENGTH.least} to ${PASSWORD_LENGTH.most} characters`);
const secret = z.string().max(200).describe("What follows the # of the link");
const role = z.enum(ROLES);
const person = z.object({ id: z.string(), name: z.string(), email: z.string() });
const trip = z.string().optional().describe("The slug of the only trip that it reaches");

export const idQuery = z.object({ id: z.string().regex(/^[\w-]{1,64}$/) });

export const accountReply = z.object({
  accounts: z.boolean().describe("Whether this server asks for sign-in"),
  person: person.nullable(),
  needsOwner: z.boolean().describe("The first account has yet to be made"),
  publicUrl: z.string().optional(),
  addresses: z.array(z.string()).describe("Where another device reaches this server"),
});
export type AccountReply = z.infer<typeof accountReply>;

export const homeNetworkRequest = z.strictObject({ on: z.boolean() });
export const homeNetworkReply = z.object({
  available: z.boolean().describe("False if the server's address is fixed by how it was started"),
  on: z.boolean(),
  mayChange: z.boolean(),
});
export type HomeNetworkReply = z.infer<typeof homeNetworkReply>;

export const signInRequest = z.strictObject({ email, password });
export const renameRequest = z.strictObject({ name });
export const passwordRequest = z.strictObject({ current: password, password: newPassword });

export const invitationRequest = z.strictObject({ secret });
export const invitationReply = z.object({
  trip: z.object({ title: z.string(), role, from: z.string() }).optional().describe("Absent from the first owner's"),
});
export type InvitationReply = z.infer<typeof invitationReply>;

export const newAccount = z.strictObject({ name, email, password: newPassword });
export type NewAccount = z.infer<typeof newAccount>;
export const joinRequest = z.strictObject({
  secret,
  account: newAccount.optional().describe("For someone who is not signed in"),
});
export const joinReply = z.object({ slug: z.string().optional() });

export const inviteRequest = z.strictObject({ role: role.exclude(["owner"]) });
export const roleRequest = z.strictObject({ role });
export const pathReply = z.object({ path: z.string() });
export const pageRequest = z.strictObject({ visibility: z.enum(VISIBILITIES) });
export const pageReply = pageRequest.extend(pathReply.shape);

export const sharingReply = z.object({
  members: z.array(person.extend({ role, founder: z.boolean() })),
  invitations: z.array(z.object({ id: z.string(), role, expiresAt: z.string() })),
  page: pageReply,
});
export type SharingReply = z.infer<typeof sharingReply>;

export const feedReply = z.object({ path: z.string().nullable() });
export type FeedReply = z.infer<typeof feedReply>;

export const tokenRequest = z.strictObject({ name, trip });
export const tokenReply = z.object({ id: z.string(), token: z.string() });
export const agentsReply = z.object({
  agents: z.array(
    z.object({
      id: z.string(),
      kind: z.enum(["token", "connection"]),
      name: z.string(),
      trip,
      createdAt: z.string(),
      usedAt: z.string().optional().describe("To within an hour"),
    }),
  ),
});
export type AgentsReply = z.infer<typeof agentsReply>;

export const consentRequest = z.strictObject({ query: z.string().max(8192).describe("The authorisation request's") });
export const consentReply = z.object({
  name: z.string().describe("What the client calls itself"),
  publisher: z.string().optional().describe("The host of its metadata document"),
  returnsTo: z.string().describe("The host that the answer is sent to"),
});
export type ConsentReply = z.infer<typeof consentReply>;
export const answerRequest = consentRequest.extend({ allow: z.boolean(), trip });
export const answerReply = z.object({ redirect: z.string() });
