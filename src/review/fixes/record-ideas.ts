import { v4 as uuid } from "uuid";
import type { Finding } from "../../schedule/findings/finding.ts";
import { estimate } from "../../schedule/timing/estimate.ts";
import { gettingAroundOn, likelyMode } from "../../schedule/timing/getting-around.ts";
import { scheduleDay } from "../../schedule/timing/schedule.ts";
import { wrongSideOf } from "../../schedule/timing/sides.ts";
import { create, moveTo, update } from "../../trip/edits/basic.ts";
import { mergePlaces } from "../../trip/edits/merge-places.ts";
import { setStay } from "../../trip/edits/stays.ts";
import { dayPositionOf } from "../../trip/edits/stop-form.ts";
import type { Operation } from "../../trip/engine/operation.ts";
import { message } from "../../trip/message.ts";
import { daysOf, entriesOf } from "../../trip/queries.ts";
import { hasOwnZone } from "../../trip/records/source-hashes.ts";
import { stayOn } from "../../trip/stays.ts";
import { ARROW } from "../../trip/text/journey-titles.ts";
import { addDays, clockOf } from "../../trip/time/dates.ts";
import { formatInstant, minutesAt, parseInstant } from "../../trip/time/zone.ts";
import type { Day, Plan, Stop } from "../../trip/trip.ts";
import { type FixIdea, idea } from "./idea.ts";

const idsOf = ({ records }: Finding): string[] => records.map(({ id }) => id);

/** Pins a stop on a day, among the others by its time. */
function put(plan: Plan, stop: Stop, day: Day, pin: number | undefined): Operation[] {
  return [...update("stops", stop, { pin }), { ...moveTo(plan, [stop.id], day.id), position: "time" }];
}

export function bookingIdeas(plan: Plan, finding: Finding): FixIdea[] {
  const [bookingId = "", stopId = ""] = idsOf(finding);
  const booking = plan.bookings.get(bookingId);
  const stop = plan.stops.get(stopId);
  const [start, end] = [booking?.start, booking?.end].map((text) => parseInstant(text ?? ""));
  if (!booking || !stop || start === undefined) return [];
  const now = plan.days.get(stop.dayId ?? "");
  const booked = daysOf(plan).find(({ date }) => date === finding.params.date);
  const timed = now && scheduleDay(plan, now).stops.find((one) => one.stop === stop);
  const ideas: FixIdea[] = [];
  // A booking that was typed with the stop's clock time before the zone changed is the one that is wrong.
  const localTime = (text = ""): string => text.slice(0, "2027-04-03T10:00".length);
  const isInOldZone =
    timed && !hasOwnZone(booking) && localTime(booking.start) === localTime(formatInstant(timed.start, timed.zone));
  if (booked && !isInOldZone) {
    const time = minutesAt(start, booked.date, timed?.zone ?? stop.zone ?? booked.zone);
    const pin = stop.allDay || stop.kind === "stay" || time === 0 ? stop.pin : time;
    const params = { label: stop.title, date: booked.date, time, ...(pin !== time && { context: "date" }) };
    ideas.push(idea("follow-booking", params, put(plan, stop, booked, pin)));
  }
  if (now && timed) {
    const moved = { start: formatInstant(timed.start, timed.zone) };
    const values =
      end === undefined ? moved : { ...moved, end: formatInstant(end + timed.start - start, timed.endZone) };
    ideas.push(idea("rebook", { date: now.date, time: timed.startClock }, update("bookings", booking, values)));
  }
  return ideas;
}

export function stayIdeas(plan: Plan, { params }: Finding): FixIdea[] {
  const first = String(params.date);
  const count = Number(params.count);
  return [stayOn(plan, addDays(first, -1)), stayOn(plan, addDays(first, count))].flatMap((stay, i) => {
    if (!stay) return [];
    const longer = { ...stay, checkIn: i === 0 ? stay.checkIn : first, nights: stay.nights + count };
    return idea(i === 0 ? "stay-on" : "stay-early", { stay: stay.name, count }, setStay(plan, stay, longer));
  });
}

/** Moves visits to the side of the day's journey where their places are. */
export function sideIdeas(plan: Plan, { dayId = "" }: Finding): FixIdea[] {
  const day = plan.days.get(dayId);
  const wrong = day && wrongSideOf(plan, scheduleDay(plan, day));
  if (!wrong) return [];
  const { stops, journey, isBefore, index } = wrong;
  const params = {
    labels: stops.map(({ title }) => title),
    other: journey.title,
    context: isBefore ? "before" : "after",
  };
  const ids = stops.map(({ id }) => id);
  return [idea("change-side", params, [moveTo(plan, ids, dayId, index)])];
}

/** Adds a travel stop between the finding's two places, as long as the way is estimated to be. */
export function journeyIdeas(plan: Plan, finding: Finding): FixIdea[] {
  const [subjectId = "", ...placeIds] = idsOf(finding);
  const [from, to] = placeIds.map((id) => plan.places.get(id));
  const day = plan.days.get(finding.dayId ?? "");
  if (!from || !to || !day) return [];
  const meters = Number(finding.params.meters);
  const { minutes, mode } = estimate(meters, likelyMode(meters, gettingAroundOn(plan, day)));
  // A flight's estimate includes the airports, and its margins would count them again.
  if (mode === "flight") return [];
  const ends = { title: from.name + ARROW + to.name, placeId: from.id, endPlaceId: to.id };
  const journey = { id: uuid(), rank: 0, dayId: day.id, kind: "travel", mode, duration: minutes, ...ends } as const;
  const next = finding.params.context !== "night" ? plan.stops.get(subjectId) : undefined;
  const earlier = entriesOf(plan, day.id).slice(0, next && dayPositionOf(plan, next).index);
  const position = earlier.map(({ record }) => record.id).reverse();
  const params = { label: to.name, other: from.name, minutes, mode: message(`mode.${mode}`) };
  return [idea("add-journey", params, [create("stops", journey, position)])];
}

export function placeIdeas(plan: Plan, finding: Finding): FixIdea[] {
  const [place, twin] = idsOf(finding).map((id) => plan.places.get(id));
  if (!place) return [];
  const label = place.name;
  if (twin) return [idea("merge", { label, other: twin.name }, mergePlaces(plan, place, twin))];
  const { latitude, longitude } = finding.params;
  const clear = idea("unlocate", { label }, update("places", place, { latitude: null, longitude: null }));
  if (typeof latitude !== "number" || typeof longitude !== "number") return [clear];
  return [idea("relocate", { label, latitude, longitude }, update("places", place, { latitude, longitude })), clear];
}

export function dateIdeas(plan: Plan, finding: Finding): FixIdea[] {
  const stop = plan.stops.get(idsOf(finding)[0] ?? "");
  if (stop?.pin === undefined) return [];
  const time = clockOf(stop.pin);
  return daysOf(plan)
    .filter(({ id, date }) => id === stop.dayId || date === finding.params.date)
    .map((day) => {
      const params = { label: stop.title, date: day.date, time };
      return idea(day.id === stop.dayId ? "this-date" : "that-date", params, put(plan, stop, day, time));
    });
}
