// Generated trips, what a person or an author does to them, and the document that the author sends in each format.
import fc from "fast-check";
import { writeDocument } from "../src/formats/formats.ts";
import { uuidOf } from "../src/formats/tpnote/uuids.ts";
import { editionOf } from "../src/trip/edition.ts";
import { applyEdit } from "../src/trip/engine/apply.ts";
import { stopsOf } from "../src/trip/queries.ts";
import { formatInstant, instantOf } from "../src/trip/time/zone.ts";
import { place, tripOf, words } from "./plans.ts";

const STOPS = ["s0", "s1", "s2", "s3", "s4", "s5", "s6", "idea"];
const DAYS = ["d1", "d2", "d3"];
const NIGHT_FLIGHT = { kind: "travel", mode: "flight", pin: 23 * 60, duration: 420, endZone: "Asia/Bangkok" };

const stopTraits = fc.record({
  isTwin: fc.boolean(),
  pinned: fc.boolean(),
  booking: fc.constantFrom(false, false, true),
  placed: fc.boolean(),
});

/** Three days and a candidate, with pinned and unpinned bookings, stops of one name, a typed leg and a night flight. */
export const trips = fc
  .record({
    traits: fc.array(stopTraits, { minLength: STOPS.length, maxLength: STOPS.length }),
    flight: fc.boolean(),
    leg: fc.boolean(),
    published: fc.boolean(),
  })
  .map(({ traits, flight, leg, published }) => {
    const stops = traits.map(({ isTwin, pinned, placed }, i) => ({
      id: STOPS[i],
      title: isTwin ? "Tea" : `Visit ${i}`,
      details: `About ${i}: ask for Rui, pay in cash and sit on the left`,
      ...(pinned && i < 7 && { pin: (10 + 3 * (i % 3)) * 60 }),
      ...(placed && { placeId: `p${i}` }),
      ...(flight && i === 5 && NIGHT_FLIGHT),
    }));
    const booked = STOPS.filter((_, i) => traits[i].booking);
    const lists = {
      days: DAYS.map((_, i) => ({ title: ["Arrival", "Hills", "Coast"][i] })),
      places: STOPS.map((_, i) => place(`p${i}`, { rank: i, name: `Place ${i}` })),
      bookings: booked.map((id) => ({ id: `b-${id}`, stopId: id, title: "Ticket", confirmation: `CODE-7${id}` })),
      legs: leg ? [{ id: "walk", fromId: "s0", toId: "s1", mode: "walk", minutes: 7 }] : [],
    };
    const trip = tripOf([stops.slice(0, 3), stops.slice(3, 6), stops.slice(6, 7)], lists, stops.slice(7));
    return { ...trip, published: published ? editionOf(trip.plan) : null };
  });

const [stop, day] = [fc.constantFrom(...STOPS), fc.constantFrom(...DAYS)];
const intent = (kind, fields) => fc.record({ kind: fc.constant(kind), ...fields });

/** What someone wants. Values are few, so that a person and an author often clash, and sometimes agree. */
export const intents = (minLength = 0) =>
  fc.array(
    fc.oneof(
      intent("rename", { stop, title: fc.constantFrom("Baths", "Market") }),
      intent("lengthen", { stop, duration: fc.constantFrom(30, 90, 120) }),
      intent("pin", { stop, pin: fc.constantFrom(480, 720, 1140) }),
      intent("clear", { stop, field: fc.constantFrom("pin", "placeId", "details") }),
      intent("gut", { stop, details: fc.constantFrom("-", "N/A", "Ask Rui.") }),
      intent("relocate", { stop, name: fc.constantFrom("Diner", "Arcade") }),
      intent("move", { stop, day: fc.option(day) }),
      intent("swap-stops", { stop, other: stop }),
      intent("swap-days", { day, other: day }),
      intent("rebook", { stop, confirmation: fc.constantFrom("OTHER-11", "OTHER-22") }),
      intent("add", { day, title: fc.constantFrom("Tea", "Rest") }),
      intent("delete", { stop }),
      intent("delete-day", { day }),
    ),
    { minLength, maxLength: 3 },
  );

const set = (table, id, values) => ({ op: "set", table, id, values });
const move = (id, dayId) => ({ op: "move", ids: [id], dayId: dayId ?? null, position: "end" });

/** An intent's operations, or none if the trip has nothing for it to act on. */
export function operationsFor({ plan }, { kind, stop: id, day: dayId, other, field, ...values }, newId) {
  const [own, onDay] = [plan.stops.get(id), plan.days.get(dayId)];
  if ((id && !own) || (dayId && !onDay)) return [];
  if (kind === "clear") return [set("stops", id, { [field]: null })];
  if (kind === "relocate") {
    return own.placeId ? [set("places", own.placeId, { name: `${values.name} ${id}` })] : [];
  }
  if (kind === "move") return own.dayId === (dayId ?? undefined) ? [] : [move(id, dayId)];
  if (kind === "delete") return [{ op: "remove", table: "stops", id }];
  if (kind === "delete-day") return plan.days.size > 1 ? [{ op: "remove", table: "days", id: dayId }] : [];
  if (kind === "rebook") return plan.bookings.has(`b-${id}`) ? [set("bookings", `b-${id}`, values)] : [];
  if (kind === "swap-stops") {
    const second = plan.stops.get(other);
    return second && second.dayId !== own.dayId ? [move(id, second.dayId), move(other, own.dayId)] : [];
  }
  if (kind === "swap-days") {
    const second = other === dayId ? undefined : plan.days.get(other);
    return second ? [set("days", dayId, { date: second.date }), set("days", other, { date: onDay.date })] : [];
  }
  if (kind !== "add") return [set("stops", id, values)];
  const record = { id: newId, rank: 0, dayId, kind: "flex", duration: 45, ...values };
  return [{ op: "add", table: "stops", record, position: "end" }];
}

