import { Pencil } from "lucide-react";
import { type KeyboardEvent, type ReactNode, useRef, useState } from "react";
import { flushSync } from "react-dom";
import { update } from "../../../trip/edits/basic.ts";
import type { Info } from "../../../trip/trip.ts";
import { useDraft, useDraftState } from "../../data/drafts/use-draft.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { useReadOnly } from "../../ui/read-only.tsx";
import { useEdit } from "../../ui/trip/use-edit.ts";
import styles from "./header.module.css";

const selectAll = (input: HTMLInputElement | null): void => {
  input?.focus();
  input?.select();
};

/** The trip's name, editable on click. Enter or blur saves it. Escape or a blank name cancels. */
export function TripTitle({ info }: { info: Info }): ReactNode {
  const { t } = useWords();
  const { edit } = useEdit();
  const [seen, setSeen] = useState<Info>();
  const [typed, setTyped] = useDraftState<string | undefined>(useDraft("title"), "title", undefined);
  const button = useRef<HTMLButtonElement>(null);

  const finish = (title: string): void => {
    if (seen && title.trim() !== "") edit(update("info", seen, { title }));
    setSeen(undefined);
    setTyped(undefined);
  };
  const onKeyDown = (event: KeyboardEvent<HTMLInputElement>): void => {
    if (event.nativeEvent.isComposing || (event.key !== "Enter" && event.key !== "Escape")) return;
    event.preventDefault();
    const input = event.currentTarget;
    if (event.key === "Escape") input.value = "";
    flushSync(() => input.blur());
    button.current?.focus();
  };

  if (useReadOnly()) {
    return (
      <h1 className={styles.title}>
        <span className={styles.fixed}>{info.title || t("label.untitled")}</span>
      </h1>
    );
  }
  return (
    <h1 className={styles.title}>
      {seen ? (
        <input
          ref={selectAll}
          aria-label={t("planner.trip-name")}
          defaultValue={typed ?? seen.title}
          onChange={(event) => setTyped(event.target.value)}
          onBlur={(event) => finish(event.target.value)}
          onKeyDown={onKeyDown}
        />
      ) : (
        <button ref={button} type="button" title={t("planner.rename")} onClick={() => setSeen(info)}>
          <span>{info.title || t("label.untitled")}</span>
          <Pencil />
        </button>
      )}
    </h1>
  );
}
