import { type KeyboardEvent, type ReactNode, useId, useState } from "react";
import { useWords } from "../data/settings/settings.tsx";
import styles from "./field.module.css";
import { Field, type FieldProps, type Option } from "./field.tsx";
import { reveal } from "./reveal.ts";
import { useValidity } from "./use-validity.ts";

export interface Suggestion extends Option {
  detail?: string;
  /** Only a press chooses it, and never leaving the field. */
  deliberate?: boolean;
}

interface Props extends FieldProps {
  /** The label of what is chosen now. */
  chosen: string;
  search(query: string): Suggestion[];
  onChoose(value: string): void;
  /** With this, emptying the field chooses nothing. */
  onClear?(): void;
  /** Hears what is typed, for suggestions that must be fetched. It is empty once one is chosen. */
  onType?(query: string): void;
  /** Shown under the suggestions, such as whom they are owed to. */
  footnote?: string;
  placeholder?: string;
  "data-autofocus"?: boolean;
}

const MOST_SHOWN = 50;

/** Chooses one of many by typing. Text that names none of them stays, and holds back the form. */
export function ComboField({
  chosen,
  search,
  onChoose,
  onClear,
  onType,
  footnote,
  placeholder,
  ...field
}: Props): ReactNode {
  const { t } = useWords();
  const listId = useId();
  const [query, setQuery] = useState<string>();
  const [open, setOpen] = useState(false);
  const [active, setActive] = useState(0);
  const { error, input } = useValidity(query === undefined || (!query && onClear) ? undefined : t("input.choose"));
  const options = open ? search(query ?? "").slice(0, MOST_SHOWN) : [];
  const expanded = options.length > 0;

  const choose = ({ value }: Suggestion): void => {
    onChoose(value);
    onType?.("");
    setQuery(undefined);
    setOpen(false);
  };
  const type = (text: string): void => {
    setQuery(text);
    onType?.(text);
    setActive(0);
    setOpen(text !== "");
    if (text === "") onClear?.();
  };
  const leave = (): void => {
    const [best, second] = options.filter(({ deliberate }) => !deliberate);
    if (query && best && (!second || best.value === query.trim())) choose(best);
    else input.onBlur();
    setOpen(false);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.nativeEvent.isComposing) return;
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    const option = options[active];
    if (step) {
      setActive(expanded ? (active + step + options.length) % options.length : 0);
      setOpen(true);
    } else if (event.key === "Enter" && option) choose(option);
    else if (event.key === "Escape" && expanded) setOpen(false);
    else return;
    event.preventDefault();
  };

  return (
    <Field {...field} error={error ?? field.error}>
      {(control) => (
        <>
          <input
            {...control}
            {...input}
            data-autofocus={field["data-autofocus"]}
            role="combobox"
            autoComplete="off"
            spellCheck={false}
            aria-autocomplete="list"
            aria-expanded={expanded}
            aria-controls={expanded ? listId : undefined}
            aria-activedescendant={expanded ? `${listId}-${active}` : undefined}
            placeholder={placeholder}
            value={query ?? chosen}
            onChange={(event) => type(event.target.value)}
            onFocus={(event) => event.target.select()}
            onClick={() => setOpen(true)}
            onBlur={leave}
            onKeyDown={onKeyDown}
          />
          {expanded && (
            <div
              id={listId}
              role="listbox"
              aria-label={t("input.suggestions")}
              tabIndex={-1}
              className={styles.options}
              onMouseDown={(event) => event.preventDefault()}
            >
              {options.map((option, i) => (
                // biome-ignore lint/a11y/useKeyWithClickEvents: the focus stays in the input, which handles the keys
                <div
                  key={option.value}
                  id={`${listId}-${i}`}
                  ref={i === active ? reveal : undefined}
                  role="option"
                  tabIndex={-1}
                  aria-selected={i === active}
                  className={styles.option}
                  onClick={() => choose(option)}
                >
                  {option.label} <span className={styles.hint}>{option.detail}</span>
                </div>
              ))}
              {footnote && (
                <p className={styles.footnote} aria-hidden>
                  {footnote}
                </p>
              )}
            </div>
          )}
        </>
      )}
    </Field>
  );
}
