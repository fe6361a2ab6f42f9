// The record types that a proposal can change. Their fields come from the record schemas, so a new field needs no
// change here.

import * as z from "zod";
import { LIMITS } from "../../trip/limits.ts";
import { DEFAULT_DURATION } from "../../trip/queries.ts";
import { clock, date, duration, id, instant, zone } from "../../trip/records/fields.ts";
import { KINDS } from "../../trip/records/kinds.ts";
import { REFERENCES } from "../../trip/records/references.ts";
import { SCHEMAS } from "../../trip/records/schemas.ts";
import type { Values } from "../../trip/records/values.ts";
import type { PlanTable, Table } from "../../trip/trip.ts";

interface RecordType {
  table: Table;
  /** A trip has only one, so it takes no id. */
  single?: true;
  /** The initial values of a new record. */
  defaults?: Values;
  /** Fields that cannot be proposed, because the app manages them or a person could not edit them afterwards. */
  except?: string[];
  /** Fields that a proposal validates more strictly than the record's schema does. */
  stricter?: Record<string, z.ZodType>;
}

const RECORD_TYPES = {
  trip: {
    table: "info",
    single: true,
    except: [
      "example",
      "theme",
      "dayStyle",
      "spanStyle",
      "sectionAliases",
      "dismissed",
      "formerSecrets",
      "cover",
      "pagePhotos",
    ],
  },
  brief: { table: "brief", single: true },
  phase: { table: "phases", except: ["mapLabels", "mapPoints"] },
  day: { table: "days", defaults: { title: "" }, except: ["stayTerm", "stayBookingId"] },
  stop: { table: "stops", defaults: { kind: KINDS[0], duration: DEFAULT_DURATION }, except: ["route"] },
  leg: { table: "legs", except: ["route", "fetched"] },
  note: { table: "notes", defaults: { kind: "note" } },
  place: {
    table: "places",
    defaults: { kind: KINDS[0] },
    except: ["provider", "providerId", "googlePlaceId", "fetched", "noLookup"],
  },
  area: { table: "areas" },
  rule: { table: "rules" },
  booking: { table: "bookings", except: ["tickets", "statedEnd", "ownZone"] },
  reminder: { table: "reminders" },
  // A detail is shown only on its stop.
  detail: { table: "details", defaults: { kind: "note" }, stricter: { stopId: id } },
  meal: { table: "meals" },
  safety: { table: "safety", single: true },
  packing: { table: "packing" },
  forecast: { table: "forecasts" },
  journal: {
    table: "journal",
    defaults: { kind: "note" },
    except: ["dayId", "dayLabel", "dayNumber"],
    stricter: { time: z.iso.datetime({ local: true }).regex(/\d$/), title: z.string().max(LIMITS.journalTitle) },
  },
  expense: { table: "expenses", defaults: { status: "planned" }, except: ["stopLabel", "repayment"] },
} satisfies Record<string, RecordType>;

export type TypeName = keyof typeof RECORD_TYPES;
export const TYPES: Record<TypeName, RecordType> = RECORD_TYPES;
export const TYPE_NAMES = Object.keys(TYPES) as [TypeName, ...TypeName[]];

/** How a proposal writes a field's value. `plain` is the same as stored. */
type ValueForm = "reference" | "clock" | "date" | "zone" | "instant" | "duration" | "plain";

export interface ProposalField {
  /** As a proposal names it: `place` for `placeId`. */
  name: string;
  key: string;
  form: ValueForm;
  schema: z.ZodType;
  required: boolean;
}

const FORMS = new Map<z.ZodType, ValueForm>([
  [clock, "clock"],
  [date, "date"],
  [zone, "zone"],
  [instant, "instant"],
  [duration, "duration"],
]);

export function shapeOf(table: Table): Record<string, z.ZodType> {
  return (SCHEMAS[table] as unknown as z.ZodObject).shape;
}

/** The tables that a field can refer to. With `record`, only the table that applies to that record. */
export function targetTables(table: Table, key: string, record?: object): PlanTable[] {
  return REFERENCES.filter(
    (ref) => ref.table === table && ref.field === key && (!record || ref.when?.(record as never) !== false),
  ).map(({ to }) => to);
}

function deriveFields({ table, except = [], stricter }: RecordType): ProposalField[] {
  return Object.entries({ ...shapeOf(table), ...stricter })
    .filter(([key]) => !["id", "raw", "rank", ...except].includes(key))
    .map(([key, given]) => {
      const required = !(given instanceof z.ZodOptional);
      const schema = required ? given : (given as z.ZodOptional<z.ZodType>).unwrap();
      const isReference = targetTables(table, key).length > 0;
      const name = isReference ? key.replace(/Id(s?)$/, key === "chosenIds" ? "" : "$1") : key;
      return { name, key, schema, required, form: isReference ? "reference" : (FORMS.get(schema) ?? "plain") };
    });
}

export const FIELDS = Object.fromEntries(TYPE_NAMES.map((name) => [name, deriveFields(TYPES[name])])) as Record<
  TypeName,
  ProposalField[]
>;
