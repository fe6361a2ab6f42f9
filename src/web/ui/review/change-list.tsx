import { type ReactNode, useMemo } from "react";
import type { Change } from "../../../review/change.ts";
import { useWords } from "../../data/settings/settings.tsx";
import styles from "./change-list.module.css";
import { ChangeRow } from "./change-row.tsx";
import { grouped } from "./groups.ts";

interface Props {
  changes: readonly Change[];
  selected: ReadonlySet<string>;
  revised?: ReadonlySet<string>;
  /** The name of what is being changed, if it is not a trip. */
  whole?: string;
  /** Must be the same function from one tick to the next, or every row is drawn again. */
  onToggle(id: string): void;
}

export function ChangeList({ changes, selected, revised, whole, onToggle }: Props): ReactNode {
  const { t, number } = useWords();
  const groups = useMemo(() => grouped(changes), [changes]);
  const byId = useMemo(() => new Map(changes.map((change) => [change.id, change])), [changes]);
  return groups.map(({ group, changes: members }) => (
    <section key={group} className={styles.group}>
      <h4>
        {(group === "trip" && whole) || t(`reviewing.group.${group}`)}
        <span> · {group === "eye" ? t("reviewing.eye-hint") : number(members.length)}</span>
      </h4>
      <ul>
        {members.map((change) => (
          <ChangeRow
            key={change.id}
            change={change}
            others={byId}
            checked={selected.has(change.id)}
            revised={revised?.has(change.id) ?? false}
            onToggle={onToggle}
          />
        ))}
      </ul>
    </section>
  ));
}
