// Web Push through `fetch`, which `global_fetch_strictly_public` keeps to the public internet.
import type { Push } from "../providers/push.ts";
import type { PushSettings } from "../providers/settings.ts";
import { outcomeOf, type PostPush, PUSH_TIMEOUT_MS, pushThrough } from "../providers/web-push.ts";

const post: PostPush = async (url, headers, bytes) => {
  const body = new Uint8Array(bytes);
  const signal = AbortSignal.timeout(PUSH_TIMEOUT_MS);
  try {
    const response = await fetch(url, { method: "POST", headers, body, signal, redirect: "manual" });
    await response.body?.cancel();
    return outcomeOf(response.status);
  } catch {
    // `fetch` does not reveal whether the request was sent.
    return "unknown";
  }
};

export function webPush(settings: PushSettings): Push {
  return pushThrough(post, settings);
}
