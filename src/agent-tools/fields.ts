// The text of `describe_fields`. It is a separate tool so that the other tools' schemas stay short.
import * as z from "zod";
import {
  FIELDS,
  type ProposalField,
  TYPE_NAMES,
  TYPES,
  type TypeName,
  targetTables,
} from "../formats/proposal/types.ts";
import { listed } from "../messages/feedback.ts";
import { isOpenToAgents } from "../trip/privacy/agent-view.ts";
import { MODES } from "../trip/records/kinds.ts";

const FORMS = {
  clock: 'a local time, "14:00", or "00:30+1" on the next date',
  date: 'a date, "2027-04-06"',
  zone: 'an IANA time zone, "Asia/Tokyo"',
  instant: 'a local date and time, "2027-04-06T15:00", with an offset if it is in another zone',
  duration: "minutes",
};

const MODE = `${MODES.join(", ")}, or your own words`;

/** Descriptions by type and field. The key "" describes the type itself. */
const NOTES: Partial<Record<TypeName, Record<string, string>>> = {
  trip: {
    "": "The trip as a whole. It takes no id.",
    startDate: "alone, it moves the whole trip; with endDate, days are added or dropped to fit",
    zone: "days in the old zone follow, keeping their clock times",
    childAges: "one age for each child who goes",
    gettingAround: "transit is public transport and on foot; travel estimates follow it",
  },
  brief: { "": "The thinking behind the trip. It takes no id." },
  phase: {
    "": "A run of consecutive days. Put a day in it with the day's `phase`; move it with `after`.",
    color: "#RRGGBB",
    gettingAround: "as the trip, if absent",
  },
  day: {
    "": "Add one with a date, or with `after` and no date to push the later days on. Move one with `after`: the dates are dealt out again. Deleting one sends its stops to the candidates.",
    date: "required, unless the day is inserted with `after`",
    zone: "that of the day before, by default",
    start: "when the first stop starts unless it is pinned; 09:00 if absent",
    stay: "where the night is spent; the type `stay` sets several nights at once",
  },
  stop: {
    "": "Something to do. It starts when the stop before ends, plus travel, unless it is pinned. Without `after` it goes by its pin, else last.",
    day: "absent or null for a candidate",
    title: "required, unless it has a place",
    place:
      "or a place's name, or a new place's values; gives a new stop its title, kind and duration, and lets travel be estimated",
    pin: "holds the start; arriving later is an overlap",
    fold: "the pin is the second of two equal times, when the clocks go back",
    booked: "only if the traveller really has booked it",
    background: "shown, but takes no time",
    endPlace: "where a travel stop arrives",
    endZone: "the zone that a travel stop arrives in",
    mode: MODE,
  },
  leg: { "": "The way between two adjacent stops of a day. Adding one that exists changes it.", mode: MODE },
  note: { "": "Text in a day's order, placed with `after`." },
  place: {
    "": "Somewhere that stops can happen. Give coordinates, so that travel can be estimated.",
    hours: 'such as "Tu-Su 10:00-18:00"',
    priority: "for plan_days; absent is between the two",
  },
  area: { "": "A grouping of places, for travel rules." },
  rule: {
    "": "What travel costs. Scope `within` is inside any one area, and takes no a or b. Adding one that exists changes it.",
    skip: "do not count this travel",
  },
  booking: { "": "What was agreed with a hotel, airline or restaurant. Never invent one." },
  reminder: { "": "An alert before a stop." },
  detail: { "": "A link, checklist or small fact on a stop." },
  meal: {
    "": "A meal to choose a place for. Add its candidates as places first, with cost, hours and picks.",
    dayNumber: "required; 1 is the trip's first day",
    budget: "per person, in the currency of its candidates' costs",
    chosen: "the traveller's choice among the candidates; leave it unless they have said",
  },
  safety: {
    "": "What to know when something goes wrong. It takes no id, and a list that you set replaces the old one.",
    coverage: "phone signal along the way: full, patchy or none",
  },
  packing: { "": "One thing to bring." },
  forecast: { "": "The weather that you expect on a date.", facts: "such as sky, high and low, with their units" },
  journal: {
    "": "What happened, in the traveller's words. You can add an entry, but not see those that exist.",
    time: 'required; local, without an offset: "2027-04-06T12:30"',
    title: "required; at most 60 characters",
    rating: "1 to 10",
    placeName: "the name of a stop or its place, to compare the entry with the plan",
    photo: "a file name or a URL",
  },
};

function shapeIn(schema: z.ZodType): string {
  if (schema instanceof z.ZodOptional) return shapeIn(schema.unwrap() as z.ZodType);
  if (schema instanceof z.ZodEnum) return schema.options.join("|");
  if (schema instanceof z.ZodArray) return `[${shapeIn(schema.element as z.ZodType)}]`;
  if (schema instanceof z.ZodTuple) return `[${schema.def.items.map((item) => shapeIn(item as z.ZodType)).join(", ")}]`;
  if (!(schema instanceof z.ZodObject)) return schema.def.type === "unknown" ? "any" : schema.def.type;
  const fields = Object.entries<z.ZodType>(schema.shape);
  return `{${fields.map(([key, one]) => `${key}${one instanceof z.ZodOptional ? "?" : ""}: ${shapeIn(one)}`).join(", ")}}`;
}

function fieldLine(type: TypeName, { name, key, form, schema, required }: ProposalField): string {
  const { table, defaults = {} } = TYPES[type];
  const targets = TYPE_NAMES.filter((other) => targetTables(table, key).some((to) => to === TYPES[other].table));
  const reference = `${targets.join(" or ")} id${schema instanceof z.ZodArray ? "s" : ""}`;
  const remarks = [
    form === "plain" ? shapeIn(schema) : { ...FORMS, reference }[form],
    required && (key in defaults ? `${JSON.stringify(defaults[key])} by default` : !NOTES[type]?.[name] && "required"),
    NOTES[type]?.[name],
    !isOpenToAgents(table, key) && "private: you can set it, but not read it",
  ];
  return `${name}: ${remarks.filter(Boolean).join("; ")}`;
}

export function describeType(type: TypeName): string {
  return listed(
    `${type}. ${NOTES[type]?.[""] ?? ""}`.trim(),
    FIELDS[type].map((field) => fieldLine(type, field)),
  );
}
