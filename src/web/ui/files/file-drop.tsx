import { FileDown } from "lucide-react";
import { type ReactNode, useEffect, useEffectEvent, useState } from "react";
import styles from "../status/status.module.css";
import { droppedIn } from "./dropped-folder.ts";

/** Takes files and folders dropped anywhere on the window while `enabled`. Returns whether one is being dragged over it. */
export function useFileDrop(onFiles: (files: File[]) => void, enabled = true): boolean {
  const [over, setOver] = useState(false);
  const take = useEffectEvent(onFiles);
  useEffect(() => {
    if (!enabled) return undefined;
    // `dragenter` on a child fires before `dragleave` on its parent, so count them to know when the drag has left.
    let depth = 0;
    const follow = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      if (event.type === "dragover") return;
      depth = event.type === "drop" ? 0 : Math.max(0, depth + (event.type === "dragenter" ? 1 : -1));
      setOver(depth > 0);
      const files = event.type === "drop" ? droppedIn(event.dataTransfer) : [];
      if (files.length > 0) take(files);
    };
    const listening = new AbortController();
    for (const type of ["dragenter", "dragover", "dragleave", "drop"] as const) {
      addEventListener(type, follow, { signal: listening.signal });
    }
    return () => listening.abort();
  }, [enabled]);
  return over && enabled;
}

/** Covers the window while a file is over it, saying what dropping it will do. */
export function DropOverlay({ children }: { children: ReactNode }): ReactNode {
  return (
    <div className={styles.drop}>
      <FileDown />
      {children}
    </div>
  );
}
