import { setTimeout } from "node:timers/promises";
import type { Context } from "../../service/context.ts";
import type { AlarmCache } from "../../service/trips/reminders.ts";

const EVERY_MS = 15_000;

/** Sends due reminders until `signal` aborts. The sending code is loaded only once a device has subscribed. */
export async function runReminderLoop(
  context: Context,
  signal: AbortSignal,
  log: (error: unknown) => void,
): Promise<void> {
  const known: AlarmCache = new Map();
  while (context.providers.push && !signal.aborted) {
    try {
      if (await context.store.push.hasDevices())
        await (await import("../../server/reminders.ts")).remind(context, known);
    } catch (error) {
      log(error);
    }
    await setTimeout(EVERY_MS, undefined, { signal }).catch(() => undefined);
  }
}
