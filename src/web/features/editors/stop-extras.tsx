import { Bell, BellOff, type LucideIcon, Paperclip, Route, Ticket, Trash2 } from "lucide-react";
import { type ComponentProps, type ReactNode, useRef, useState } from "react";
import { flushSync } from "react-dom";
import { joinWithDots } from "../../../messages/formatting.ts";
import type { StopDraft, StopPreview } from "../../../schedule/timing/stop-draft.ts";
import type { BookingZones } from "../../../trip/bookings.ts";
import { nextRank } from "../../../trip/queries.ts";
import { DETAIL_KINDS } from "../../../trip/records/kinds.ts";
import { labelOf } from "../../../trip/text/labels.ts";
import type { Booking, Detail, Plan, Reminder } from "../../../trip/trip.ts";
import { randomId } from "../../data/random-id.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { Button } from "../../ui/button.tsx";
import { Checkbox, FieldRow, Select, TextArea, TextField } from "../../ui/fields/field.tsx";
import { LinkField } from "../../ui/fields/link-field.tsx";
import { DurationField } from "../../ui/fields/time-fields.tsx";
import { Collapsible } from "../../ui/forms/collapsible.tsx";
import { type FormRecord, formRecordOf } from "../../ui/forms/form-record.ts";
import styles from "../../ui/forms/forms.module.css";
import { BookingFields } from "./booking-fields.tsx";
import { ModeField } from "./travel-fields.tsx";

const DEFAULT_NOTICE = 30;

function ReminderFields({ copy: { value, set } }: { copy: FormRecord<Reminder> }): ReactNode {
  const { t } = useWords();
  return (
    <>
      <DurationField
        required
        label={t("editor.reminder.before")}
        value={value.minutesBefore}
        onChange={(minutesBefore) => set({ minutesBefore })}
      />
      <FieldRow>
        <Checkbox label={t("editor.reminder.on")} checked={!value.off} onChange={(on) => set({ off: !on })} />
        <Checkbox label={t("editor.reminder.urgent")} checked={!!value.urgent} onChange={(urgent) => set({ urgent })} />
      </FieldRow>
    </>
  );
}

function DetailFields({ copy: { value, set, text } }: { copy: FormRecord<Detail> }): ReactNode {
  const { t } = useWords();
  return (
    <>
      <FieldRow>
        <TextField label={t("editor.name")} {...text("title")} />
        <Select
          label={t("editor.detail.kind")}
          value={value.kind}
          options={DETAIL_KINDS.map((kind) => ({ value: kind, label: t(`kind.${kind}`) }))}
          onChange={(kind) => set({ kind })}
        />
      </FieldRow>
      {value.kind === "link" ? (
        <LinkField label={t("editor.link.url")} inputMode="url" {...text("value")} />
      ) : (
        <TextArea label={t("editor.detail.value")} {...text("value")} />
      )}
      <TextArea label={t("editor.notes")} {...text("body")} />
    </>
  );
}

type List = "bookings" | "reminders" | "details" | "legs";
type Row<L extends List> = StopDraft[L][number];

interface Card {
  icon: LucideIcon;
  title: string;
  summary?: string;
  fields: ReactNode;
}

interface Props {
  plan: Plan;
  copy: FormRecord<StopDraft>;
  setting: BookingZones;
  preview: StopPreview;
}

/** A collapsible card for each of a stop's bookings, reminders, details and unused legs. */
export function StopExtras({ plan, copy: { value: draft, set }, setting, preview }: Props): ReactNode {
  const { t, say } = useWords();
  const box = useRef<HTMLDivElement>(null);
  const [newest, setNewest] = useState<string>();
  const stopId = draft.stop.id;

  const add = <L extends List>(list: L, record: Row<L>): void => {
    flushSync(() => {
      setNewest(record.id);
      set({ [list]: [...draft[list], record] });
    });
    box.current?.querySelector<HTMLElement>("[data-newest] input")?.focus();
  };
  const stopTimeFor = ({ id }: Booking): ComponentProps<typeof BookingFields>["stopTime"] => {
    const { timed, sameTime } = preview;
    if (!timed || timed.stop.kind === "stay") return undefined;
    const onChange = (isSame: boolean): void => set({ sameTime: { ...draft.sameTime, [id]: isSame } });
    return { clock: timed.startClock, isSame: sameTime.has(id), onChange };
  };
  const cards = <L extends List>(list: L, draw: (copy: FormRecord<Row<L>>) => Card): ReactNode => {
    const rows: Row<L>[] = draft[list];
    return rows.map((row, i) => {
      const { fields, ...head } = draw(
        formRecordOf(row, (values) => set({ [list]: rows.with(i, { ...row, ...values }) })),
      );
      const remove = (): void => {
        box.current?.querySelector<HTMLElement>(":scope > :last-child > button")?.focus();
        set({ [list]: rows.toSpliced(i, 1) });
      };
      return (
        <div key={row.id} data-newest={row.id === newest || undefined}>
          <Collapsible {...head} startsOpen={row.id === newest}>
            {fields}
            <Button
              variant="quiet"
              icon={Trash2}
              className={styles.remove}
              aria-label={t("editor.remove-of", { label: head.title })}
              onClick={remove}
            >
              {t("editor.remove")}
            </Button>
          </Collapsible>
        </div>
      );
    });
  };

  return (
    <div ref={box} className={styles.extras}>
      {cards("bookings", (copy) => ({
        icon: Ticket,
        title: copy.value.title || t("kind.booking"),
        summary: joinWithDots(copy.value.confirmation, copy.value.provider),
        fields: <BookingFields copy={copy} setting={setting} stopTime={stopTimeFor(copy.value)} />,
      }))}
      {cards("reminders", (copy) => {
        const { off, minutesBefore: minutes } = copy.value;
        return {
          icon: off ? BellOff : Bell,
          title: t(off ? "planner.stop.reminder-off" : "planner.stop.reminder", { minutes }),
          fields: <ReminderFields copy={copy} />,
        };
      })}
      {cards("details", (copy) => ({
        icon: Paperclip,
        title: copy.value.title || t(`kind.${copy.value.kind}`),
        summary: copy.value.value || copy.value.body,
        fields: <DetailFields copy={copy} />,
      }))}
      {cards("legs", (copy) => ({
        icon: Route,
        title: say(labelOf(plan, "legs", copy.value)),
        summary: t("editor.leg.idle"),
        fields: <ModeField {...copy} />,
      }))}
      <div className={styles.adders}>
        <Button icon={Ticket} onClick={() => add("bookings", { id: randomId(), stopId, title: "" })}>
          {t("editor.booking.add")}
        </Button>
        <Button icon={Bell} onClick={() => add("reminders", { id: randomId(), stopId, minutesBefore: DEFAULT_NOTICE })}>
          {t("editor.reminder.add")}
        </Button>
        <Button
          icon={Paperclip}
          onClick={() =>
            add("details", { id: randomId(), rank: nextRank(draft.details), stopId, kind: "link", title: "" })
          }
        >
          {t("editor.detail.add")}
        </Button>
      </div>
    </div>
  );
}
