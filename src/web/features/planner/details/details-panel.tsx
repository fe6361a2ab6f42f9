import { Pencil, X } from "lucide-react";
import { type ReactNode, useEffect, useEffectEvent, useId, useLayoutEffect, useRef, useState } from "react";
import { useNarrowScreen } from "../../../data/narrow-screen.ts";
import { type Editor, useOpen } from "../../../data/overlay.ts";
import { closeOnBack, useRoute } from "../../../data/router.tsx";
import { useSettings, useWords } from "../../../data/settings/settings.tsx";
import { Button, IconButton } from "../../../ui/button.tsx";
import { Modal, openModals } from "../../../ui/dialogs/modal.tsx";
import { useReadOnly } from "../../../ui/read-only.tsx";
import { shortcutFor } from "../shortcuts/shortcuts.ts";
import styles from "./stop-details.module.css";

interface FrameProps {
  titleId: string;
  children: ReactNode;
  onClose(): void;
}

/** Not modal, so that the map can be used and another stop pressed. Escape, Back and leaving the day close it. */
function SidePanel({ titleId, children, onClose }: FrameProps): ReactNode {
  const ref = useRef<HTMLDialogElement>(null);
  const close = useEffectEvent(onClose);
  const route = useRoute();
  const [openedOn] = useState(route);
  useEffect(() => {
    if (route !== openedOn) close();
  }, [route, openedOn]);
  useLayoutEffect(() => closeOnBack(() => close()), []);
  useLayoutEffect(() => {
    const dialog = ref.current as HTMLDialogElement;
    const opener = document.activeElement as HTMLElement | null;
    dialog.querySelector<HTMLElement>("[data-autofocus]")?.focus({ preventScroll: true });
    const onKeyDown = ({ key, defaultPrevented }: KeyboardEvent): void => {
      const isCovered = openModals.get().length > 0 || document.querySelector("[role=menu]:popover-open");
      if (key === "Escape" && !defaultPrevented && !isCovered) close();
    };
    addEventListener("keydown", onKeyDown);
    return () => {
      removeEventListener("keydown", onKeyDown);
      // At once, so that an editor that takes this panel's place gives the focus back to the same card.
      if (dialog.contains(document.activeElement)) opener?.focus({ preventScroll: true });
    };
  }, []);
  return (
    <dialog ref={ref} open aria-labelledby={titleId} className={styles.side}>
      {children}
    </dialog>
  );
}

function Sheet({ titleId, children, onClose }: FrameProps): ReactNode {
  return (
    <Modal
      aria-labelledby={titleId}
      className={styles.sheet}
      onClose={onClose}
      // The content fills the dialog, so a press on the dialog itself is on its backdrop.
      onClick={({ target, currentTarget }) => target === currentTarget && onClose()}
    >
      {children}
    </Modal>
  );
}

interface Props {
  title: string;
  subtitle: string;
  icon: ReactNode;
  directions: ReactNode;
  /** What Edit and its shortcut open. */
  editor: Editor;
  /** A menu of rarer actions. */
  more?: ReactNode;
  children: ReactNode;
  onClose(): void;
}

/** The frame of a stop or a stay to read: beside the map, or a bottom sheet on a narrow screen. */
export function DetailsPanel({ title, subtitle, icon, directions, editor, more, children, onClose }: Props): ReactNode {
  const { t } = useWords();
  const { preferences } = useSettings();
  const open = useOpen();
  const readOnly = useReadOnly();
  const titleId = useId();
  const Frame = useNarrowScreen() ? Sheet : SidePanel;
  const onKeyDown = (event: KeyboardEvent): void => {
    if (readOnly || shortcutFor(event, preferences.letterKeys === "on") !== "edit") return;
    event.preventDefault();
    open(editor);
  };
  return (
    <Frame titleId={titleId} onClose={onClose}>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: it only hears the shortcut of the Edit button inside it. */}
      <div className={styles.content} onKeyDown={({ nativeEvent }) => onKeyDown(nativeEvent)}>
        <div className={styles.head}>
          {icon}
          <div>
            <h2 id={titleId}>{title}</h2>
            <p>{subtitle}</p>
          </div>
          <IconButton icon={X} label={t("app.close")} onClick={onClose} />
        </div>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard needs the focus here to scroll. */}
        <div tabIndex={0} data-autofocus className={styles.body}>
          {children}
        </div>
        <div className={styles.actions}>
          {directions}
          <Button edits icon={Pencil} aria-keyshortcuts="E" onClick={() => open(editor)}>
            {t("details.edit")}
          </Button>
          {!readOnly && more}
        </div>
      </div>
    </Frame>
  );
}
