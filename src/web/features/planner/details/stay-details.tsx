import { LogIn, LogOut, MapPin } from "lucide-react";
import type { ReactNode } from "react";
import { joinWithDots } from "../../../../messages/formatting.ts";
import { isStayBooked, type Stay, stopsOfStay } from "../../../../trip/stays.ts";
import type { Day, Plan } from "../../../../trip/trip.ts";
import { useWords } from "../../../data/settings/settings.tsx";
import { Directions } from "../../../ui/places/directions.tsx";
import { CreditedPhoto } from "../../../ui/places/fetched-facts.tsx";
import { lookOf } from "../../../ui/places/place-icon.tsx";
import { PlacePhoto } from "../../../ui/places/place-photo.tsx";
import { nightsText } from "../day/journey-words.ts";
import { DetailsPanel } from "./details-panel.tsx";
import { AboutPlace, Bookings, Findings, Row } from "./sections.tsx";
import styles from "./stop-details.module.css";
import { StopNotes } from "./stop-notes.tsx";

interface Props {
  plan: Plan;
  stay: Stay;
  /** One of its nights. */
  day: Day;
  onClose(): void;
}

export function StayDetails({ plan, stay, day, onClose }: Props): ReactNode {
  const words = useWords();
  const { t } = words;
  const { name, checkIn, checkOut, checkInTime, checkOutTime, bookings } = stay;
  const place = plan.places.get(stay.placeId ?? "");
  const stops = stopsOfStay(stay);
  return (
    <DetailsPanel
      title={name}
      subtitle={joinWithDots(nightsText(words, stay, day.date), isStayBooked(stay) && t("planner.booked"))}
      icon={<PlacePhoto place={undefined} look={lookOf({ kind: "stay" })} />}
      directions={<Directions variant="primary" to={place ?? { name, address: day.location }} />}
      editor={{ kind: "stay", day }}
      onClose={onClose}
    >
      {place && <CreditedPhoto place={place} />}
      <ul className={styles.rows}>
        <Row
          icon={LogIn}
          text={t("details.check-in", { date: checkIn })}
          note={checkInTime !== undefined && t("details.from-time", { time: checkInTime })}
        />
        <Row
          icon={LogOut}
          text={t("details.check-out", { date: checkOut })}
          note={checkOutTime !== undefined && t("details.by-time", { time: checkOutTime })}
        />
        <Row icon={MapPin} text={place?.address} />
      </ul>
      <Findings
        about={[
          ...stops.map(({ id }) => ({ table: "stops", id }) as const),
          ...bookings.map(({ id }) => ({ table: "bookings", id }) as const),
        ]}
      />
      <Bookings bookings={bookings} stops={stops} title={name} />
      <StopNotes stops={stops} />
      <AboutPlace place={place} />
    </DetailsPanel>
  );
}
