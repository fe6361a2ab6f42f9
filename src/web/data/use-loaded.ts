import { useEffect, useEffectEvent, useRef, useState } from "react";

export interface Loaded<T> {
  value?: T;
  busy: boolean;
  error?: unknown;
  /** Does something on the server, after whatever was asked for before, then reads the value again. */
  change(work: () => Promise<unknown>): void;
}

/** Something that is read from the server when its screen opens. */
export function useLoaded<T>(read: () => Promise<T>): Loaded<T> {
  const [{ value, error }, setState] = useState<Pick<Loaded<T>, "value" | "error">>({});
  const [waiting, setWaiting] = useState(0);
  const last = useRef(Promise.resolve());
  const change: Loaded<T>["change"] = (work) => {
    setWaiting((count) => count + 1);
    setState(({ value }) => ({ value }));
    last.current = last.current
      .then(work)
      .then(read)
      .then(
        (value) => setState(({ error }) => ({ value, error })),
        (error) => setState(({ value }) => ({ value, error })),
      )
      .finally(() => setWaiting((count) => count - 1));
  };
  const start = useEffectEvent(() => change(async () => undefined));
  useEffect(() => start(), []);
  return { value, busy: waiting > 0, error, change };
}
