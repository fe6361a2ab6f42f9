// A form's unsaved values, kept on the device as they are typed. Forms opt in, so a password is never stored.
import { createContext, type Dispatch, type SetStateAction, use, useEffect, useState } from "react";
import { withOwned } from "../../../trip/edits/basic.ts";
import { equal } from "../../../trip/json.ts";
import { type AnyRecord, type RecordRef, type Table, tableOf } from "../../../trip/trip.ts";
import { SessionContext } from "../sync/session-context.ts";
import { mergeDraft } from "./merge.ts";
import { readDraft, writeDraft } from "./storage.ts";

/** One part of a form's state: its value when the form opened, and its latest value. */
interface Part {
  base: unknown;
  typed: unknown;
}

export interface StoredDraft {
  /** The id of the new record that the form would add. */
  recordId?: string;
  /** The record that the form edits, then those that it owns, so that they can be added again if they are deleted. */
  records?: [Table, AnyRecord][];
  parts: Record<string, Part>;
}

/** Begins the name of each part that holds a field's unreadable text. */
export const UNREADABLE = "unreadable.";

export interface FormDraft {
  /** True if the form opened with a stored draft. */
  isRestored: boolean;
  /** By part, the values that were saved from elsewhere meanwhile and that saving the form would replace. */
  overwritten: Map<string, unknown[]>;
  restore<T>(name: string, saved: T): T;
  keep(name: string, part: Part): void;
  /** Whether a field holds text that could not be read, which the form's values therefore lack. */
  hasUnreadable(): boolean;
  /** Deletes the stored draft. Call on Save and on Cancel. */
  discard(): void;
  /** The stored record that the form edits, if it edits one. */
  record?: RecordRef;
}

function storedParts(key: string, recordId?: string): StoredDraft["parts"] {
  const json = readDraft(key);
  if (!json) return {};
  try {
    const stored: StoredDraft = JSON.parse(json);
    // A new record gets another id each time that its form opens, and its bookings and reminders point at that id.
    const renamed: StoredDraft = JSON.parse(json, (_, value) => (value === stored.recordId ? recordId : value));
    return renamed.parts ?? {};
  } catch {
    return {};
  }
}

/** Without a key, nothing is restored or stored. */
function openDraft(key: string | undefined, { recordId, records }: Omit<StoredDraft, "parts">): FormDraft {
  const parts = new Map(Object.entries(key ? storedParts(key, recordId) : {}));
  const overwritten = new Map<string, unknown[]>();
  const write = (): void => {
    const stored: StoredDraft = { recordId, records, parts: Object.fromEntries(parts) };
    if (key) writeDraft(key, parts.size > 0 ? JSON.stringify(stored) : undefined);
  };
  return {
    isRestored: parts.size > 0,
    overwritten,
    restore: <T>(name: string, saved: T): T => {
      const part = parts.get(name);
      if (!part) return saved;
      const lost: unknown[] = [];
      overwritten.set(name, lost);
      return mergeDraft(part.base, part.typed, saved, lost) as T;
    },
    keep: (name, part) => {
      const isChanged = !equal(part.base, part.typed);
      if (!isChanged && !parts.has(name)) return;
      if (isChanged) parts.set(name, part);
      else parts.delete(name);
      write();
    },
    hasUnreadable: () => [...parts.keys()].some((name) => name.startsWith(UNREADABLE)),
    discard: () => {
      parts.clear();
      write();
    },
  };
}

/** The draft of the form that has this name in the open trip, or on the home page. Without a name, nothing is kept. */
export function useDraft(name: string | undefined, about?: () => Omit<StoredDraft, "parts">): FormDraft {
  const state = use(SessionContext)?.getState();
  const tripId = state?.trip.id ?? "home";
  const isKept = !state?.readOnly && name !== undefined;
  return useState(() => openDraft(isKept ? `${tripId}.${name}` : undefined, about?.() ?? {}))[0];
}

/**
 * The draft of a record's editor. A new record has no stable id, so its draft is keyed by `origin`, such as the day it
 * is added to.
 */
export function useRecordDraft(table: Table, id: string, isNew?: boolean, ...origin: unknown[]): FormDraft {
  const trip = use(SessionContext)?.getState().trip;
  const draft = useDraft(isNew ? `${table}.new.${origin.join()}` : `${table}.${id}`, () => {
    if (isNew) return { recordId: id };
    const record = trip && tableOf(trip, table).get(id);
    return { records: record && withOwned(trip, table, record) };
  });
  return useState(() => (isNew ? draft : { ...draft, record: { table, id } }))[0];
}

/** The draft of the form around a field, for text that the form's values cannot hold. */
export const DraftContext = createContext<FormDraft | undefined>(undefined);

/** `useState` for one part of a draft. Its value must survive JSON. `initial` is what the form shows without a draft. */
export function useDraftState<T>(
  draft: FormDraft,
  name: string,
  initial: T | (() => T),
): [T, Dispatch<SetStateAction<T>>] {
  const [base] = useState(initial);
  const [typed, setTyped] = useState(() => draft.restore(name, base));
  useEffect(() => draft.keep(name, { base, typed }), [draft, name, base, typed]);
  return [typed, setTyped];
}
