import { createContext, use, useSyncExternalStore } from "react";
import type { Plan } from "../../../trip/trip.ts";
import type { SessionState, TripSession } from "./state.ts";

export const SessionContext = createContext<TripSession | undefined>(undefined);

export function useSession(): TripSession {
  const session = use(SessionContext);
  if (!session) throw new Error("A session is read inside a SessionContext.");
  return session;
}

/** Subscribes to one part of the session's state. `select` must return the same value for the same state. */
export function useSessionState<T>(select: (state: SessionState) => T): T {
  const session = useSession();
  return useSyncExternalStore(session.subscribe, () => select(session.getState()));
}

export function usePlan(): Plan {
  return useSessionState((state) => state.trip.plan);
}
