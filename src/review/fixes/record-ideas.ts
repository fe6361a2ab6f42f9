import type { Finding } from "../../schedule/findings/finding.ts";
import { scheduleDay } from "../../schedule/timing/schedule.ts";
import { moveTo, update } from "../../trip/edits/basic.ts";
import { mergePlaces } from "../../trip/edits/merge-places.ts";
import type { Operation } from "../../trip/engine/operation.ts";
import { daysOf } from "../../trip/queries.ts";
import { clockOf } from "../../trip/time/dates.ts";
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
    timed && !booking.ownZone && localTime(booking.start) === localTime(formatInstant(timed.start, timed.zone));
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

export function stayIdeas(plan: Plan, finding: Finding): FixIdea[] {
  const days = daysOf(plan);
  const ids = idsOf(finding);
  const first = days.findIndex(({ id }) => id === ids[0]);
  const nights = days.slice(first, first + ids.length);
  return [days[first - 1], days[first + ids.length]].flatMap((source, i) => {
    if (source?.stay === undefined) return [];
    const { stay, stayPlaceId, stayTerm } = source;
    const operations = nights.flatMap((day) => update("days", day, { stay, stayPlaceId, stayTerm }));
    return idea(i === 0 ? "stay-on" : "stay-early", { stay, count: nights.length }, operations);
  });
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
