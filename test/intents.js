// The things that a person does to a trip, each built as its form or gesture builds it.
import { changeMealPlace } from "../src/schedule/meals/meals.ts";
import { dropAt } from "../src/trip/edits/arrange.ts";
import { create, moveTo, save } from "../src/trip/edits/basic.ts";
import { arrangeDay, changeDates } from "../src/trip/edits/dates.ts";
import { addPhase, insertDay, movePhase, removeDay } from "../src/trip/edits/days.ts";
import { keepingDates } from "../src/trip/edits/keep-booked.ts";
import { clearTypedTravel, saveLeg } from "../src/trip/edits/legs.ts";
import { mergePlaces } from "../src/trip/edits/merge-places.ts";
import { addToPacking, revisePacking } from "../src/trip/edits/packing.ts";
import { removePlace, revisePlace } from "../src/trip/edits/places.ts";
import { saveArea, setRule } from "../src/trip/edits/rules.ts";
import { setDaysZone, setTripZone } from "../src/trip/edits/set-zone.ts";
import { setStay } from "../src/trip/edits/stays.ts";
import { addStop, reviseNote, reviseStop } from "../src/trip/edits/stop-form.ts";
import { unfixTimes } from "../src/trip/edits/unfix-times.ts";
import { daysOf, legBetween, ruleId, stopsOf } from "../src/trip/queries.ts";
import { staysOf } from "../src/trip/stays.ts";

/**
 * Each intent is given the `trip` and `plan` as the person sees them, a small number `n`, and these helpers:
 * `pick(table)` chooses a record, `text(old)` and `minutes(old)` type a new value over an old one, `clear(old)` notes a
 * value that the person means to remove, and `id()` makes an id.
 */
export const INTENTS = {
  editStop({ plan, pick, text }) {
    const seen = pick("stops");
    return reviseStop(plan, seen, { ...seen, details: text(seen.details) });
  },
  editAndMoveStop({ plan, pick, text, n }) {
    const seen = pick("stops");
    const revised = { ...seen, details: text(seen.details), price: text(seen.price) };
    return reviseStop(plan, seen, revised, n % 2 ? { dayId: pick("days").id, index: 1 } : undefined);
  },
  addStop({ plan, pick, text, id }) {
    const stop = { id: id(), rank: 0, title: "New", kind: "flex", duration: 30, details: text() };
    return addStop(plan, stop, { dayId: pick("days").id, index: 1 });
  },
  deleteStop: ({ pick }) => [{ op: "remove", table: "stops", id: pick("stops").id }],
  saveForLater: ({ plan, pick }) => [moveTo(plan, [pick("stops").id], null)],
  drag: ({ plan, pick, n, id }) =>
    dropAt(plan, { kind: "entry", id: pick("stops").id }, { dayId: pick("days").id, index: n % 3 }, id()),
  editNote({ plan, pick, text }) {
    const seen = pick("notes");
    return reviseNote(plan, seen, { ...seen, body: text(seen.body) });
  },
  editBooking({ pick, text }) {
    const seen = pick("bookings");
    return save("bookings", seen, { ...seen, confirmation: text(seen.confirmation), notes: text(seen.notes) });
  },
  editLeg({ plan, pick, minutes, text, n, id }) {
    const [from, to] = stopsOf(plan, pick("days").id);
    if (!to) return [];
    const seen = legBetween(plan, from.id, to.id);
    const typed = n % 2 ? { minutes: minutes(seen?.minutes) } : { costs: [{ item: text(seen?.costs), amount: "3" }] };
    return saveLeg(seen, { id: id(), fromId: from.id, toId: to.id, ...seen, ...typed });
  },
  clearLeg({ pick, clear }) {
    const leg = pick("legs");
    clear(leg.minutes);
    return clearTypedTravel(leg);
  },
  editPlace({ plan, pick, text }) {
    const seen = pick("places");
    return revisePlace(plan, seen, { ...seen, notes: text(seen.notes), phone: text(seen.phone) });
  },
  deletePlace: ({ plan, pick }) => removePlace(plan, pick("places")),
  mergePlaces({ plan, pick }) {
    const gone = pick("places");
    const kept = [...plan.places.values()].find((other) => other !== gone);
    return kept ? mergePlaces(plan, gone, kept) : [];
  },
  eatElsewhere: ({ plan, pick }) => changeMealPlace(plan, pick("stops"), pick("places")),
  editRule({ plan, minutes, clear, n }) {
    const [a, b] = n % 2 ? ["p0", "p1"] : ["p2", "p0"];
    const seen = plan.rules.get(ruleId("places", a, b));
    clear(seen?.cost?.minutes);
    return setRule({ scope: "places", a, b }, seen, n > 3 ? "none" : { minutes: minutes() });
  },
  addArea: ({ plan, pick, text, id }) =>
    saveArea(plan, undefined, { id: id(), name: text() }, new Map([[pick("places").id, true]])),
  editAndMoveDay({ plan, pick, text, n }) {
    const seen = pick("days");
    const revised = { ...seen, description: text(seen.description), location: text(seen.location) };
    return [...save("days", seen, revised), ...arrangeDay(plan, seen.id, { index: n % 4 })];
  },
  insertDay: ({ plan, n, id }) => insertDay(plan, id(), n % 3),
  removeDay: ({ plan, pick, n }) =>
    plan.days.size > 1 ? removeDay(plan, pick("days").id, { withStops: n > 3, closeUp: n % 2 === 0 }) : [],
  changeDates({ plan, n, id }) {
    const operations = changeDates(plan, { startDate: "2027-04-07", endDate: "2027-04-09", shift: n % 2 === 0 }, id);
    return keepingDates(plan, operations, new Set(n > 2 ? plan.stops.keys() : []), id);
  },
  addPhase: ({ plan, pick, text, id }) => addPhase(plan, { id: id(), label: text() }, pick("days").id),
  movePhase: ({ plan, pick, n }) => movePhase(plan, pick("phases").id, n % 2),
  changeZone: ({ plan, n }) =>
    n % 2 ? setTripZone(plan, "Europe/Lisbon") : setDaysZone(plan, daysOf(plan), "Asia/Taipei", "instants"),
  changeStay: ({ plan, pick }) =>
    setStay(plan, staysOf(plan)[0], { name: "Lodge", checkIn: pick("days").date, nights: 2 }),
  unfixTimes: ({ plan, pick }) => unfixTimes(plan, pick("days").id),
  addToPacking: ({ plan, text, id }) => addToPacking(plan, text(), id),
  reorderPacking({ trip, plan }) {
    const seen = [...plan.packing.values()];
    return revisePacking(trip, seen, seen.toReversed());
  },
  /** Programs choose their own ids, and two may choose the same. */
  addExpense: ({ text, n }) => [
    create("expenses", { id: `e${n % 2}`, title: "Entry", amount: "5", status: "paid", notes: text() }),
  ],
};
