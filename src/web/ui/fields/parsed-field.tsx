import { type ReactNode, use, useEffectEvent, useLayoutEffect, useState } from "react";
import { DraftContext, UNREADABLE } from "../../data/drafts/use-draft.ts";
import { type FieldProps, TextField } from "./field.tsx";
import { useValidity } from "./use-validity.ts";

export interface ValueProps<Value> extends FieldProps {
  value: Value | undefined;
  /** Called only with values that parse. `undefined` means an empty field. */
  onChange(value: Value | undefined): void;
  /** A validation error for a value that parses. It blocks the form's submission. */
  problem?: string;
  required?: boolean;
  placeholder?: string;
  "data-autofocus"?: boolean;
}

interface Notation<Value> {
  parse(text: string): Value | undefined;
  format(value: Value): string;
  /** The error for text that does not parse. */
  unreadable: string;
  type?: "date";
  inputMode?: "numeric" | "decimal";
}

/** A field's name in its form's draft. Rows of a list repeat their labels, so it also counts the fields with that label. */
function draftNameOf(input: HTMLInputElement): string {
  const labelOf = (one: HTMLInputElement): string | undefined => one.labels?.[0]?.textContent;
  const alike = [...(input.form?.querySelectorAll("input") ?? [])].filter((one) => labelOf(one) === labelOf(input));
  return `${UNREADABLE}${labelOf(input)}.${alike.indexOf(input)}`;
}

/** A value that is typed as text. Text that does not parse is kept, also in the form's draft, and blocks the form's submission. */
export function ParsedField<Value>(props: ValueProps<Value> & Notation<Value>): ReactNode {
  const { value, onChange, parse, format, unreadable, problem, ...field } = props;
  const [typed, setTyped] = useState<string>();
  const text = typed ?? (value === undefined ? "" : format(value));
  const accepts = (entry: string): boolean => (entry.trim() === "" ? !field.required : parse(entry) !== undefined);
  const readable = typed === undefined ? value !== undefined || !field.required : accepts(typed);
  const { error, input } = useValidity(readable ? problem : unreadable);
  const draft = use(DraftContext);
  const [draftName, setDraftName] = useState("");
  const restore = useEffectEvent(() => {
    if (!draft || !input.ref.current) return;
    const name = draftNameOf(input.ref.current);
    setDraftName(name);
    setTyped(draft.restore<string | null>(name, null) ?? undefined);
  });
  useLayoutEffect(() => restore(), []);
  return (
    <TextField
      {...field}
      {...input}
      value={text}
      error={error ?? field.error}
      onChange={(entry) => {
        setTyped(entry);
        draft?.keep(draftName, { base: null, typed: accepts(entry) ? null : entry });
        if (accepts(entry)) onChange(parse(entry));
      }}
      onBlur={() => {
        if (readable) setTyped(undefined);
        input.onBlur();
      }}
    />
  );
}
