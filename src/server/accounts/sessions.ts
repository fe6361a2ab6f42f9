// Passwords and session cookies, through better-auth. Its HTTP routes are not mounted, so nobody can sign up without an
// invitation.
import { isAPIError } from "better-auth/api";
import { betterAuth } from "better-auth/minimal";
import * as z from "zod";
import type { NewAccount } from "../../api/accounts.ts";
import { limitPasswordAttempts, resetPasswordAttempts } from "../../service/accounts/attempts.ts";
import { issueCredential, newSecret } from "../../service/accounts/credentials.ts";
import { type Context, timestamp } from "../../service/context.ts";
import type { Person } from "../../store/people.ts";
import { PASSWORD_LENGTH } from "../../trip/limits.ts";
import { message, Refusal } from "../../trip/message.ts";

const DAY_SECONDS = 86_400;
const MOST_VERIFIED = 500;
const STAMPS = { createdAt: "created_at", updatedAt: "updated_at" };

/** Returned headers hold the cookies to set. */
export interface Sessions {
  /** `extend` renews the session's expiry. */
  personOf(request: Request, options?: { extend: boolean }): Promise<{ person?: Person; headers: Headers }>;
  create(id: string, account: NewAccount): Promise<void>;
  signIn(credentials: { email: string; password: string }, address: string): Promise<Headers>;
  signOut(request: Request): Promise<Headers>;
  rename(id: string, name: string): Promise<void>;
  /** Also ends all of the person's sessions and push subscriptions. */
  setPassword(person: Person, password: string): Promise<void>;
}

/** Stored in the database, so that all servers share it. The first insert wins. */
async function signingSecret(context: Context): Promise<string> {
  const find = async (): Promise<string | undefined> =>
    (await context.store.credentials.find(["signing"], {}, timestamp(context)))[0]?.details.secret;
  const known = await find();
  if (known) return known;
  await issueCredential(context, { kind: "signing", details: { secret: newSecret() } }, "signing");
  return signingSecret(context);
}

export function checkPassword({ length }: string): void {
  const { least, most } = PASSWORD_LENGTH;
  if (length < least || length > most) throw new Refusal(message("error.password-length", { least, most }));
}

export async function openSessions(context: Context, publicUrl?: string): Promise<Sessions> {
  const { api, $context } = betterAuth({
    // better-auth builds no links and checks no origins here, so any URL will do.
    baseURL: publicUrl ?? "http://localhost",
    secret: await signingSecret(context),
    database: await context.store.people.adapter(),
    emailAndPassword: { enabled: true, disableSignUp: true },
    user: { modelName: "people", fields: { ...STAMPS, emailVerified: "email_verified" } },
    account: {
      modelName: "credentials",
      fields: { ...STAMPS, userId: "person", providerId: "provider", accountId: "account" },
    },
    session: {
      modelName: "sessions",
      fields: {
        ...STAMPS,
        userId: "person",
        expiresAt: "expires_at",
        ipAddress: "ip_address",
        userAgent: "user_agent",
      },
      // Longer than most trips, because there may be no connection to sign in again with.
      expiresIn: 90 * DAY_SECONDS,
      updateAge: DAY_SECONDS,
    },
    advanced: {
      cookiePrefix: "wendbook",
      useSecureCookies: publicUrl?.startsWith("https:") ?? false,
      database: { validateSchema: false },
    },
    logger: { disabled: true },
    telemetry: { enabled: false },
  });
  const { internalAdapter: records, password: passwords } = await $context;

  const keepPassword = async (userId: string, password: string): Promise<void> => {
    if (await records.findCredentialAccount(userId)) await records.updatePassword(userId, password);
    else await records.linkAccount({ userId, accountId: userId, providerId: "credential", password });
  };

  /** Session tokens by cookie header, to skip repeated signature checks. The session is still looked up every time. */
  const verified = new Map<string | null, string>();

  return {
    async personOf({ headers }, { extend } = { extend: false }): ReturnType<Sessions["personOf"]> {
      const token = !extend && verified.get(headers.get("cookie"));
      if (token) {
        return {
          person: await context.store.people.findBySession(token, new Date().toISOString()),
          headers: new Headers(),
        };
      }
      const asked = api.getSession({ headers, query: { disableRefresh: !extend }, returnHeaders: true });
      const found = await asked.catch(async (error: unknown) => {
        // better-auth hides database errors. Querying again throws the store's own, more specific error.
        await context.store.people.find([""]);
        throw error;
      });
      if (verified.size >= MOST_VERIFIED) verified.clear();
      if (found.response) verified.set(headers.get("cookie"), found.response.session.token);
      const user = found.response?.user;
      return { person: user && { id: user.id, name: user.name, email: user.email }, headers: found.headers };
    },
    async create(id, { name, email, password }): Promise<void> {
      if (!z.email().safeParse(email).success) throw new Refusal(message("error.not-an-email"));
      checkPassword(password);
      if (await records.findUserByEmail(email)) throw new Refusal(message("error.email-taken"), [], "conflict");
      const hash = await passwords.hash(password);
      await records.createUser({ id, name, email, emailVerified: false }, { method: "email-password" });
      await keepPassword(id, hash);
    },
    signIn: (body, address) =>
      limitPasswordAttempts(context, { email: body.email, address }, async () => {
        try {
          return (await api.signInEmail({ body, returnHeaders: true })).headers;
        } catch (error) {
          if (!isAPIError(error) || error.statusCode >= 500) throw error;
          throw new Refusal(message("error.wrong-password"));
        }
      }),
    signOut: async ({ headers }) => (await api.signOut({ headers, returnHeaders: true })).headers,
    async rename(id, name): Promise<void> {
      await records.updateUser(id, { name });
    },
    async setPassword({ id, email }, password): Promise<void> {
      checkPassword(password);
      await keepPassword(id, await passwords.hash(password));
      await context.store.people.signOut(id);
      await resetPasswordAttempts(context, email);
    },
  };
}
