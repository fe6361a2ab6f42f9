import { idsIn, REFERENCES } from "../../trip/records/references.ts";
import { fieldOf, withValues } from "../../trip/records/values.ts";
import type { AnyRecord } from "../../trip/trip.ts";
import type { View } from "./assemble.ts";
import { withRecords } from "./compare.ts";

/** The view without these places, or any link to them. */
export function withoutPlaces(view: View, gone: ReadonlySet<string>): View {
  if (gone.size === 0) return view;
  let result = withRecords(
    view,
    "places",
    [...gone].map((id) => [id, undefined]),
  );
  for (const { table, field } of REFERENCES.filter(({ to }) => to === "places")) {
    const records: AnyRecord[] = [...result.plan[table].values()];
    const unlinked = records.flatMap((record): [string, AnyRecord][] => {
      const held = fieldOf(record, field);
      if (!idsIn(held).some((id) => gone.has(id))) return [];
      return [
        [record.id, withValues(record, { [field]: Array.isArray(held) ? held.filter((id) => !gone.has(id)) : null })],
      ];
    });
    result = withRecords(result, table, unlinked);
  }
  return result;
}
