// The parts that a stop's details and a stay's share.
import { CalendarClock, Copy, Globe, type LucideIcon, Mail, Phone, User } from "lucide-react";
import type { ReactNode } from "react";
import { joinWithDots } from "../../../../messages/formatting.ts";
import { findingKey } from "../../../../schedule/findings/finding.ts";
import { findingsOf } from "../../../../schedule/findings/findings.ts";
import { dialLink, safeLink } from "../../../../trip/text/safe-link.ts";
import { dateAt, minutesAt } from "../../../../trip/time/zone.ts";
import type { Booking, Place, RecordRef, Stop } from "../../../../trip/trip.ts";
import { useWords } from "../../../data/settings/settings.tsx";
import { usePlan } from "../../../data/sync/session-context.ts";
import { useTraveller } from "../../../data/traveller.ts";
import { IconButton } from "../../../ui/button.tsx";
import { FactLine } from "../../../ui/places/fact-line.tsx";
import { PlaceDescription } from "../../../ui/places/fetched-facts.tsx";
import { PlaceFacts } from "../../../ui/places/place-facts.tsx";
import { useCopyText } from "../../../ui/review/copy-button.tsx";
import { TicketList } from "../../../ui/tickets/ticket-list.tsx";
import { FindingNotice } from "../../../ui/trip/day-findings.tsx";
import styles from "./stop-details.module.css";

interface RowProps {
  icon: LucideIcon;
  text: string | false | undefined;
  /** A quieter second line. */
  note?: string | false;
}

/** One of the essentials at the top. Nothing if `text` is empty. */
export function Row({ icon: Icon, text, note }: RowProps): ReactNode {
  if (!text) return undefined;
  return (
    <li className={styles.row}>
      <Icon />
      <span>{text}</span>
      {note && <small>{note}</small>}
    </li>
  );
}

export function Section({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <div className={styles.section}>
      <h3>{title}</h3>
      {children}
    </div>
  );
}

/** The open findings that name any of these records. */
export function Findings({ about }: { about: RecordRef[] }): ReactNode {
  const isAbout = (record: RecordRef): boolean =>
    about.some(({ table, id }) => table === record.table && id === record.id);
  return findingsOf(usePlan(), useTraveller())
    .filter(({ records }) => records.some(isAbout))
    .map((finding) => <FindingNotice key={findingKey(finding)} finding={finding} />);
}

function Confirmation({ code }: { code: string }): ReactNode {
  const { t } = useWords();
  const copy = useCopyText();
  return (
    <p className={styles.code}>
      <small>{t("details.confirmation")}</small>
      <b translate="no">{code}</b>
      <IconButton icon={Copy} label={t("details.copy", { code })} onClick={() => copy(code)} />
    </p>
  );
}

interface BookingsProps {
  bookings: readonly Booking[];
  /** The stops that are booked. An imported one may hold its own confirmation number. */
  stops: readonly Stop[];
  /** The panel's title, which a booking does not repeat. */
  title: string;
  /** The zone in which to show when a booking starts. Without it, that is left out. */
  zone?: string;
}

export function Bookings({ bookings, stops, title, zone }: BookingsProps): ReactNode {
  const { t } = useWords();
  const ownCodes = new Set(stops.flatMap(({ confirmation }) => confirmation || []));
  for (const { confirmation = "" } of bookings) ownCodes.delete(confirmation);
  if (bookings.length === 0 && ownCodes.size === 0) return undefined;
  const startOf = ({ start }: Booking): string | undefined => {
    if (start === undefined || !zone) return undefined;
    const instant = new Date(start).getTime();
    const date = dateAt(instant, zone);
    return t("details.date-time", { date, time: minutesAt(instant, date, zone) });
  };
  return (
    <Section title={t("kind.booking")}>
      {[...ownCodes].map((code) => (
        <Confirmation key={code} code={code} />
      ))}
      {bookings.map((booking) => {
        const { id, provider, confirmation, contactName, phone, email, website, notes, tickets } = booking;
        const heading = joinWithDots(...[booking.title, provider].filter((text) => text !== title));
        return (
          <div key={id} className={styles.booking}>
            {(heading || !confirmation) && <b>{heading || t("planner.booked")}</b>}
            {confirmation && <Confirmation code={confirmation} />}
            <TicketList tickets={tickets} />
            <FactLine icon={CalendarClock} label={t("editor.booking.start-time")} text={startOf(booking)} />
            <FactLine icon={User} label={t("editor.booking.contact")} text={contactName} />
            <FactLine icon={Phone} label={t("place.phone")} text={phone} href={dialLink(phone)} />
            <FactLine icon={Mail} label={t("editor.booking.email")} text={email} href={safeLink(email)} />
            <FactLine icon={Globe} label={t("place.website")} text={website} href={safeLink(website)} />
            {notes && <p className={styles.text}>{notes}</p>}
          </div>
        );
      })}
    </Section>
  );
}

/** The place's description and facts, except its address, which is among the essentials. Hidden if there are none. */
export function AboutPlace({ place }: { place: Place | undefined }): ReactNode {
  const { t } = useWords();
  if (!place) return undefined;
  return (
    <Section title={t("details.about")}>
      <PlaceDescription place={place} />
      <PlaceFacts place={{ ...place, address: undefined }} />
    </Section>
  );
}
