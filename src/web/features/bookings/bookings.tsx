import { Copy, Pencil, Plus, Ticket } from "lucide-react";
import { type ComponentType, type ReactNode, useState } from "react";
import { joinWithDots } from "../../../messages/formatting.ts";
import type { Words } from "../../../messages/words.ts";
import { fieldName, shownValue } from "../../../review/values.ts";
import { type Commitment, commitmentsOf, venueOf } from "../../../schedule/commitments.ts";
import { isBookedReservation } from "../../../trip/bookings.ts";
import type { Stay } from "../../../trip/stays.ts";
import { safeLink } from "../../../trip/text/safe-link.ts";
import { matcher } from "../../../trip/text/search.ts";
import type { Plan } from "../../../trip/trip.ts";
import type { Editor } from "../../data/overlay.ts";
import { randomId } from "../../data/random-id.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { usePlan } from "../../data/sync/session-context.ts";
import { Button, IconButton } from "../../ui/button.tsx";
import { Panel } from "../../ui/dialogs/dialog.tsx";
import { TextField } from "../../ui/fields/field.tsx";
import styles from "../../ui/lists.module.css";
import { DayLink, Group, runsOf, usePaged } from "../../ui/lists.tsx";
import { useCopyText } from "../../ui/review/copy-button.tsx";
import { Badge } from "../../ui/status/badge.tsx";
import { EmptyState } from "../../ui/status/empty-state.tsx";
import { TicketList } from "../../ui/tickets/ticket-list.tsx";

const FIELDS = ["provider", "start", "end", "contactName", "phone", "email", "website", "notes"];
const LINKS = new Set(["phone", "email", "website"]);
/** Lists up to this length get no search field. */
const MAX_WITHOUT_SEARCH = 6;

function editorOf({ booking, stop, leg, day, stay }: Commitment): Editor | undefined {
  if (stay && day) return { kind: "stay", day };
  if (booking) return { kind: "booking", booking };
  if (leg) return { kind: "leg", fromId: leg.fromId, toId: leg.toId };
  return stop ? { kind: "stop", stop } : day && { kind: "day", day };
}

function Fact({ field, children }: { field: string; children: ReactNode }): ReactNode {
  const { say } = useWords();
  return (
    <>
      <dt>{say(fieldName(field))}</dt>
      <dd>{children}</dd>
    </>
  );
}

function Facts({ plan, of: { confirmation, booking, stop, stay } }: { plan: Plan; of: Commitment }): ReactNode {
  const { t, say } = useWords();
  const copy = useCopyText();
  return (
    <dl className={styles.facts}>
      {confirmation && (
        <Fact field="confirmation">
          <button
            type="button"
            aria-label={t("bookings.copy", { number: confirmation })}
            onClick={() => copy(confirmation)}
          >
            {confirmation} <Copy />
          </button>
        </Fact>
      )}
      {FIELDS.map((field) => {
        const value = booking && shownValue(plan, "bookings", booking, field);
        // A stay's row already gives its dates.
        if (value === undefined || (stay && (field === "start" || field === "end"))) return null;
        const text = say(value);
        const href = LINKS.has(field) ? safeLink(text) : undefined;
        return (
          <Fact key={field} field={field}>
            {href ? (
              <a href={href} target={field === "website" ? "_blank" : undefined} rel="noreferrer">
                {text}
              </a>
            ) : (
              text
            )}
          </Fact>
        );
      })}
      {stop?.price && <Fact field="price">{stop.price}</Fact>}
    </dl>
  );
}

function stayDates({ t }: Words, { nights, checkOut, checkInTime, checkOutTime }: Stay): string {
  return joinWithDots(
    t("stay.nights", { count: nights }),
    checkInTime !== undefined && t("stay.check-in-from", { time: checkInTime }),
    checkOutTime === undefined
      ? t("editor.stay.check-out", { date: checkOut })
      : t("stay.check-out-by", { date: checkOut, time: checkOutTime }),
  );
}

function Row({ plan, of, onEdit }: { plan: Plan; of: Commitment; onEdit(): void }): ReactNode {
  const words = useWords();
  const { t } = words;
  const { stop, reservation, stay } = of;
  const title = of.title || t("label.untitled");
  const stopTitle = stay || stop?.title === title ? undefined : stop?.title;
  const venue = venueOf(plan, of);
  const about = [
    stay ? stayDates(words, stay) : of.clock !== undefined && words.clock(of.clock),
    stopTitle,
    venue && !stopTitle?.includes(venue) && venue,
    reservation?.date,
    reservation?.time,
    reservation?.notes,
  ];
  return (
    <li className={styles.row}>
      <div>
        <b>{title}</b>{" "}
        {reservation?.status && !isBookedReservation(reservation) && <Badge tone="warn">{reservation.status}</Badge>}
        <p className={styles.aside}>{joinWithDots(...about)}</p>
        <Facts plan={plan} of={of} />
        <TicketList tickets={of.booking?.tickets} />
      </div>
      <IconButton edits icon={Pencil} label={t("tools.edit", { label: title })} onClick={onEdit} />
    </li>
  );
}

interface Props {
  /** Opens a record's editor over the list, which stays open. */
  Editors: ComponentType<{ editor: Editor; onClose(): void }>;
  onClose(): void;
}

export function Bookings({ Editors, onClose }: Props): ReactNode {
  const { t } = useWords();
  const plan = usePlan();
  const [query, setQuery] = useState("");
  const [editor, setEditor] = useState<Editor>();
  const all = commitmentsOf(plan);
  const matches = matcher(query);
  const [shown, more] = usePaged(
    all.filter((one) =>
      matches(one.title, one.confirmation, one.stop?.title, one.booking?.provider, venueOf(plan, one)),
    ),
  );
  const add = (
    <Button
      edits
      icon={Plus}
      onClick={() => setEditor({ kind: "booking", booking: { id: randomId(), title: "" }, isNew: true })}
    >
      {t("bookings.add")}
    </Button>
  );
  return (
    <>
      <Panel title={t("header.bookings")} actions={add} onClose={onClose}>
        {(all.length > MAX_WITHOUT_SEARCH || query) && (
          <TextField type="search" label={t("bookings.search")} value={query} onChange={setQuery} />
        )}
        {all.length === 0 && (
          <EmptyState icon={Ticket} title={t("bookings.none")}>
            {t("bookings.none-hint")}
          </EmptyState>
        )}
        {all.length > 0 && shown.length === 0 && <p className={styles.aside}>{t("tools.no-match")}</p>}
        {runsOf(shown, ({ day }) => day).map(([day, run]) => (
          <Group key={day?.id ?? ""} title={day ? <DayLink day={day} onLeave={onClose} /> : t("bookings.no-day")}>
            {run.map((one) => (
              <Row key={one.key} plan={plan} of={one} onEdit={() => setEditor(editorOf(one))} />
            ))}
          </Group>
        ))}
        {more}
      </Panel>
      {editor && <Editors editor={editor} onClose={() => setEditor(undefined)} />}
    </>
  );
}
