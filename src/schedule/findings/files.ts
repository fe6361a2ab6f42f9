import { message } from "../../trip/message.ts";
import type { Log } from "../../trip/trip.ts";
import type { Finding } from "./finding.ts";

/** One finding for each file of the trip's folder that could not be used. They concern the log, not the plan. */
export function fileFindings({ files }: Log): Finding[] {
  return [...files.values()].flatMap(({ id, content, faults = [] }): Finding[] => {
    const [first] = faults;
    if (!first) return [];
    const said = message(first.code, first.params);
    const problem = /^[\d:]*$/.test(first.path) ? said : message("label.at", { path: first.path, problem: said });
    const params = { file: id, problem, ...(content !== undefined && { context: "kept" }) };
    return [{ code: "bad-file", severity: "error", params, records: [{ table: "files", id }] }];
  });
}
