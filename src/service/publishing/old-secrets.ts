// Release 0.1.0 did not remember the secrets of deleted or corrected records, so they are read from the history, once.
import type { TripRow } from "../../store/store.ts";
import { diffPlans } from "../../trip/engine/patch.ts";
import { publicName, secretsInAddress } from "../../trip/privacy/addresses.ts";
import { withFormerSecrets } from "../../trip/privacy/former-secrets.ts";
import { secretsIn } from "../../trip/privacy/secrets.ts";
import type { Secret } from "../../trip/records/info.ts";
import type { Context } from "../context.ts";
import { skipRefused } from "../refusals.ts";
import { commit } from "../revisions/commit.ts";

const REVISIONS_AT_ONCE = 100;

async function secretsInHistory({ store }: Context, { id, revision }: TripRow): Promise<Secret[]> {
  const secrets = new Map<string, Secret>();
  for (let after = 0; after < revision; after += REVISIONS_AT_ONCE) {
    const revisions = await store.revisions(id, { after, upTo: Math.min(revision, after + REVISIONS_AT_ONCE) });
    for (const { table, before } of revisions.flatMap(({ patch }) => patch)) {
      const addresses = table === "places" && before && !publicName(before) ? [before.name, before.address ?? ""] : [];
      const found = [...secretsIn(table, before), ...addresses.flatMap(secretsInAddress)];
      for (const secret of found) secrets.set(secret.text, secret);
    }
  }
  return [...secrets.values()];
}

async function recover(context: Context, row: TripRow): Promise<void> {
  const secrets = await secretsInHistory(context, row);
  await commit(
    context,
    { id: row.owner, kind: "person" },
    { slug: row.slug, requestId: context.newId() },
    ({ trip }) => ({
      patch: diffPlans(trip.plan, withFormerSecrets(trip, trip, secrets).plan),
      source: { kind: "upgrade" },
    }),
  );
  await context.store.markScanned(row.id);
}

/** Adds a revision to each upgraded trip whose text quotes such a secret. One that is damaged or in the bin waits. */
export async function recoverOldSecrets(context: Context): Promise<void> {
  for (const row of await context.store.lists.withIds(await context.store.unscannedTrips())) {
    if (!row.deletedAt) await recover(context, row).catch(skipRefused);
  }
}
