import type { ChangeDraft, MergeContext } from "../../review/change.ts";
import { diffDocuments } from "../../review/diff.ts";
import { scheduleOf } from "../../schedule/timing/schedule.ts";
import { type JsonObject, listOf } from "../../trip/json.ts";
import { decimalOf } from "../../trip/money/decimal.ts";
import { allowedView } from "../../trip/privacy/agent-view.ts";
import { checkCounts, Problems } from "../../trip/problems.ts";
import { compareText } from "../../trip/queries.ts";
import { differences, remember, type Written } from "../../trip/records/raw.ts";
import { withValues } from "../../trip/records/values.ts";
import { parseInstant } from "../../trip/time/zone.ts";
import { type AnyRecord, logOf, planOf, type Trip } from "../../trip/trip.ts";
import type { ReadOptions, TripReading } from "../format.ts";
import { conform, quote } from "../json/conform.ts";
import { knowingSecrets, splitMaskedText } from "../masked-text.ts";
import { TPNOTE } from "../names.ts";
import { areLegsScheduled, checkFile } from "./check.ts";
import { type FileRecords, recordsOf, type TripFacts } from "./records.ts";
import { fileSchema, LISTS, TABLE_OF, type TpnoteFile } from "./schema.ts";
import { TpnoteSerializer } from "./serialize.ts";
import { defaultDateAndZone } from "./tray.ts";
import { isInlinePlace, planUuid, UuidIndex } from "./uuids.ts";
import { zoneNamed } from "./vocabulary.ts";
import { PARTIAL, write } from "./write.ts";
import { type StopZones, splitZones, withZones } from "./zones.ts";

/** Parses a file that is already known to be valid. */
const parseValid = (document: JsonObject): TpnoteFile => conform(fileSchema, document, "", new Problems());

export function read(given: JsonObject, options: ReadOptions): TripReading {
  checkCounts(
    LISTS.reduce((count, list) => count + listOf(given[list]).length, 0),
    listOf(given.days).length,
  );
  const { document: withDetails, secrets } = splitMaskedText(given);
  const { document: whole, zones } = splitZones(withDetails);
  const problems = new Problems();
  const checked = conform(fileSchema, whole, "", problems);
  const startOf = ({ date }: { date: string }): number => parseInstant(date, "UTC") ?? 0;
  const [first] = checked.days.toSorted((a, b) => startOf(a) - startOf(b) || compareText(a.id, b.id));
  const zone = zoneNamed(first?.timeZoneIdentifier ?? "") ?? options.zone ?? "UTC";
  checkFile(checked, zone, problems);
  problems.throwIfAny();
  const isKept = areLegsScheduled(checked);
  const document = isKept.includes(false)
    ? ({ ...whole, legs: listOf(whole.legs).filter((_, i) => isKept[i]) } as JsonObject)
    : whole;
  const file = document === whole ? checked : parseValid(document);
  for (const [i, { amount }] of file.moneyEntries.entries()) {
    if (amount === "" || decimalOf(amount) !== undefined) continue;
    problems.warn(`moneyEntries[${i}].amount`, "tpnote.amount", { value: quote(amount) });
  }

  const planId = file.plan.id.toUpperCase();
  const tripFacts: TripFacts = { zone, idOf: (_table, uuid) => uuid.toUpperCase() };
  return {
    kind: "trip",
    about: { id: planId },
    warnings: problems.warnings,
    exportedAt: parseInstant(file.exportedAt, "UTC"),
    create: (id) => {
      const trip = tripOf(id, document, file, tripFacts, zones);
      return { ...trip, plan: knowingSecrets(trip.plan, secrets) };
    },
    propose: (context) => propose(document, file, context),
  };
}

