import { ArrowUp, Plus, X } from "lucide-react";
import { type ReactNode, useRef } from "react";
import { flushSync } from "react-dom";
import { useWords } from "../../data/settings/settings.tsx";
import { Button, IconButton } from "../button.tsx";
import { TextArea, TextField } from "./field.tsx";
import styles from "./list-field.module.css";

interface ListProps<Row> {
  label: string;
  /** The label of the button that adds a row. */
  add: string;
  value: readonly Row[] | undefined;
  onChange(rows: Row[]): void;
}

interface Props<Row> extends ListProps<Row> {
  blank: Row;
  /** Each row is a single field, whose label only a screen reader needs. */
  plain?: boolean;
  children(row: Row, set: (row: Row) => void, name: string): ReactNode;
}

/** Rows that can be added, removed and reordered. The focus follows each of those actions. */
export function ListField<Row>({ label, add, value = [], onChange, blank, plain, children }: Props<Row>): ReactNode {
  const { t } = useWords();
  const group = useRef<HTMLFieldSetElement>(null);
  const change = (rows: Row[], focus: string): void => {
    flushSync(() => onChange(rows));
    group.current?.querySelector<HTMLElement>(focus)?.focus();
  };
  return (
    <fieldset ref={group} className={styles.list} data-plain={plain}>
      <legend>{label}</legend>
      {value.length > 0 && (
        <ol>
          {value.map((row, i) => {
            const name = t("editor.row", { label, number: i + 1 });
            const others = value.toSpliced(i, 1);
            return (
              // biome-ignore lint/suspicious/noArrayIndexKey: a row has no identity but its position
              <li key={i}>
                <div className={styles.fields}>{children(row, (next) => onChange(value.with(i, next)), name)}</div>
                <div className={styles.buttons}>
                  {value.length > 1 && (
                    <IconButton
                      icon={ArrowUp}
                      label={t("planner.move.up-of", { label: name })}
                      disabled={i === 0}
                      onClick={() => change(others.toSpliced(i - 1, 0, row), `li:nth-child(${i}) button`)}
                    />
                  )}
                  <IconButton
                    icon={X}
                    label={t("editor.remove-of", { label: name })}
                    onClick={() => change(others, ":scope > button")}
                  />
                </div>
              </li>
            );
          })}
        </ol>
      )}
      <Button icon={Plus} onClick={() => change([...value, blank], "li:last-child :is(input, textarea)")}>
        {add}
      </Button>
    </fieldset>
  );
}

/** A list of texts: of one line each or, with `long`, of paragraphs. */
export function TextsField({ long, ...list }: ListProps<string> & { long?: boolean }): ReactNode {
  return (
    <ListField {...list} plain blank="">
      {(text, set, name) =>
        long ? (
          <TextArea label={name} rows={2} value={text} onChange={set} />
        ) : (
          <TextField label={name} value={text} onChange={set} />
        )
      }
    </ListField>
  );
}
