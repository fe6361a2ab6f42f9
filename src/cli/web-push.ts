// Web Push over Node's own sockets, so that the address that is checked is the one that is connected to.
import { request as plainRequest } from "node:http";
import { request as secureRequest } from "node:https";
import { generateRequestDetails, generateVAPIDKeys } from "web-push";
import { isAllowedEndpoint } from "../providers/public-address.ts";
import type { Push, PushOutcome } from "../providers/push.ts";
import type { PushSettings } from "../providers/settings.ts";
import { publicLookup } from "./public-fetch.ts";

const TIMEOUT_MS = 10_000;

function outcomeOf(status: number): PushOutcome {
  if (status < 300) return "sent";
  if (status === 404 || status === 410) return "gone";
  return status === 429 || status >= 500 ? "later" : "unknown";
}

/** No redirect is followed, and no reply is read. */
function post(url: URL, headers: Record<string, string>, body: Buffer, allowPrivate: boolean): Promise<PushOutcome> {
  return new Promise((resolve) => {
    const isSecure = url.protocol === "https:";
    const options = { method: "POST", headers, agent: false, signal: AbortSignal.timeout(TIMEOUT_MS) };
    const request = (isSecure ? secureRequest : plainRequest)(url, {
      ...options,
      ...(!allowPrivate && { lookup: publicLookup }),
    });
    let connected = false;
    request.on("socket", (socket) =>
      socket.once(isSecure ? "secureConnect" : "connect", () => {
        connected = true;
      }),
    );
    request.on("response", (response) => {
      resolve(outcomeOf(response.statusCode ?? 500));
      response.destroy();
    });
    request.on("error", () => resolve(connected ? "unknown" : "later"));
    request.on("close", () => resolve("unknown"));
    request.end(body);
  });
}

export function webPush({ contact, allowPrivate }: PushSettings): Push {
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
        // Nothing can be encrypted to the subscription's keys.
        return "gone";
      }
    },
  };
}
