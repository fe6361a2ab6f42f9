import { useEffect, useEffectEvent, useState } from "react";
import { useTask } from "../api/use-task.ts";

export interface Loaded<T> {
  value?: T;
  busy: boolean;
  error?: unknown;
  /** Does something on the server, then reads the value again. */
  change(work: () => Promise<unknown>): void;
}

/** Something that is read from the server when its screen opens. */
export function useLoaded<T>(read: () => Promise<T>): Loaded<T> {
  const [value, setValue] = useState<T>();
  const { busy, error, run } = useTask();
  const change: Loaded<T>["change"] = (work) =>
    void run(async () => {
      await work();
      setValue(await read());
    });
  const start = useEffectEvent(() => change(async () => undefined));
  useEffect(() => start(), []);
  return { value, busy, error, change };
}
