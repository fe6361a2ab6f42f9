import { X } from "lucide-react";
import { type KeyboardEvent, type ReactNode, useId, useLayoutEffect, useRef, useSyncExternalStore } from "react";
import { useWords } from "../../data/settings/settings.tsx";
import { IconButton } from "../../ui/button.tsx";
import { Panel } from "../../ui/dialogs/dialog.tsx";
import { isComposing } from "../../ui/is-composing.ts";
import styles from "./assistant.module.css";

/** The planner has a third column from this width. */
const wide = matchMedia("(min-width: 1100px)");

function watchWidth(listener: () => void): () => void {
  wide.addEventListener("change", listener);
  return () => wide.removeEventListener("change", listener);
}

export function useIsWide(): boolean {
  return useSyncExternalStore(watchWidth, () => wide.matches);
}

interface Props {
  title: string;
  children: ReactNode;
  /** Stays at the bottom while the rest scrolls. */
  actions: ReactNode;
  onClose(): void;
}

function SideColumn({ title, children, actions, onClose }: Props): ReactNode {
  const { t } = useWords();
  const titleId = useId();
  const column = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const element = column.current;
    const opener = document.activeElement as HTMLElement | null;
    return () => {
      if (!element?.contains(document.activeElement)) return;
      const heir = opener?.isConnected ? opener : document.querySelector("main");
      queueMicrotask(() => element.isConnected || heir?.focus({ preventScroll: true }));
    };
  }, []);
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key === "Escape" && !isComposing(event.nativeEvent)) onClose();
  };
  return (
    <aside ref={column} data-assistant aria-labelledby={titleId} className={styles.column} onKeyDown={onKeyDown}>
      <div className={styles.head}>
        <h2 id={titleId}>{title}</h2>
        <IconButton icon={X} label={t("app.close")} onClick={onClose} />
      </div>
      <div className={styles.body}>{children}</div>
      <div className={styles.foot}>{actions}</div>
    </aside>
  );
}

/** A column that leaves the plan in use if `isBeside`, and otherwise a modal panel. */
export function Frame({ isBeside, ...props }: Props & { isBeside: boolean }): ReactNode {
  return isBeside ? <SideColumn {...props} /> : <Panel {...props} />;
}
