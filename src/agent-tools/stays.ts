// Stays as text for agents.
import { writeStay } from "../formats/proposal/stay.ts";
import { listed } from "../messages/feedback.ts";
import { scheduledIn } from "../schedule/timing/day-schedule.ts";
import { scheduleOf } from "../schedule/timing/schedule.ts";
import { isStayBooked, type Stay } from "../trip/stays.ts";
import type { Plan } from "../trip/trip.ts";
import { wayText } from "./days.ts";
import { quoted } from "./tool.ts";

export const STAY_FIELDS_TEXT = listed(
  "stay. Nights at one hotel. Its id is the date of any of its nights. It takes over the nights of any other stay. To set the way from or to it, add a rule with scope `places` between its place and the stop's.",
  [
    "name: string; required, unless it has a place",
    "place: place id or name, or a new place's values; lets the ways from and to it be timed",
    'checkIn: the date of the first night, "2027-04-06"; required',
    "nights: number; 1 by default",
    'checkInTime, checkOutTime: the hotel\'s local times, "15:00"',
  ],
);

/** A stay, with the way from it each morning and to it each evening. */
export function stayText(plan: Plan, stay: Stay): string {
  const { checkIn, checkOut } = stay;
  const ways = scheduleOf(plan).flatMap((schedule) => {
    const { day, lastNight, arrival, tonight, wayBack } = schedule;
    const stops = scheduledIn(schedule);
    const first = stops.find(({ way }) => way && way.source !== "on-the-way");
    const leaves = lastNight && !arrival && day.date > checkIn && day.date <= checkOut;
    const returns = tonight && day.date >= checkIn && day.date < checkOut;
    const last = schedule.wayBackEnds?.from?.name ?? stops.at(-1)?.stop.title;
    return [
      leaves && first?.way && `  ${day.date} out to ${quoted(first.stop.title)}: ${wayText(first.way)}`,
      returns && wayBack && last && `  ${day.date} back from ${quoted(last)}: ${wayText(wayBack)}`,
    ];
  });
  const head = `stay ${JSON.stringify(writeStay(plan, stay))} until ${checkOut}${isStayBooked(stay) ? ", booked" : ""}`;
  return [head, ...ways.filter(Boolean)].join("\n");
}
