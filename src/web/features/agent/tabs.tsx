import type { LucideIcon } from "lucide-react";
import { type KeyboardEvent, type ReactNode, useEffect, useId, useRef } from "react";
import styles from "./agent.module.css";

export interface Tab<Id> {
  id: Id;
  icon: LucideIcon;
  label: string;
  hint: string;
}

interface Props<Id> {
  label: string;
  tabs: readonly Tab<Id>[];
  chosen: Id;
  onChoose(id: Id): void;
  /** The chosen tab's panel. */
  children: ReactNode;
}

export function Tabs<Id extends string>({ label, tabs, chosen, onChoose, children }: Props<Id>): ReactNode {
  const prefix = useId();
  const list = useRef<HTMLDivElement>(null);
  useEffect(() => {
    // Closing a review removes the focused button, so focus the selected tab.
    if (document.activeElement === document.body) list.current?.querySelector<HTMLElement>("[tabindex='0']")?.focus();
  }, []);
  const step = (event: KeyboardEvent, from: number): void => {
    const to = { ArrowLeft: from - 1, ArrowRight: (from + 1) % tabs.length, Home: 0, End: -1 }[event.key];
    const tab = to === undefined ? undefined : tabs.at(to);
    if (!tab) return;
    event.preventDefault();
    onChoose(tab.id);
    document.getElementById(`${prefix}-${tab.id}`)?.focus();
  };
  return (
    <>
      <div ref={list} role="tablist" aria-label={label} className={styles.tabs}>
        {tabs.map(({ id, icon: Icon, label: name, hint }, i) => (
          <button
            key={id}
            type="button"
            role="tab"
            id={`${prefix}-${id}`}
            aria-selected={id === chosen}
            aria-controls={`${prefix}-panel`}
            tabIndex={id === chosen ? 0 : -1}
            onClick={() => onChoose(id)}
            onKeyDown={(event) => step(event, i)}
          >
            <Icon />
            <b>{name}</b> <small>{hint}</small>
          </button>
        ))}
      </div>
      <div role="tabpanel" id={`${prefix}-panel`} aria-labelledby={`${prefix}-${chosen}`} className={styles.panel}>
        {children}
      </div>
    </>
  );
}
