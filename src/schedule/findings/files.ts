import { message } from "../../trip/message.ts";
import type { Log, Trip } from "../../trip/trip.ts";
import type { Finding } from "./finding.ts";
import { findingsOf, type Traveller } from "./findings.ts";

/** One finding for each file in the trip's folder that could not be read. */
export function fileFindings({ files }: Log): Finding[] {
  return [...files.values()].flatMap(({ id, content, faults = [] }): Finding[] => {
    const [first] = faults;
    if (!first) return [];
    const fault = message(first.code, first.params);
    const problem = /^[\d:]*$/.test(first.path) ? fault : message("label.at", { path: first.path, problem: fault });
    const params = { file: id, problem, ...(content !== undefined && { context: "kept" }) };
    return [{ code: "bad-file", severity: "error", params, records: [{ table: "files", id }] }];
  });
}

/** Findings about the trip's files, then about its plan. */
export function tripFindings({ plan, log }: Pick<Trip, "plan" | "log">, traveller?: Traveller): Finding[] {
  return [...fileFindings(log), ...findingsOf(plan, traveller)];
}