/** The trip as an author would have it, and the operations that make it so. */
export function authored(trip, wanted) {
  let [result, operations] = [trip, []];
  for (const [i, one] of wanted.entries()) {
    const next = operationsFor(result, one, `theirs-${i}`);
    const outcome = applyEdit(result, { operations: next, confirmed: "all" });
    if (outcome.status === "applied") [result, operations] = [outcome.trip, [...operations, ...next]];
  }
  return { trip: result, operations };
}

function changeSet(seen, { trip, operations }) {
  const uuid = (table, id) => (id ? uuidOf(seen, table, id) : undefined);
  const changes = operations.flatMap((operation, i) => {
    const { op, table = "stops", id = operation.ids?.[0], values, record } = operation;
    const target = { entity: table.slice(0, -1), entityID: uuid(table, id) };
    const update = (field, value) => ({ ...target, action: "update", field, value });
    if (table === "places") return [];
    if (op === "remove") return { ...target, action: "delete" };
    if (op === "move") return { ...target, action: "move", destinationDayID: uuid("days", operation.dayId) };
    if (op === "add") {
      const created = { name: record.title, dayID: uuid("days", record.dayId) };
      return { entity: "stop", entityRef: `new-${i}`, action: "create", values: created };
    }
    if (values.date) return update("date", `${values.date}T12:00:00+09:00`);
    if (values.title) return update("name", values.title);
    if (values.confirmation) return update("confirmationNumber", values.confirmation);
    if ("details" in values) return update("details", values.details ?? "");
    const final = trip.plan.stops.get(id);
    const home = trip.plan.days.get(final?.dayId);
    if (!home || final.pin === undefined) return [];
    const time = (minutes) => formatInstant(instantOf(home.date, minutes, home.zone), home.zone);
    return [update("startTime", time(final.pin)), update("endTime", time(final.pin + final.duration))];
  });
  return { version: 2, planID: seen.id, summary: "Changes", changes };
}

function proposal({ operations }, revision) {
  const changes = operations.map(({ op, table = "stops", id, ids, dayId, values, record }) => {
    const type = table.slice(0, -1);
    if (op === "remove") return { action: "delete", type, id };
    if (op === "move") return { action: "move", type, id: ids[0], values: { day: dayId }, after: "end" };
    if (op === "add") return { action: "add", type, values: { title: record.title, day: record.dayId } };
    return { action: "update", type, id, values: "placeId" in values ? { place: null } : asProposed(values) };
  });
  return { format: "wendbook-proposal", trip: "trip", revision, changes };
}

const asProposed = (values) => (values.pin ? { pin: `${values.pin / 60}:00` } : values);

/** Gives each block the id of its position, as agents do. */
function renumbered(result, seen) {
  for (const { key, blocks, ...rest } of result.draft.days) {
    const ids = new Map(blocks.map(({ id }, i) => [id, stopsOf(seen.plan, key)[i]?.id ?? `${key}-new-${i}`]));
    for (const block of blocks) block.id = ids.get(block.id);
    for (const [pair, route] of Object.entries(rest.routes)) {
      delete rest.routes[pair];
      rest.routes[pair.replace(/[^|]+/g, (id) => ids.get(id))] = route;
    }
  }
  for (const [i, block] of result.draft.backlog.entries()) block.id = `candidate-${i}`;
  return result;
}

const text = async (trip, format, { revision, now }) =>
  (await writeDocument(trip, format, { slug: "trip", revision, now, say: words.say })).text;
const json = async (...args) => JSON.parse(await text(...args));
const asEdition = (trip) => ({ ...trip, published: trip.published && editionOf(trip.plan) });

async function result({ author, ...at }) {
  const { trip, draft } = await json(asEdition(author.trip), "handoff", at);
  return { schemaVersion: "travelpages-agent-result-v1", trip, draft };
}

const whole = (format) => ({ exported: format, write: ({ author, ...at }) => text(author.trip, format, at) });

/** For each kind of document: the export that its author starts from, and what they send back. */
export const DOCUMENTS = {
  "change set": { exported: "tpnote", write: ({ seen, author }) => changeSet(seen, author) },
  proposal: { exported: "handoff", write: ({ author, revision }) => proposal(author, revision) },
  result: { exported: "handoff", write: result },
  "renumbered result": { exported: "handoff", write: async (at) => renumbered(await result(at), at.seen) },
  source: { exported: "travelpages", write: ({ author, ...at }) => text(asEdition(author.trip), "travelpages", at) },
  ".wendbook file": whole("wendbook"),
  "undated .wendbook file": {
    exported: "wendbook",
    write: async ({ author, ...at }) => ({
      ...(await json(asEdition(author.trip), "wendbook", at)),
      exportedAt: undefined,
    }),
  },
  ".tpnote file": whole("tpnote"),
  folder: whole("palace"),
  calendar: whole("ics"),
  sheet: whole("csv"),
};
