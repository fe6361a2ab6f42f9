// A proposed stay. It is not a record: it is written to its nights and stops by the same edit as the stay form.
import * as z from "zod";
import type { Difference } from "../../review/change.ts";
import { clockValue, dayValue, fieldName } from "../../review/values.ts";
import { planAfter } from "../../trip/edits/consequences.ts";
import { nightsOf, setStay, stayValuesOf } from "../../trip/edits/stays.ts";
import { LIMITS } from "../../trip/limits.ts";
import { type Message, message, type Param } from "../../trip/message.ts";
import { daysOf } from "../../trip/queries.ts";
import { clock, date, id } from "../../trip/records/fields.ts";
import { tidy } from "../../trip/records/values.ts";
import { type Stay, type StayValues, stayOn } from "../../trip/stays.ts";
import { addDays } from "../../trip/time/dates.ts";
import type { Plan } from "../../trip/trip.ts";
import { quote } from "../json/conform.ts";
import type { DraftPart } from "./arrange.ts";
import type { ProposedChange } from "./schema.ts";
import type { ProposalScope } from "./scope.ts";
import { shortId } from "./short-ids.ts";
import type { ProposalField } from "./types.ts";
import { readValues, writeClock } from "./values.ts";

/** `key` is the matching field of a day, if there is one. */
const STAY_FIELDS: ProposalField[] = [
  { name: "name", key: "name", form: "plain", schema: z.string(), required: true },
  { name: "place", key: "stayPlaceId", form: "reference", schema: id, required: false },
  { name: "checkIn", key: "checkIn", form: "date", schema: date, required: true },
  { name: "nights", key: "nights", form: "plain", schema: z.int().min(1).max(LIMITS.days), required: true },
  { name: "checkInTime", key: "checkInTime", form: "clock", schema: clock, required: false },
  { name: "checkOutTime", key: "checkOutTime", form: "clock", schema: clock, required: false },
];

/** A stay as a proposal would write it. Its id is the date of its first night. */
export function writeStay(plan: Plan, stay: Stay): object {
  const { name, placeId, checkIn, nights, checkInTime, checkOutTime } = stay;
  return {
    id: checkIn,
    name,
    place: placeId && shortId(plan.places, placeId),
    checkIn,
    nights,
    checkInTime: checkInTime === undefined ? undefined : writeClock(checkInTime),
    checkOutTime: checkOutTime === undefined ? undefined : writeClock(checkOutTime),
  };
}

/** Another name does not keep the old hotel's place, and another place does not keep its name. */
function revisedStay(scope: ProposalScope, change: ProposedChange, path: string, old?: Stay): StayValues | undefined {
  const read = readValues(scope, "day", change.values ?? {}, undefined, `${path}.values`, STAY_FIELDS);
  if (!read) return undefined;
  const { stayPlaceId, ...values } = read;
  const place = scope.batch.get("places", stayPlaceId as string | undefined);
  const isElsewhere = stayPlaceId === undefined ? (values.name ?? old?.name) !== old?.name : place?.id !== old?.placeId;
  const hotel = isElsewhere && { name: place?.name ?? old?.name, placeId: place?.id, term: undefined };
  const stay: Partial<StayValues> = tidy({ nights: 1, ...(old && stayValuesOf(old)), ...hotel, ...values });
  const missing = (["name", "checkIn"] as const).filter((name) => stay[name] === undefined);
  for (const name of missing) scope.problems.add(`${path}.values.${name}`, "proposal.stay-required", { name });
  return missing.length > 0 ? undefined : (stay as StayValues);
}

/** Each night that changes hotel, and the hotel's place and times. Its records' own differences repeat these. */
function differencesOf(before: Plan, after: Plan, old: Stay | undefined, stay: StayValues | undefined): Difference[] {
  const changed = <T>(
    field: Message,
    was: T | undefined,
    now: T | undefined,
    show: (value: T) => Param,
  ): Difference[] =>
    was === now
      ? []
      : [{ field, ...(was !== undefined && { before: show(was) }), ...(now !== undefined && { after: show(now) }) }];
  const placeName = (id: string): string => after.places.get(id)?.name ?? "";
  return [
    ...daysOf(before).flatMap(({ date }) =>
      changed(dayValue(date), stayOn(before, date)?.name, stayOn(after, date)?.name, String),
    ),
    ...changed(fieldName("stayPlaceId"), old?.placeId, stay?.placeId, placeName),
    ...changed(fieldName("checkInTime"), old?.checkInTime, stay?.checkInTime, clockValue),
    ...changed(fieldName("checkOutTime"), old?.checkOutTime, stay?.checkOutTime, clockValue),
  ];
}

export function stayParts(scope: ProposalScope, change: ProposedChange, path: string): DraftPart[] {
  const { plan, problems } = scope;
  const { action, id: night = "" } = change;
  const refuse = (at: string, code: string, value: string): DraftPart[] => {
    problems.add(`${path}.${at}`, code, { value: quote(value) });
    return [];
  };
  const old = action === "add" ? undefined : stayOn(plan, night.trim());
  if (action !== "add" && !old) return refuse("id", "proposal.no-stay", night);
  const stay = action === "delete" ? undefined : revisedStay(scope, change, path, old);
  const shown = action === "delete" ? old : stay;
  if (!shown) return [];
  const [day] = nightsOf(plan, shown);
  if (!day) return refuse("values.checkIn", "proposal.stay-outside", shown.checkIn);
  const { name, checkIn, nights } = shown;
  const dates = message("value.dates", { first: checkIn, last: addDays(checkIn, nights) });
  const summary = message(stay ? "proposal.stay" : "proposal.stay-removed", { name, dates });
  const operations = setStay(plan, old, stay);
  const differences = differencesOf(plan, planAfter(plan, operations), old, stay);
  const subject = { table: "days", id: day.id } as const;
  return operations.length > 0
    ? [{ action: "update", subject, operations, summary, differences, flags: stay ? [] : ["deletes"] }]
    : [];
}
