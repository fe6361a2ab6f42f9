import { useCombobox } from "downshift";
import { type KeyboardEvent, type ReactNode, useState } from "react";
import { useWords } from "../../data/settings/settings.tsx";
import { isComposing } from "../is-composing.ts";
import { reveal } from "../reveal.ts";
import styles from "./field.module.css";
import { Field, type FieldProps, type Option } from "./field.tsx";
import { useValidity } from "./use-validity.ts";

export interface Suggestion extends Option {
  detail?: string;
  /** Choosing it creates a record, so typing its name and leaving the field is not enough. */
  isNew?: boolean;
  /** The typed text means this one, so leaving the field takes it. Of several, the first is taken. */
  isCertain?: boolean;
}

interface Props extends FieldProps {
  /** The label of the current value. */
  chosen: string;
  search(query: string): Suggestion[];
  onChoose(value: string): void;
  /** Called when the text is emptied. Without it, a value is required. */
  onClear?(): void;
  /** Reports the typed text, for suggestions that must be fetched. Called with "" after a choice. */
  onType?(query: string): void;
  /** Shown under the suggestions, such as an attribution. */
  footnote?: string;
  placeholder?: string;
  /** A validation error for the current value. It blocks the form's submission. */
  problem?: string;
  /** The error for text that was left without a choice, if not the usual one. */
  unmatched?: string;
  "data-autofocus"?: boolean;
}

const MAX_SUGGESTIONS = 50;
const { InputBlur, InputChange, InputClick, ItemMouseMove, MenuMouseLeave } = useCombobox.stateChangeTypes;

/** The only suggestion whose whole label was typed, else one that is certain. */
function typedInFull(suggestions: Suggestion[], query = ""): Suggestion | undefined {
  const typed = query.trim().toLowerCase();
  const matches = suggestions.filter(({ label, isNew }) => !isNew && label.toLowerCase() === typed);
  if (!query) return undefined;
  return matches.length === 1 ? matches[0] : suggestions.find(({ isCertain }) => isCertain);
}

/**
 * A combo box. Enter takes the highlighted suggestion, which starts as the first. Leaving the field takes only one that
 * was reached with the arrow keys or typed in full; other text stays, and blocks the form's submission.
 * Import it only from lazily loaded screens, to keep downshift out of the first screen's bundle.
 */
export function ComboField(props: Props): ReactNode {
  const { chosen, search, onChoose, onClear, onType, footnote, placeholder, problem, unmatched, ...field } = props;
  const { t } = useWords();
  const [query, setQuery] = useState<string>();
  const [hasFocus, setHasFocus] = useState(false);
  const [usedArrows, setUsedArrows] = useState(false);
  const isSettled = query === undefined || (!query && onClear);
  const { error, input } = useValidity(isSettled ? problem : (unmatched ?? t("input.choose")));
  const suggestions = hasFocus ? search(query ?? "").slice(0, MAX_SUGGESTIONS) : [];

  // Called from the events themselves. `onSelectedItemChange` fires a render later, too late for a quick second Enter.
  const choose = ({ value }: Suggestion): void => {
    onChoose(value);
    onType?.("");
    setQuery(undefined);
    setUsedArrows(false);
  };
  const { isOpen, highlightedIndex, closeMenu, getInputProps, getMenuProps, getItemProps } = useCombobox<Suggestion>({
    items: suggestions,
    inputValue: query ?? chosen,
    selectedItem: null,
    defaultHighlightedIndex: 0,
    stateReducer(state, { type, changes }) {
      // Downshift would select the default highlight on blur; `onBlur` below decides instead.
      if (type === InputBlur) return { ...state, isOpen: false };
      if (type === InputChange) return { ...changes, isOpen: changes.inputValue !== "" };
      if (type === InputClick) return { ...state, isOpen: true, highlightedIndex: 0 };
      // A mouse that happens to be over the list must not change what Enter selects.
      return type === ItemMouseMove || type === MenuMouseLeave ? state : changes;
    },
  });
  const expanded = isOpen && suggestions.length > 0;
  const highlighted = expanded ? suggestions[highlightedIndex] : undefined;

  const onText = (text: string): void => {
    setQuery(text);
    onType?.(text);
    setUsedArrows(false);
    if (text === "") onClear?.();
  };
  const onBlur = (): void => {
    const choice = usedArrows && highlighted ? highlighted : typedInFull(suggestions, query);
    if (choice) choose(choice);
    else input.onBlur();
    closeMenu();
    setHasFocus(false);
    setUsedArrows(false);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const { key, nativeEvent } = event;
    const isArrow = key === "ArrowDown" || key === "ArrowUp";
    // Other keys belong to the input method, the caret (Home, End), the form (Enter) or the dialog (Escape).
    const isForList = !isComposing(nativeEvent) && (isArrow || (expanded && (key === "Enter" || key === "Escape")));
    Object.assign(nativeEvent, { preventDownshiftDefault: !isForList });
    if (!isForList) return;
    setUsedArrows(isArrow);
    if (key === "Enter" && highlighted) choose(highlighted);
  };
  const menu = getMenuProps({ "aria-label": t("input.suggestions") }, { suppressRefError: true });

  return (
    <Field {...field} error={error ?? field.error}>
      {(control) => (
        <>
          <input
            {...getInputProps({ ...input, onBlur, onKeyDown, onChange: (event) => onText(event.currentTarget.value) })}
            {...control}
            data-autofocus={field["data-autofocus"]}
            role="combobox"
            aria-labelledby={undefined}
            aria-expanded={expanded}
            aria-controls={expanded ? menu.id : undefined}
            aria-activedescendant={highlighted && `${menu.id}-${highlightedIndex}`}
            spellCheck={false}
            placeholder={placeholder}
            onFocus={(event) => {
              setHasFocus(true);
              event.target.select();
            }}
          />
          {expanded && (
            <div
              {...menu}
              role="listbox"
              tabIndex={-1}
              className={styles.options}
              onMouseDown={(event) => event.preventDefault()}
            >
              {suggestions.map((item, index) => (
                <div
                  key={item.value}
                  {...getItemProps({ item, index, id: `${menu.id}-${index}`, onClick: () => choose(item) })}
                  // Downshift scrolls only the list, which may itself be below the fold of its dialog.
                  ref={item === highlighted ? reveal : undefined}
                  className={styles.option}
                >
                  {item.label} <span className={styles.hint}>{item.detail}</span>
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
