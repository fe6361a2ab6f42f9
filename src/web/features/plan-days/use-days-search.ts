import { useEffect, useState } from "react";
import type { DaysPlan, PlanRequest, RoutedTable } from "../../../schedule/optimise/plan/options.ts";
import type { Trip } from "../../../trip/trip.ts";
import { ask, tripUrl } from "../../data/api/client.ts";
import { useSession } from "../../data/sync/session-context.ts";
import type { WorkerReply, WorkerRequest } from "./plan-worker.ts";

interface Search {
  /** The trip as it was when the search began. */
  trip: Trip;
  request: PlanRequest;
}

export interface FinishedSearch extends Search {
  result: DaysPlan;
}

interface Planning {
  /** How far the search has come, while one runs. */
  percent?: number;
  /** The last plan. It stays while another is searched for, and if that search is stopped. */
  finished?: FinishedSearch;
  hasFailed?: boolean;
  start(search: Search): void;
  stop(): void;
  /** Stops, and forgets the last plan. */
  reset(): void;
}

const TABLE_WAIT_MS = 4000;

/** The router's times between the trip's places. If they do not come soon, as when offline, the plan uses estimates. */
async function routedTable(slug: string): Promise<RoutedTable | undefined> {
  const asked = ask<{ routed: RoutedTable | null }>("GET", tripUrl(slug, "/travel-table")).catch(() => undefined);
  const late = new Promise<undefined>((resolve) => setTimeout(resolve, TABLE_WAIT_MS));
  return (await Promise.race([asked, late]))?.routed ?? undefined;
}

/** Runs the search in a worker, which is terminated on stopping or leaving. */
export function useDaysSearch(): Planning {
  const [state, setState] = useState<{ running?: Search } & Pick<Planning, "percent" | "finished" | "hasFailed">>({});
  const { slug } = useSession();
  const { running, ...shown } = state;
  useEffect(() => {
    if (!running) return undefined;
    const worker = new Worker(new URL("./plan-worker.ts", import.meta.url), { type: "module" });
    worker.addEventListener("message", ({ data }: MessageEvent<WorkerReply>) =>
      setState((old) => {
        if (old.running !== running) return old;
        return typeof data === "number" ? { ...old, percent: data } : { finished: { ...running, result: data } };
      }),
    );
    worker.addEventListener("error", () => setState({ hasFailed: true }));
    routedTable(slug).then((routed) =>
      worker.postMessage({ plan: running.trip.plan, request: { ...running.request, routed } } satisfies WorkerRequest),
    );
    return () => worker.terminate();
  }, [running, slug]);
  return {
    ...shown,
    start: (search) => setState(({ finished }) => ({ running: search, percent: 0, finished })),
    stop: () => setState(({ finished }) => ({ finished })),
    reset: () => setState({}),
  };
}
