import { Bell, BellOff, type LucideIcon, Paperclip, Ticket } from "lucide-react";
import { Fragment, type ReactNode } from "react";
import { fieldName, shownValue } from "../../../review/values.ts";
import { byRank } from "../../../trip/queries.ts";
import { readerOf } from "../../../trip/reader.ts";
import type { AnyRecord, Plan, Stop, Table } from "../../../trip/trip.ts";
import { useWords } from "../../settings/settings.tsx";
import styles from "./editors.module.css";

const BOOKING_FIELDS = [
  "confirmation",
  "provider",
  "start",
  "end",
  "contactName",
  "phone",
  "email",
  "website",
  "notes",
];

function Attached({
  icon: Icon,
  title,
  children,
}: {
  icon: LucideIcon;
  title: string;
  children?: ReactNode;
}): ReactNode {
  return (
    <li>
      <Icon />
      <div>
        <b>{title}</b>
        {children}
      </div>
    </li>
  );
}

/** What belongs to a stop: its bookings, reminders and small facts. */
export function StopBookings({ plan, stop }: { plan: Plan; stop: Stop }): ReactNode {
  const { t, say } = useWords();
  const reader = readerOf(plan);
  const facts = (table: Table, record: AnyRecord, fields: string[]): ReactNode => (
    <dl>
      {fields.map((field) => {
        const value = shownValue(plan, table, record, field);
        if (value === undefined) return null;
        return (
          <Fragment key={field}>
            <dt>{say(fieldName(field))}</dt>
            <dd>{say(value)}</dd>
          </Fragment>
        );
      })}
    </dl>
  );
  return (
    <ul className={styles.attached}>
      {(stop.confirmation || stop.price) && (
        <Attached icon={Ticket} title={stop.title}>
          {facts("stops", stop, ["confirmation", "price"])}
        </Attached>
      )}
      {reader.where("bookings", "stopId", stop.id).map((booking) => (
        <Attached key={booking.id} icon={Ticket} title={booking.title || t("kind.booking")}>
          {facts("bookings", booking, BOOKING_FIELDS)}
        </Attached>
      ))}
      {reader.where("reminders", "stopId", stop.id).map(({ id, off, minutesBefore: minutes }) => (
        <Attached
          key={id}
          icon={off ? BellOff : Bell}
          title={t(off ? "planner.stop.reminder-off" : "planner.stop.reminder", { minutes })}
        />
      ))}
      {reader
        .where("details", "stopId", stop.id)
        .toSorted(byRank)
        .map(({ id, kind, title, value, body }) => (
          <Attached key={id} icon={Paperclip} title={title || t(`kind.${kind}`)}>
            <p>{[value, body].filter(Boolean).join("\n")}</p>
          </Attached>
        ))}
    </ul>
  );
}
