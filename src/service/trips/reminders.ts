// Reminders by Web Push. Due alarms are computed from the trips; only deliveries are stored.
import type { Push, PushTarget, VapidKeys } from "../../providers/push.ts";
import { type Alarm, alarmsOf, isDue } from "../../schedule/today/alarms.ts";
import type { Device } from "../../store/push.ts";
import type { TripRow } from "../../store/store.ts";
import type { Actor } from "../../trip/engine/revision.ts";
import { message, Refusal } from "../../trip/message.ts";
import { DAY_MS } from "../../trip/time/dates.ts";
import { authorise, may } from "../accounts/access.ts";
import { type Context, timestamp } from "../context.ts";
import { tripAt } from "../revisions/state.ts";

/** Per person. The least recently seen devices are removed first. */
const MOST_DEVICES = 20;
/** Push services keep a message for four weeks at most. */
const LONGEST_WAIT_MS = 28 * DAY_MS;
/** Must exceed the timeout of a push request. */
const LEASE_MS = 60_000;

/** Builds the push payload in a device's locale. */
export type ComposeNotice = (alarm: Alarm, trip: TripRow, locale: string, now: number) => Promise<string>;

/** Alarms by trip id, kept between runs to avoid loading unchanged trips. */
export type AlarmCache = Map<string, { epoch: string; revision: number; alarms: Alarm[] }>;

export async function pushKey({ providers, store }: Context): Promise<string | undefined> {
  const push = await providers.push?.();
  return push && (await store.push.keys(push.newKeys)).publicKey;
}

export async function subscribe(context: Context, actor: Actor, given: PushTarget & { locale: string }): Promise<void> {
  authorise(actor, "manage", { owner: actor.id });
  const push = await context.providers.push?.();
  if (!push) throw new Refusal(message("error.push-off"), [], "unavailable");
  if (!push.allows(given.endpoint)) throw new Refusal(message("error.push-endpoint"));
  const { endpoint, keys, locale } = given;
  const device = { id: context.newId(), owner: actor.id, endpoint, keys, locale };
  await context.store.push.saveDevice(device, timestamp(context));
  const surplus = (await context.store.push.devices(actor.id)).slice(MOST_DEVICES);
  for (const old of surplus) await context.store.push.removeDevice(actor.id, old.endpoint);
}

export async function unsubscribe(context: Context, actor: Actor, endpoint: string): Promise<void> {
  authorise(actor, "manage", { owner: actor.id });
  await context.store.push.removeDevice(actor.id, endpoint);
}

interface ReminderRun {
  context: Context;
  push: Push;
  keys: VapidKeys;
  compose: ComposeNotice;
  now: number;
}

/**
 * Claims the reminder with a lease, so that only one server sends it. After a crash it is sent again when the lease
 * ends; a duplicate replaces the first notification on the device.
 */
async function deliver(run: ReminderRun, device: Device, trip: TripRow, alarm: Alarm): Promise<void> {
  const { context, push, keys, compose, now } = run;
  const store = context.store.push;
  const about = { device: device.id, trip: trip.id, alarm: alarm.key };
  const claims = await store.claims(about);
  const lastSent = claims.findLast(({ leasedUntil = Infinity }) => leasedUntil > now);
  if (!isDue(alarm, now, lastSent?.start)) return;
  const text = await compose(alarm, trip, device.locale, now);
  const claim = { ...about, turn: (claims.at(-1)?.turn ?? 0) + 1, start: alarm.start };
  if (!(await store.claim(claim, context.now() + LEASE_MS))) return;
  const seconds = Math.ceil(Math.min(alarm.until - now, LONGEST_WAIT_MS) / 1000);
  const outcome = await push.send(device, { text, seconds, urgent: alarm.urgent }, keys);
  await (outcome === "later" ? store.release(claim) : store.markSent(claim));
  if (outcome === "gone") await store.removeDevice(device.owner, device.endpoint);
}

async function alarmsIn(context: Context, row: TripRow, known: AlarmCache): Promise<Alarm[]> {
  const { id, epoch, revision } = row;
  const cached = known.get(id);
  if (cached?.epoch === epoch && cached.revision === revision) return cached.alarms;
  const alarms = alarmsOf((await tripAt(context, row, revision)).plan);
  known.set(id, { epoch, revision, alarms });
  return alarms;
}

/** Sends due reminders to members' devices. Failures are collected and thrown at the end. */
export async function sendDueReminders(
  context: Context,
  compose: ComposeNotice,
  known: AlarmCache = new Map(),
): Promise<void> {
  const devices = await context.store.push.devices();
  const push = devices.length > 0 && (await context.providers.push?.());
  if (!push) return;
  const run = { context, push, compose, keys: await context.store.push.keys(push.newKeys), now: context.now() };
  const trips = new Map<string, TripRow>();
  for (const id of new Set(devices.map(({ owner }) => owner))) {
    for (const row of await context.store.lists.all(id)) if (!row.deletedAt) trips.set(row.id, row);
  }
  for (const id of known.keys()) if (!trips.has(id)) known.delete(id);

  const failures: unknown[] = [];
  const collect = (error: unknown): [] => {
    failures.push(error);
    return [];
  };
  const due: { trip: TripRow; alarm: Alarm }[] = [];
  for (const trip of trips.values()) {
    const alarms = await alarmsIn(context, trip, known).catch(collect);
    due.push(...alarms.filter((alarm) => isDue(alarm, run.now)).map((alarm) => ({ trip, alarm })));
  }
  // In parallel, so that a slow push service delays only its own devices.
  const serve = async (device: Device): Promise<void> => {
    for (const { trip, alarm } of due) {
      if (may({ id: device.owner, kind: "person" }, "read", trip))
        await deliver(run, device, trip, alarm).catch(collect);
    }
  };
  await Promise.all(devices.map(serve));
  if (due.length > 0) await context.store.push.forgetClaims(run.now - DAY_MS);
  if (failures.length > 0) throw new AggregateError(failures, "Some reminders could not be sent.");
}
