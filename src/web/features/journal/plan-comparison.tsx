import { Plus } from "lucide-react";
import type { ReactNode } from "react";
import { type ActualVisit, clockOn, compareDay } from "../../../schedule/today/actuals.ts";
import { entryAbout } from "../../../trip/edits/journal.ts";
import type { JournalEntry } from "../../../trip/records/log.ts";
import type { Day, Plan } from "../../../trip/trip.ts";
import { randomId } from "../../data/random-id.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { IconButton } from "../../ui/button.tsx";
import { Badge } from "../../ui/status/badge.tsx";
import styles from "./journal.module.css";

/** Differences within this many minutes count as on time. */
const ON_TIME = 5;

function Punctuality({ timed, drift }: ActualVisit): ReactNode {
  const { t } = useWords();
  if (!timed) return <Badge>{t("journal.unplanned")}</Badge>;
  if (drift === undefined) return timed.stop.progress && <Badge>{t(`planner.progress.${timed.stop.progress}`)}</Badge>;
  if (drift > ON_TIME) return <Badge tone="warn">{t("journal.later", { minutes: drift })}</Badge>;
  if (drift < -ON_TIME) return <Badge>{t("journal.earlier", { minutes: -drift })}</Badge>;
  return <Badge tone="good">{t("journal.on-time")}</Badge>;
}

interface Props {
  plan: Plan;
  day: Day;
  entries: JournalEntry[];
  onWrite(entry: JournalEntry): void;
}

/** Compares the day's planned stops with its journal entries. */
export function PlanComparison({ plan, day, entries, onWrite }: Props): ReactNode {
  const { t, clock } = useWords();
  const rows = compareDay(plan, day, entries);
  if (!rows.some(({ timed }) => timed)) return undefined;
  const span = (...clocks: (number | undefined)[]): ReactNode =>
    [...new Set(clocks)].map((one) => one !== undefined && <span key={one}>{clock(one)} </span>);
  return (
    <table className={styles.against}>
      <caption>{t("journal.against")}</caption>
      <thead>
        <tr>
          <th scope="col">{t("journal.kind.stop")}</th>
          <th scope="col">{t("journal.planned")}</th>
          <th scope="col">{t("journal.actual")}</th>
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => {
          const { timed } = row;
          const [first] = row.entries;
          const clocks = row.entries.map((entry) => clockOn(day.date, entry));
          return (
            <tr key={timed?.stop.id ?? first?.id}>
              <th scope="row">
                {timed?.stop.title ?? first?.title} <Punctuality {...row} />
              </th>
              <td>{span(timed?.startClock, timed?.endClock)}</td>
              <td>
                {span(clocks[0], clocks.at(-1))}
                {timed && !first && (
                  <IconButton
                    edits
                    icon={Plus}
                    label={t("journal.write-about", { label: timed.stop.title })}
                    onClick={() => onWrite(entryAbout(randomId(), day, timed.startClock, timed.stop, timed.place))}
                  />
                )}
              </td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
