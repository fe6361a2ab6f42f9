import { useEffect, useRef } from "react";
import { recreate } from "../../../trip/edits/recreate.ts";
import { type RecordRef, tableOf } from "../../../trip/trip.ts";
import { useSession, useSessionState } from "../../data/sync/session-context.ts";
import { useEdit } from "../trip/use-edit.ts";

/** While a record that is being edited has been deleted, a function that adds it again as it last was. */
export function useRecreate(record: RecordRef): (() => Promise<boolean>) | undefined {
  const session = useSession();
  const { edit } = useEdit();
  const trip = useSessionState((state) => state.trip);
  const exists = tableOf(trip, record.table).has(record.id);
  const lastWithRecord = useRef(trip);
  useEffect(() => {
    if (exists) lastWithRecord.current = trip;
  }, [exists, trip]);
  return exists ? undefined : () => edit(recreate(lastWithRecord.current, session.getState().trip, record));
}