/** The file as a trip, with each record's original values stored in `raw`. */
function tripOf(id: string, document: JsonObject, file: TpnoteFile, tripFacts: TripFacts, zones?: StopZones): Trip {
  const records = recordsOf(file, tripFacts);
  if (zones) records.stops = withZones(records.days, records.stops, zones);
  const assemble = (lists: FileRecords): Trip => ({ id, plan: planOf(lists), published: null, log: logOf(lists) });
  const withRaw = (
    compare: (record: AnyRecord, original: JsonObject, list: (typeof LISTS)[number]) => [Written, Written],
  ): FileRecords => {
    const lists = LISTS.map((list) => {
      const originals = listOf(document[list]) as JsonObject[];
      const remembered = records[TABLE_OF[list]].map((record, i) =>
        originals[i] ? remember(record, TPNOTE, differences(...compare(record, originals[i], list))) : record,
      );
      return [TABLE_OF[list], remembered];
    });
    return { ...records, ...Object.fromEntries(lists) };
  };
  // References copy the letter case of their target's id, so the ids are stored first.
  const serializer = new TpnoteSerializer(
    assemble(withRaw((_, { id }) => [{ id }, { id: String(id).trim().toUpperCase() }])),
  );
  const lists = withRaw((record, original, list) => [original, serializer.record(TABLE_OF[list], record as never)]);

  const root = Object.entries(document).filter(
    ([key]) => key !== "exportedAt" && key !== PARTIAL && !Object.hasOwn(TABLE_OF, key),
  );
  const absent = LISTS.filter((list) => !document[list]);
  const kept = differences(Object.fromEntries([...root, ...absent.map((list) => [list, document[list]])]), {
    ...serializer.root(),
    ...Object.fromEntries(absent.map((list) => [list, []])),
  });
  return assemble({ ...lists, info: records.info.map((info) => remember(info, TPNOTE, kept)) });
}

function propose(document: JsonObject, file: TpnoteFile, context: MergeContext & { slug: string }): ChangeDraft[] {
  const { base, slug } = context;
  const problems = new Problems();
  if (file.plan.id.toUpperCase() !== planUuid(base)) {
    problems.add("plan.id", "tpnote.other-plan", { id: file.plan.id, expected: planUuid(base) });
  }
  problems.throwIfAny();

  const uuids = new UuidIndex(context);
  const zones = new Map<string, string>();
  for (const { day, stops } of scheduleOf(base.plan)) {
    for (const { stop, zone } of stops) if (zone !== day.zone) zones.set(stop.id, zone);
  }
  const tripFacts: TripFacts = {
    zone: defaultDateAndZone(base.plan).zone,
    idOf: (table, uuid) => uuids.idOf(table, uuid) ?? uuid.toUpperCase(),
    inlinePlaceOf: (id) => {
      const placeId = base.plan.stops.get(id)?.placeId;
      return placeId !== undefined && isInlinePlace(base.plan, placeId) ? placeId : undefined;
    },
    zoneOf: (id, dayId) => {
      const stop = base.plan.stops.get(id);
      return stop?.zone ?? (stop?.dayId === dayId ? zones.get(id) : undefined);
    },
  };
  const view = (source: JsonObject, shape: TpnoteFile): Trip => {
    const trip = tripOf(base.id, source, shape, tripFacts);
    // `stopLabel` is not in the file, so renaming a stop there must not show as a change to its expense.
    const expenses = [...trip.log.expenses.values()].map((expense) => {
      const known = base.log.expenses.get(expense.id);
      return known && known.stopId === expense.stopId ? withValues(expense, { stopLabel: known.stopLabel }) : expense;
    });
    return { ...trip, log: logOf({ expenses }) };
  };
  const shown = document[PARTIAL] === true ? { ...base, ...allowedView(base), log: logOf() } : base;
  const exported = splitZones(splitMaskedText(write(shown, { slug, now: 0 })).document).document;
  const seen = view(exported, parseValid(exported));
  const incoming = view(document, file);
  return diffDocuments({ seen, incoming, format: TPNOTE }, context);
}
