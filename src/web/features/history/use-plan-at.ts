import { fromData } from "../../../trip/records/data.ts";
import { type Plan, planOf } from "../../../trip/trip.ts";
import { api } from "../../data/api/client.ts";
import { type Fetched, useFetched } from "../../data/api/use-fetched.ts";
import { useSession } from "../../data/sync/session-context.ts";

/** The plan after a revision. Revision 0 gives an empty plan, and `undefined` fetches nothing. */
export function usePlanAt(revision: number | undefined): Fetched<Plan> {
  const { slug } = useSession();
  const fetchPlan = async (): Promise<Plan> =>
    revision ? fromData((await api.tripAt(slug, revision)).trip).plan : planOf();
  // A plan holds Maps, which the default comparison cannot look into.
  return useFetched(revision, fetchPlan, { keepPreviousData: true, compare: Object.is });
}
