// The browsers that take reminders, the server's own keys, and which reminders have gone out.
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
interface Subject {
  device: string;
  trip: string;
  alarm: string;
}

/** The right to send a reminder for the `turn`th time, for a stop that starts at `start`. */
interface Claim extends Subject {
  turn: number;
  start: number;
}

export interface PushStore {
  /** The pair that all servers share. The first to ask makes it. */
  keys(make: () => Keys): Promise<Keys>;
  hasDevices(): Promise<boolean>;
  /** An owner's or everyone's, the last seen first. */
  devices(owner?: string): Promise<Device[]>;
  /** An endpoint that is known keeps its id, and so what it has been sent. */
  saveDevice(device: Device, at: string): Promise<void>;
  removeDevice(owner: string, endpoint: string): Promise<void>;
  /** Oldest first. One that is still leased is being sent, or its server died while sending it. */
  claims(subject: Subject): Promise<(Pick<Claim, "turn" | "start"> & { leasedUntil?: number })[]>;
  /** Of all who make the same claim, one gets true. */
  claim(claim: Claim, leasedUntil: number): Promise<boolean>;
  /** It has been sent. */
  settle(claim: Claim): Promise<void>;
  /** It has not, and may be claimed again. */
  release(claim: Claim): Promise<void>;
  /** Forgets the claims for stops that started before an instant. */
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

export function pushIn(db: Database): PushStore {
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
        ...{ turn, start: Date.parse(start) },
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
    async settle({ device, trip, alarm, turn }): Promise<void> {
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
