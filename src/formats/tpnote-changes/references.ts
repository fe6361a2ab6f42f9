import { isUuid } from "../../trip/ids.ts";
import type { Problems } from "../../trip/problems.ts";
import { quote } from "../json/conform.ts";
import { type ChangeSet, hint, type ParsedChange, type RecordPointer } from "./parse.ts";

/** Each suggestion compares a reference with all the others, so their number is limited. */
const MAX_HINTS = 100;

export function pointersOf({ action, target, links }: ParsedChange): RecordPointer[] {
  return [...(target && action !== "create" ? [target] : []), ...Object.values(links)];
}

/** Checks that each temporary reference is created once, as the entity that it is used for. */
export function checkReferences({ requests, unreadRefs }: ChangeSet, problems: Problems): void {
  const creations = new Map<string, ParsedChange>();
  for (const request of requests) {
    const { action, target } = request;
    if (action !== "create" || target?.ref === undefined) continue;
    const first = creations.get(target.ref);
    if (first) problems.add(target.path, "tpnote.ref-repeated", { ref: quote(target.ref), first: first.path });
    else creations.set(target.ref, request);
    if (first) request.faulty = true;
  }
  for (const request of requests) {
    for (const { ref, entity, name, path } of pointersOf(request)) {
      const creation = ref === undefined ? undefined : creations.get(ref);
      if (ref === undefined || creation?.entity === entity) continue;
      request.faulty = true;
      if (!creation && unreadRefs.has(ref)) continue;
      const params = { ref: quote(ref), entity, name };
      if (creation) problems.add(path, "tpnote.ref-entity", { ...params, actual: creation.entity });
      else if (isUuid(ref)) problems.add(path, "tpnote.ref-is-uuid", params);
      else {
        const others = problems.count < MAX_HINTS ? [...creations].filter(([, other]) => other.entity === entity) : [];
        problems.add(path, "tpnote.ref-dangling", {
          ...params,
          hint: hint(
            ref,
            others.map(([other]) => other),
          ),
        });
      }
    }
  }
}
