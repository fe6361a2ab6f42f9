// Sends Web Push with `node:https`, whose `lookup` hook checks the same IP address that the socket connects to.
import { request as plainRequest } from "node:http";
import { request as secureRequest } from "node:https";
import type { Push, PushOutcome } from "../../providers/push.ts";
import type { PushSettings } from "../../providers/settings.ts";
import { outcomeOf, PUSH_TIMEOUT_MS, pushThrough } from "../../providers/web-push.ts";
import { publicLookup } from "./public-fetch.ts";

/** No redirect is followed, and no reply is read. */
function post(
  url: URL,
  headers: Record<string, string>,
  body: Uint8Array,
  allowPrivate: boolean,
): Promise<PushOutcome> {
  return new Promise((resolve) => {
    const isSecure = url.protocol === "https:";
    const options = { method: "POST", headers, agent: false, signal: AbortSignal.timeout(PUSH_TIMEOUT_MS) };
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

export function webPush(settings: PushSettings): Push {
  return pushThrough(post, settings);
}
