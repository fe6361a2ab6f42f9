import { ChevronDown, ChevronUp } from "lucide-react";
import { type KeyboardEvent, type ReactNode, useId, useState } from "react";
import { useWords } from "../../../data/settings/settings.tsx";
import { classes } from "../../classes.ts";
import { reveal } from "../../reveal.ts";
import { centre, LongList } from "./long-list.tsx";
import styles from "./reading.module.css";

/** A longer line would fill the pane. */
const LONGEST_SHOWN = 2_000;

export const shortened = (line: string): string =>
  line.length > LONGEST_SHOWN ? `${line.slice(0, LONGEST_SHOWN)}…` : line;

interface Props {
  lines: string[];
  unread: ReadonlySet<number>;
  highlighted: ReadonlySet<number>;
  /** The line that the arrow keys move from. */
  current?: number;
  /** The selection was made in the other pane, so this one scrolls to it. */
  follows: boolean;
  onSelect(line: number): void;
}

/** The text that was read, with the unused lines marked. */
export function SourcePane({ lines, unread, highlighted, current, follows, onSelect }: Props): ReactNode {
  const { t } = useWords();
  const id = useId();
  // Only a narrow screen folds it away.
  const [isOpen, setOpen] = useState(false);
  const move = (event: KeyboardEvent): void => {
    const from = { ArrowDown: current ?? -1, Home: -1, ArrowUp: current ?? 0, End: lines.length }[event.key];
    if (from === undefined) return;
    event.preventDefault();
    const next = ["ArrowDown", "Home"].includes(event.key)
      ? lines.findIndex((line, i) => i > from && line.trim() !== "")
      : lines.findLastIndex((line, i) => i < from && line.trim() !== "");
    if (next >= 0) onSelect(next);
  };
  return (
    <section className={classes(styles.source, !isOpen && styles.folded)}>
      <button type="button" className={styles.fold} aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
        {t("reading.source")}
        {isOpen ? <ChevronDown /> : <ChevronUp />}
      </button>
      <h3>
        <span id={id}>{t("reading.source")}</span>{" "}
        <small className={styles.sourceHint}>{t("reading.source-hint")}</small>
      </h3>
      <div
        role="listbox"
        aria-multiselectable
        aria-labelledby={id}
        aria-activedescendant={current === undefined ? undefined : `${id}-${current}`}
        tabIndex={0}
        onKeyDown={move}
      >
        <LongList rows={lines} rowHeight={24} needed={current}>
          {(line, i) =>
            line.trim() === "" ? (
              <div key={i} className={styles.blank} />
            ) : (
              // biome-ignore lint/a11y/useKeyWithClickEvents lint/a11y/useFocusableInteractive: the list has the focus and takes the keys
              <div
                key={i}
                id={`${id}-${i}`}
                ref={i === current ? (follows ? centre : reveal) : undefined}
                role="option"
                aria-selected={highlighted.has(i)}
                className={classes(styles.line, unread.has(i) && styles.unread)}
                onClick={() => onSelect(i)}
              >
                <small aria-hidden>{i + 1}</small>
                <span dir="auto">{shortened(line)}</span>
                {unread.has(i) && <em>{t("reading.not-used")}</em>}
              </div>
            )
          }
        </LongList>
      </div>
    </section>
  );
}
