// This browser's subscription to reminders.
import type { PushKeyReply } from "../../api/push.ts";
import { ask, send } from "./api/client.ts";
import { localeFor, readPreferences } from "./settings/preferences.ts";

/** `unavailable`: this browser or this server has no push. `blocked`: the person has refused notifications. */
export type PushState = "on" | "off" | "blocked" | "unavailable";

async function manager(): Promise<PushManager | undefined> {
  const registration = await navigator.serviceWorker?.getRegistration().catch(() => undefined);
  return registration?.active ? registration.pushManager : undefined;
}

export async function currentSubscription(): Promise<PushSubscription | undefined> {
  return (await (await manager())?.getSubscription().catch(() => undefined)) ?? undefined;
}

async function serverKey(): Promise<Uint8Array<ArrayBuffer> | undefined> {
  const { key } = await ask<PushKeyReply>("GET", "/api/push");
  if (key === null) return undefined;
  return Uint8Array.from(atob(key.replaceAll("-", "+").replaceAll("_", "/")), (letter) => letter.charCodeAt(0));
}

function register(subscription: PushSubscription): Promise<unknown> {
  const locale = localeFor(readPreferences(), navigator.languages);
  return send("POST", "/api/push/subscribe", { ...subscription.toJSON(), locale });
}

export async function pushState(): Promise<PushState> {
  if (!(await manager()) || !("Notification" in globalThis)) return "unavailable";
  if (Notification.permission === "denied") return "blocked";
  if (await currentSubscription()) return "on";
  return (await serverKey().catch(() => "unknown")) ? "off" : "unavailable";
}

async function subscribe(applicationServerKey: Uint8Array<ArrayBuffer> | undefined): Promise<PushState> {
  const options = { userVisibleOnly: true, applicationServerKey };
  // A browser without a push service of its own fails here.
  const subscription = applicationServerKey && (await (await manager())?.subscribe(options).catch(() => undefined));
  if (!subscription) return "unavailable";
  try {
    await register(subscription);
  } catch (error) {
    await subscription.unsubscribe();
    throw error;
  }
  return "on";
}

/** Call from a click handler, or the browser will not show its permission prompt. */
export async function turnPushOn(): Promise<PushState> {
  const answer = await Notification.requestPermission();
  if (answer === "granted") return subscribe(await serverKey());
  return answer === "denied" ? "blocked" : "off";
}

export async function turnPushOff(): Promise<PushState> {
  const subscription = await currentSubscription();
  await subscription?.unsubscribe();
  // If this request fails, the push service reports the dead subscription to the server at the next reminder.
  if (subscription) send("POST", "/api/push/unsubscribe", { endpoint: subscription.endpoint }).catch(() => undefined);
  return "off";
}

/**
 * Sends the server the current endpoint and language. Resubscribes if its key has changed, and unsubscribes if it has
 * turned push off.
 */
export async function renewPush(): Promise<void> {
  const subscription = await currentSubscription();
  if (!subscription) return;
  const key = await serverKey();
  if (String(key) === String(new Uint8Array(subscription.options.applicationServerKey ?? []))) {
    await register(subscription);
    return;
  }
  await subscription.unsubscribe();
  await subscribe(key);
}
