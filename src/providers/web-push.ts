// Web Push encryption and signing. Each platform supplies the HTTP request.
import { generateRequestDetails, generateVAPIDKeys } from "web-push";
import { isAllowedEndpoint } from "./public-address.ts";
import type { Push, PushOutcome } from "./push.ts";
import type { PushSettings } from "./settings.ts";

export const PUSH_TIMEOUT_MS = 10_000;

/** Must not follow redirects, or reach a private network unless `allowPrivate` is set. */
export type PostPush = (
  url: URL,
  headers: Record<string, string>,
  body: Uint8Array,
  allowPrivate: boolean,
) => Promise<PushOutcome>;

export function outcomeOf(status: number): PushOutcome {
  if (status < 300) return "sent";
  if (status === 404 || status === 410) return "gone";
  return status === 429 || status >= 500 ? "later" : "unknown";
}

export function pushThrough(post: PostPush, { contact, allowPrivate }: PushSettings): Push {
  const allows = (endpoint: string): boolean => isAllowedEndpoint(endpoint, allowPrivate);
  return {
    newKeys: generateVAPIDKeys,
    allows,
    async send(target, { text, seconds, urgent }, keys): Promise<PushOutcome> {
      if (!allows(target.endpoint)) return "gone";
      try {
        const { headers, body } = generateRequestDetails(target, text, {
          vapidDetails: { subject: contact, ...keys },
          TTL: seconds,
          urgency: urgent ? "high" : "normal",
        });
        return await post(new URL(target.endpoint), headers, body, allowPrivate);
      } catch {
        // The subscription's keys are invalid.
        return "gone";
      }
    },
  };
}
