// The rows of the overview's lists. Every time in them is the schedule's.
import { BedDouble, Moon, Ticket } from "lucide-react";
import type { ReactNode } from "react";
import { joinWithDots } from "../../../messages/formatting.ts";
import type { Words } from "../../../messages/words.ts";
import { commitmentsOf, venueOf } from "../../../schedule/commitments.ts";
import { journeysOf, openNightsOf } from "../../../schedule/needs.ts";
import { scheduleOf } from "../../../schedule/timing/schedule.ts";
import { isBookedReservation } from "../../../trip/bookings.ts";
import { journeyMode } from "../../../trip/margins.ts";
import { compareText, daysOf, hasTime } from "../../../trip/queries.ts";
import { isStayBooked, staysOf } from "../../../trip/stays.ts";
import type { Plan } from "../../../trip/trip.ts";
import { ModeIcon } from "../../ui/places/kind-icon.tsx";
import { PlacePhoto } from "../../ui/places/place-photo.tsx";
import { Badge } from "../../ui/status/badge.tsx";
import type { LinkRow } from "../../ui/trip/link-rows.tsx";

function bookedBadge({ t }: Words, isBooked: boolean): ReactNode {
  return <Badge tone={isBooked ? "good" : "warn"}>{t(isBooked ? "overview.is-booked" : "overview.not-booked")}</Badge>;
}

function photoOr(plan: Plan, placeId: string | undefined, icon: ReactNode): ReactNode {
  const place = plan.places.get(placeId ?? "");
  return place ? <PlacePhoto place={place} /> : icon;
}

/** The stays, the nights on board and the nights without a stay, in order of date. */
export function nightRows(words: Words, plan: Plan, readOnly: boolean): LinkRow[] {
  const { t } = words;
  const days = daysOf(plan);
  const dated = (date: string, count: number, row: Omit<LinkRow, "key">): LinkRow => ({
    ...row,
    key: `${date} ${row.to.dayId} ${row.title}`,
    detail: joinWithDots(words.day(date), t("stay.nights", { count })),
  });
  const stays = staysOf(plan).map((stay) =>
    dated(stay.checkIn, stay.nights, {
      picture: photoOr(plan, stay.placeId, <BedDouble />),
      title: stay.name,
      badge: bookedBadge(words, isStayBooked(stay)),
      to: { dayId: days.find(({ date }) => date >= stay.checkIn)?.id },
    }),
  );
  const onBoard = scheduleOf(plan).flatMap(({ day, overnight, tonight }) =>
    overnight && !tonight
      ? dated(day.date, 1, { picture: <Moon />, title: t("overview.on-board"), to: { dayId: day.id } })
      : [],
  );
  const open = openNightsOf(plan).flatMap(([day, ...others]) =>
    day
      ? dated(day.date, others.length + 1, {
          picture: <BedDouble />,
          tone: "warn",
          title: t("overview.no-stay"),
          to: { dayId: day.id, overlay: readOnly ? undefined : { kind: "stay", day } },
        })
      : [],
  );
  return [...stays, ...onBoard, ...open].sort((a, b) => compareText(a.key, b.key));
}

export function journeyRows(words: Words, plan: Plan): LinkRow[] {
  return journeysOf(plan).map(({ stop, day, startClock, endClock, booked, needsBooking }) => ({
    key: stop.id,
    picture: <ModeIcon mode={journeyMode(stop)} />,
    title: stop.title || words.t("label.untitled"),
    detail: joinWithDots(words.day(day.date), hasTime(stop) && `${words.clock(startClock)}–${words.clock(endClock)}`),
    badge: (booked || needsBooking) && bookedBadge(words, booked),
    to: { dayId: day.id },
  }));
}

/** What is booked besides the stays and the journeys, which have their own lists. */
export function bookingRows(words: Words, plan: Plan): LinkRow[] {
  const journeyIds = new Set(journeysOf(plan).map(({ stop }) => stop.id));
  return commitmentsOf(plan)
    .filter(({ stay, stop }) => !stay && !(stop && journeyIds.has(stop.id)))
    .filter(({ reservation }) => !reservation || isBookedReservation(reservation))
    .map((one) => ({ ...one, venue: venueOf(plan, one) }))
    .map(({ key, title, day, clock, stop, venue }) => ({
      key,
      picture: photoOr(plan, stop?.placeId, <Ticket />),
      title: title || words.t("label.untitled"),
      detail: joinWithDots(
        day ? words.day(day.date) : words.t("bookings.no-day"),
        clock !== undefined && words.clock(clock),
        venue,
      ),
      to: day && stop ? { dayId: day.id } : { dayId: day?.id, overlay: { kind: "bookings" } },
    }));
}
