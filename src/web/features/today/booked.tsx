import { Phone } from "lucide-react";
import type { ReactNode } from "react";
import { joinWithDots } from "../../../messages/formatting.ts";
import { lookUp } from "../../../trip/records/references.ts";
import { safeLink } from "../../../trip/text/safe-link.ts";
import type { Stop } from "../../../trip/trip.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { usePlan } from "../../data/sync/session-context.ts";
import { TicketList } from "../../ui/tickets/ticket-list.tsx";
import styles from "./today.module.css";

/** A stop's booking details and tickets, to show on arrival. */
export function Booked({ stop }: { stop: Stop }): ReactNode {
  const { t } = useWords();
  const bookings = lookUp(usePlan().bookings, "stopId", stop.id);
  if (bookings.length === 0) return stop.confirmation && <p>{t("today.booking", { number: stop.confirmation })}</p>;
  return bookings.map(({ id, title, confirmation = stop.confirmation, phone, notes, tickets }) => {
    const facts = [title !== stop.title && title, confirmation && t("today.booking", { number: confirmation })];
    return (
      <div key={id} className={styles.booking}>
        <p>{joinWithDots(...facts) || t("planner.booked")}</p>
        {notes && <p>{notes}</p>}
        {safeLink(phone) && (
          <a href={safeLink(phone)} className={styles.call}>
            <Phone /> {phone}
          </a>
        )}
        <TicketList tickets={tickets} />
      </div>
    );
  });
}
