import { useEffect, useState } from "react";

/** The text once typing has paused for `delayMs`. It starts empty, and becomes empty without a pause. */
export function useDebounced(text: string, delayMs: number): string {
  const [settled, setSettled] = useState("");
  useEffect(() => {
    const timer = setTimeout(() => setSettled(text), text ? delayMs : 0);
    return () => clearTimeout(timer);
  }, [text, delayMs]);
  return settled;
}
