// Web Push through `fetch`, which `global_fetch_strictly_public` keeps to the public internet.
import type { Push } from "../providers/push.ts";
import type { PushSettings } from "../providers/settings.ts";
import { outcomeOf, type Post, PUSH_TIMEOUT_MS, pushThrough } from "../providers/web-push.ts";

const post: Post = async (url, headers, bytes) => {
  const [body, signal] = [new Uint8Array(bytes), AbortSignal.timeout(PUSH_TIMEOUT_MS)];
  try {
    const response = await fetch(url, { method: "POST", headers, body, signal, redirect: "manual" });
    await response.body?.cancel();
    return outcomeOf(response.status);
  } catch {
    // It does not say whether the message had left.
    return "unknown";
  }
};

export function webPush(settings: PushSettings): Push {
  return pushThrough(post, settings);
}
