import type { ReactNode } from "react";
import { setTick, tickedOn } from "../../../trip/edits/packing.ts";
import { useSessionState } from "../../data/sync/session-context.ts";
import { Checkbox } from "../../ui/fields/field.tsx";
import { useReadOnly } from "../../ui/read-only.tsx";
import { useEdit } from "../../ui/trip/use-edit.ts";
import styles from "./prepare.module.css";

/** A checklist. Ticked items keep their position, so that the next one does not move under the finger. */
export function Checklist({ titles }: { titles: readonly string[] }): ReactNode {
  const log = useSessionState(({ trip }) => trip.log);
  const { edit } = useEdit();
  const readOnly = useReadOnly();
  const ticked = tickedOn(log);
  return (
    <ul className={styles.ticks}>
      {[...new Set(titles)].map((title) => (
        <li key={title}>
          <Checkbox
            disabled={readOnly}
            label={title}
            checked={ticked.has(title)}
            onChange={(on) => edit(setTick(log, title, on))}
          />
        </li>
      ))}
    </ul>
  );
}
