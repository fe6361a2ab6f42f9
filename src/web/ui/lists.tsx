// Building blocks for long lists: paging, grouping, day links and a segmented control.

import { ArrowRight } from "lucide-react";
import { type ReactNode, useId, useState } from "react";
import type { Day } from "../../trip/trip.ts";
import { showInPlanner } from "../data/router.tsx";
import { useWords } from "../data/settings/settings.tsx";
import { Button } from "./button.tsx";
import type { Option } from "./fields/field.tsx";
import styles from "./lists.module.css";
import { dayName } from "./trip/day-names.ts";

const PAGE = 60;

/** The first page of items, and a button that shows more. */
export function usePaged<T>(items: readonly T[], page = PAGE): [shown: T[], more: ReactNode] {
  const { t } = useWords();
  const [limit, setLimit] = useState(page);
  const count = Math.min(PAGE, items.length - limit);
  const more = count > 0 && <Button onClick={() => setLimit(limit + PAGE)}>{t("tools.more", { count })}</Button>;
  return [items.slice(0, limit), more];
}

/** Groups consecutive items that have the same key. */
export function runsOf<T, Key>(items: readonly T[], keyOf: (item: T) => Key): [Key, T[]][] {
  const runs: [Key, T[]][] = [];
  for (const item of items) {
    const key = keyOf(item);
    const last = runs.at(-1);
    if (last && last[0] === key) last[1].push(item);
    else runs.push([key, [item]]);
  }
  return runs;
}

export function Group({ title, children }: { title: ReactNode; children: ReactNode }): ReactNode {
  return (
    <section className={styles.group}>
      {title && <h3>{title}</h3>}
      <ul>{children}</ul>
    </section>
  );
}

/** A link that closes the list and opens a day. */
export function DayLink({ day, onLeave }: { day: Day; onLeave(): void }): ReactNode {
  const words = useWords();
  const name = dayName(words, day);
  const go = (): void => {
    onLeave();
    showInPlanner({ dayId: day.id, view: undefined });
  };
  return (
    <button type="button" className={styles.day} aria-label={words.t("tools.go-to", { day: name })} onClick={go}>
      {name} <ArrowRight />
    </button>
  );
}

interface SegmentsProps<Value extends string> {
  label: string;
  value: Value;
  options: Option<Value>[];
  onChange(value: Value): void;
}

/** A segmented control for choosing one of a few options. */
export function Segments<Value extends string>({ label, value, options, onChange }: SegmentsProps<Value>): ReactNode {
  const name = useId();
  return (
    <div role="radiogroup" aria-label={label} className={styles.segments}>
      {options.map((option) => (
        <label key={option.value}>
          <input type="radio" name={name} checked={option.value === value} onChange={() => onChange(option.value)} />
          {option.label}
        </label>
      ))}
    </div>
  );
}
