import { type ReactNode, useState } from "react";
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

/** A value that is typed as text. Text that does not parse is kept, and blocks the form's submission. */
export function ParsedField<Value>(props: ValueProps<Value> & Notation<Value>): ReactNode {
  const { value, onChange, parse, format, unreadable, problem, ...field } = props;
  const [typed, setTyped] = useState<string>();
  const text = typed ?? (value === undefined ? "" : format(value));
  const accepts = (entry: string): boolean => (entry.trim() === "" ? !field.required : parse(entry) !== undefined);
  const readable = typed === undefined ? value !== undefined || !field.required : accepts(typed);
  const { error, input } = useValidity(readable ? problem : unreadable);
  return (
    <TextField
      {...field}
      {...input}
      value={text}
      error={error ?? field.error}
      onChange={(entry) => {
        setTyped(entry);
        if (accepts(entry)) onChange(parse(entry));
      }}
      onBlur={() => {
        if (readable) setTyped(undefined);
        input.onBlur();
      }}
    />
  );
}
