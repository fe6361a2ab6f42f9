// Push subscriptions, the server's VAPID keys, and the record of sent reminders.
import type { Database } from "./schema.ts";

export interface Device {
  id: string;
  owner: string;
  endpoint: string;
  keys: { p256dh: string; auth: string };
  locale: string;
}

interface Keys {
  publicKey: string;
  privateKey: string;
}

/** One reminder on one device. */
interface ReminderKey {
  device: string;
  trip: string;
  alarm: string;
}

/** Reserves delivery number `turn` of a reminder, for a stop that starts at `start`. */
interface Claim extends ReminderKey {
  turn: number;
  start: number;
}

export interface PushStore {
  /** The key pair that all servers share, created on first use. */
  keys(make: () => Keys): Promise<Keys>;
  hasDevices(): Promise<boolean>;
  /** One owner's devices, or everyone's, most recently seen first. */
  devices(owner?: string): Promise<Device[]>;
  /** A known endpoint keeps its id, so reminders are not sent to it again. */
  saveDevice(device: Device, at: string): Promise<void>;
  removeDevice(owner: string, endpoint: string): Promise<void>;
  /** Oldest first. A claim with a lease is being sent, or its server crashed while sending. */
  claims(subject: ReminderKey): Promise<(Pick<Claim, "turn" | "start"> & { leasedUntil?: number })[]>;
  /** Of concurrent callers with the same claim, only one gets true. */
  claim(claim: Claim, leasedUntil: number): Promise<boolean>;
  markSent(claim: Claim): Promise<void>;
  /** Deletes the claim, so that the reminder can be retried. */
  release(claim: Claim): Promise<void>;
  /** Deletes the claims of stops that started before `before`. */
  forgetClaims(before: number): Promise<void>;
}

const iso = (instant: number): string => new Date(instant).toISOString();

async function keysIn(db: Database, make: () => Keys): Promise<Keys> {
  const query = db.selectFrom("secrets").select("json").where("name", "=", "vapid");
  const found = await query.executeTakeFirst();
  if (found) return JSON.parse(found.json);
  await db
    .insertInto("secrets")
    .values({ name: "vapid", json: JSON.stringify(make()) })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  return JSON.parse((await query.executeTakeFirstOrThrow()).json);
}

export function pushStore(db: Database): PushStore {
  return {
    keys: (make) => keysIn(db, make),
    hasDevices: async () => (await db.selectFrom("push_devices").select("id").limit(1).execute()).length > 0,
    async devices(owner): Promise<Device[]> {
      const all = db.selectFrom("push_devices").selectAll().orderBy("seen_at", "desc");
      const rows = await (owner === undefined ? all : all.where("owner", "=", owner)).execute();
      return rows.map(({ p256dh, auth, seen_at: _, ...device }) => ({ ...device, keys: { p256dh, auth } }));
    },
    async saveDevice({ id, endpoint, owner, locale, keys: { p256dh, auth } }, at): Promise<void> {
      const values = { owner, locale, p256dh, auth, seen_at: at };
      await db
        .insertInto("push_devices")
        .values({ id, endpoint, ...values })
        .onConflict((conflict) => conflict.column("endpoint").doUpdateSet(values))
        .execute();
    },
    async removeDevice(owner, endpoint): Promise<void> {
      await db.deleteFrom("push_devices").where("owner", "=", owner).where("endpoint", "=", endpoint).execute();
    },
    async claims({ device, trip, alarm }): ReturnType<PushStore["claims"]> {
      const rows = await db
        .selectFrom("push_claims")
        .select(["turn", "start", "leased_until"])
        .where((eb) => eb.and({ device, trip, alarm }))
        .orderBy("turn")
        .execute();
      return rows.map(({ turn, start, leased_until: until }) => ({
        turn,
        start: Date.parse(start),
        ...(until !== null && { leasedUntil: Date.parse(until) }),
      }));
    },
    async claim({ start, ...claim }, leasedUntil): Promise<boolean> {
      const inserted = await db
        .insertInto("push_claims")
        .values({ ...claim, start: iso(start), leased_until: iso(leasedUntil) })
        .onConflict((conflict) => conflict.doNothing())
        .executeTakeFirstOrThrow();
      return Boolean(inserted.numInsertedOrUpdatedRows);
    },
    async markSent({ device, trip, alarm, turn }): Promise<void> {
      await db
        .updateTable("push_claims")
        .set({ leased_until: null })
        .where((eb) => eb.and({ device, trip, alarm, turn }))
        .execute();
    },
    async release({ device, trip, alarm, turn }): Promise<void> {
      await db
        .deleteFrom("push_claims")
        .where((eb) => eb.and({ device, trip, alarm, turn }))
        .execute();
    },
    async forgetClaims(before): Promise<void> {
      await db.deleteFrom("push_claims").where("start", "<", iso(before)).execute();
    },
  };
}
