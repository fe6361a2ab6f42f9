import { type FormEvent, type RefObject, useEffect, useRef, useState } from "react";

interface Validity {
  /** The problem, once the person has left the field or tried to submit it. */
  error?: string;
  input: {
    ref: RefObject<HTMLInputElement | null>;
    onBlur(): void;
    onInvalid(event: FormEvent<HTMLInputElement>): void;
  };
}

/**
 * Blocks the form's submission while there is a `problem`, and returns it for display instead of the browser's bubble.
 */
export function useValidity(problem: string | undefined): Validity {
  const ref = useRef<HTMLInputElement>(null);
  const [shown, setShown] = useState(false);
  useEffect(() => {
    ref.current?.setCustomValidity(problem ?? "");
    if (!problem) setShown(false);
  }, [problem]);
  const onInvalid = (event: FormEvent<HTMLInputElement>): void => {
    event.preventDefault();
    setShown(true);
    event.currentTarget.form?.querySelector<HTMLElement>(":is(input, select, textarea):invalid")?.focus();
  };
  return { error: shown ? problem : undefined, input: { ref, onBlur: () => setShown(Boolean(problem)), onInvalid } };
}
