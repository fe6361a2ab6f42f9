import { Ban, Clock, CornerDownRight, Link2, Lock, type LucideIcon, MapPin, Pencil, Plus, Trash2 } from "lucide-react";
import { memo, type ReactNode, useId } from "react";
import { type Change, type Difference, namesItsField } from "../../../review/change.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { classes } from "../classes.ts";
import { Badge } from "../status/badge.tsx";
import styles from "./change-list.module.css";

function iconOf({ action, subject, flags, operations, blocked }: Change): LucideIcon {
  if (blocked) return Ban;
  if (action === "delete") return Trash2;
  if (flags.includes("booked")) return Lock;
  if (action === "add") return subject.table === "places" ? MapPin : Plus;
  if (action === "move") return CornerDownRight;
  return operations.some(({ op }) => op === "retime") ? Clock : Pencil;
}

export function Values({ before, after }: Difference): ReactNode {
  const { t, say } = useWords();
  return (
    <>
      {before !== undefined && (
        <>
          <del>
            <span className="visually-hidden">{t("reviewing.was")} </span>
            {say(before)}
          </del>
          <span aria-hidden> → </span>
        </>
      )}
      <ins>
        <span className="visually-hidden"> {t("reviewing.becomes")} </span>
        {after === undefined ? t("reviewing.nothing") : say(after)}
      </ins>
    </>
  );
}

/** Fields listed first for a new record: when, how long and where. */
const FIRST = ["field.pin", "field.time", "field.duration", "field.placeId"];

function leadingWithTime(differences: readonly Difference[]): Difference[] {
  const first = FIRST.flatMap((code) => differences.filter(({ field }) => field.code === code));
  return [...new Set([...first, ...differences])];
}

function Differences({ change }: { change: Change }): ReactNode {
  const { say } = useWords();
  const { action, differences } = change;
  const [only] = differences;
  if (!only) return null;
  if (namesItsField(change)) {
    return (
      <p className={styles.value}>
        <Values {...only} />
      </p>
    );
  }
  // An added or deleted record has one value per field, not a before and an after.
  const isWhole = action === "add" || action === "delete";
  const shown = (difference: Difference): ReactNode => {
    const { before, after } = difference;
    if (before === undefined && after === undefined) return null;
    const other = action === "add" ? before : after;
    return isWhole && other === undefined ? say(before ?? after ?? "") : <Values {...difference} />;
  };
  return (
    <dl className={isWhole ? styles.facts : undefined}>
      {leadingWithTime(differences).map((difference, i) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a field may come twice, and the list never changes order
        <div key={i}>
          <dt>{say(difference.field)}</dt> <dd className={styles.value}>{shown(difference)}</dd>
        </div>
      ))}
    </dl>
  );
}

const LINES_SHOWN = 3;

/** Shows the first few lines, with a button for the rest. */
function Lines({ lines, className }: { lines: string[]; className?: string }): ReactNode {
  const { t } = useWords();
  const shown = lines.length > LINES_SHOWN + 1 ? LINES_SHOWN : lines.length;
  // biome-ignore lint/suspicious/noArrayIndexKey: two lines may read alike, and the list never changes order
  const drawn = lines.map((line, i) => <p key={i}>{line}</p>);
  return (
    <div className={className}>
      {drawn.slice(0, shown)}
      {lines.length > shown && (
        <details>
          <summary>{t("reviewing.more", { count: lines.length - shown })}</summary>
          {drawn.slice(shown)}
        </details>
      )}
    </div>
  );
}

interface Props {
  change: Change;
  others: ReadonlyMap<string, Change>;
  checked: boolean;
  revised: boolean;
  onToggle(id: string): void;
}

export const ChangeRow = memo(function ChangeRow({ change, others, checked, revised, onToggle }: Props): ReactNode {
  const { t, say } = useWords();
  const id = useId();
  const { summary, reason, impact, flags, blocked } = change;
  const Icon = iconOf(change);
  const needs = change.needs.flatMap((need) => others.get(need) ?? []);
  return (
    <li className={classes(styles.row, blocked && styles.blocked)}>
      <label>
        <input
          type="checkbox"
          checked={checked}
          disabled={Boolean(blocked)}
          aria-describedby={id}
          onChange={() => onToggle(change.id)}
        />
        <Icon className={styles.icon} />
        <span className={styles.title}>
          <strong>{say(summary)}</strong>{" "}
          <span className={styles.flags}>
            {revised && <Badge>{t("reviewing.revised")}</Badge>}{" "}
            {!blocked &&
              flags.map((flag) => (
                <Badge key={flag} tone={flag === "deletes" ? "bad" : "warn"}>
                  {t(`flag.${flag}`)}
                </Badge>
              ))}
          </span>
        </span>
      </label>
      <div id={id} className={styles.details}>
        <Differences change={change} />
        {blocked && <p>{say(blocked)}</p>}
        {impact.length > 0 && <Lines className={styles.impact} lines={impact.map(say)} />}
        {reason && <p className={styles.reason}>{t("reviewing.reason", { reason })}</p>}
        {needs.length > 0 && (
          <div className={styles.needs}>
            <Link2 />
            <Lines lines={needs.map((need) => t("reviewing.needs", { change: need.summary }))} />
          </div>
        )}
      </div>
    </li>
  );
});
