import { type FormDraft, useDraftState } from "../../data/drafts/use-draft.ts";

type TextKey<R> = { [K in keyof R]-?: NonNullable<R[K]> extends string ? K : never }[keyof R];

export interface FormRecord<R> {
  value: R;
  set(values: Partial<R>): void;
  /** The props that bind a text input to a field of the record. */
  text(field: TextKey<R>): { value: string; onChange(text: string): void };
}

/** Wraps a value and its setter for use by form fields. */
export function formRecordOf<R>(value: R, set: (values: Partial<R>) => void): FormRecord<R> {
  return {
    value,
    set,
    text: (field) => ({
      value: String(value[field] ?? ""),
      onChange: (text) => set({ [field]: text } as Partial<R>),
    }),
  };
}

/** A form's own copy of a record, kept in its draft. A form that has several gives each a `name`. */
export function useFormRecord<R>(draft: FormDraft, seen: R, name = "record"): FormRecord<R> {
  const [value, setValue] = useDraftState(draft, name, seen);
  return formRecordOf(value, (values) => setValue((held) => ({ ...held, ...values })));
}

/** Wraps a row of a list field. Emptied text removes its key, unless the key is in `required`. */
export function formRowOf<R extends object>(row: R, put: (row: R) => void, ...required: (keyof R)[]): FormRecord<R> {
  return formRecordOf(row, (values) => {
    const entries = Object.entries({ ...row, ...values });
    put(Object.fromEntries(entries.filter(([field, value]) => value || required.includes(field as keyof R))) as R);
  });
}
