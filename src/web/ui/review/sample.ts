// The example files are fetched only when somebody asks for them.
import { ownTripId } from "../../../trip/edits/duplicate-trip.ts";
import { account } from "../../data/account.ts";

async function changesText(): Promise<string> {
  return (await import("../../../../examples/make-thursday-work.tpnotechanges?raw")).default;
}

export async function sampleTrip(): Promise<string> {
  return (await import("../../../../examples/kyoto-to-kamiyama.wendbook?raw")).default;
}

/** The ids that the user's sample trip may have: the file's, or a per-user id if another user has taken that. */
export async function sampleIds(): Promise<string[]> {
  const id = (JSON.parse(await changesText()) as { planID: string }).planID.toUpperCase();
  return [ownTripId(account.get()?.person?.id ?? "", id), id];
}

/** The example change set, if this trip is the sample. */
export async function sampleChanges(tripId: string): Promise<string | undefined> {
  if (!(await sampleIds()).includes(tripId)) return undefined;
  return (await changesText()).replace(/("planID":\s*")[^"]+/, `$1${tripId}`);
}
