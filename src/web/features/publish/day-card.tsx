import { Check, Pencil, Undo2 } from "lucide-react";
import { memo, type ReactNode, useState } from "react";
import type { Pill } from "../../../publish/pills.ts";
import type { ChangedDay, DayChoice } from "../../../publish/publication.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { Button } from "../../ui/button.tsx";
import { TextField } from "../../ui/fields/field.tsx";
import { PillsField } from "../../ui/forms/pills-field.tsx";
import { Comparison } from "../../ui/review/comparison.tsx";
import { Notice } from "../../ui/status/notice.tsx";
import { dayName } from "../../ui/trip/day-names.ts";
import styles from "./publish.module.css";

function Pills({ pills, marks }: { pills: Pill[]; marks(pill: Pill): string | undefined }): ReactNode {
  return (
    <ul className={styles.pills}>
      {[...new Map(pills.map((pill) => [pill.label, pill])).values()].map((pill) => (
        <li key={pill.label} className={marks(pill)}>
          {pill.label} {pill.term && <small>{pill.term}</small>}
        </li>
      ))}
    </ul>
  );
}

function PillFields({
  choice,
  stay,
  onChange,
}: {
  choice: DayChoice;
  stay?: string;
  onChange(choice: DayChoice): void;
}): ReactNode {
  const { t } = useWords();
  return (
    <>
      <PillsField value={choice.pills} onChange={(pills) => onChange({ ...choice, pills })} />
      {stay && (
        <TextField
          label={t("publish.stay-term", { stay })}
          value={choice.stayTerm ?? ""}
          placeholder={stay}
          onChange={(stayTerm) => onChange({ ...choice, stayTerm })}
        />
      )}
    </>
  );
}

interface Props {
  changed: ChangedDay;
  /** Undefined until the person changes the day's pills. */
  choice?: DayChoice;
  onChoose(id: string, choice: DayChoice | undefined): void;
  /** Called when the card gets the focus, to scroll the preview to this day. */
  onVisit(number: number): void;
}

/**
 * A day that publishing would change. Its pills are kept unless the person accepts the suggested ones or edits them.
 */
export const DayCard = memo(function DayCard({ changed, choice, onChoose, onVisit }: Props): ReactNode {
  const words = useWords();
  const { t } = words;
  const { day, number, contrasts, suggested } = changed;
  const [editing, setEditing] = useState(false);
  const current = { id: day.id, pills: day.pills ?? [], stayTerm: day.stayTerm, ...choice };
  const has = (label: string): boolean => current.pills.some((pill) => pill.label === label);
  const stale = changed.stale.filter(has);
  const offer = !choice && suggested;
  const choose = (next: DayChoice | undefined): void => onChoose(day.id, next);
  const edit = (): void => {
    // With no pills of its own, a day is quicker to edit from the suggestion than from nothing.
    if (offer && current.pills.length === 0) choose({ id: day.id, pills: offer });
    setEditing(!editing);
  };
  const name = `${t("publish.day", { number })} · ${dayName(words, day)}`;
  return (
    <section className={styles.day} aria-label={name} onFocus={() => onVisit(number)}>
      <h4>{name}</h4>
      {contrasts.length > 0 && <Comparison contrasts={contrasts} headed={false} />}
      {editing && <PillFields choice={current} stay={day.stay} onChange={choose} />}
      {!editing && current.pills.length === 0 && suggested && <p className={styles.aside}>{t("publish.no-pills")}</p>}
      {!editing && current.pills.length > 0 && (
        <Pills pills={current.pills} marks={({ label }) => (stale.includes(label) ? styles.stale : undefined)} />
      )}
      {stale.length > 0 && <Notice tone="warn">{t("publish.stale", { count: stale.length, labels: stale })}</Notice>}
      {offer && (
        <div className={styles.offer}>
          <h5>{t("publish.suggested")}</h5>
          {offer.length === 0 && <p>{t("publish.suggested-none")}</p>}
          <Pills pills={offer} marks={({ label }) => (has(label) ? undefined : styles.added)} />
        </div>
      )}
      <div className={styles.buttons}>
        {(offer || choice) && (
          <Button icon={offer ? Check : Undo2} onClick={() => choose(offer ? { id: day.id, pills: offer } : undefined)}>
            {t(offer ? "publish.accept" : "publish.revert")}
          </Button>
        )}
        <Button variant="quiet" icon={Pencil} aria-expanded={editing} onClick={edit}>
          {t("publish.edit")}
        </Button>
      </div>
    </section>
  );
});
