import { FileUp, FolderUp } from "lucide-react";
import { type ReactNode, useEffect, useRef } from "react";
import { isCarried } from "../../formats/carry.ts";
import { ApiError } from "../api/errors.ts";
import { useWords } from "../settings/settings.tsx";
import { Button } from "../ui/button.tsx";
import { TextArea } from "../ui/field.tsx";
import { folderFile } from "../ui/folders.ts";
import { AskAssistant } from "./ask-assistant.tsx";
import styles from "./document-input.module.css";
import { Refusal } from "./refusal.tsx";
import type { DocumentActions, DocumentState } from "./use-document-review.ts";

/** A text box stalls on a file much longer than this, and nobody mends one there. */
const MOST_SHOWN = 300_000;

interface Props {
  state: DocumentState;
  actions: DocumentActions;
  chooseLabel: string;
  pasteLabel: string;
}

function ChooseFolder({ onChoose }: { onChoose(folder: File): void }): ReactNode {
  const { t } = useWords();
  const picker = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button icon={FolderUp} onClick={() => picker.current?.click()}>
        {t("reviewing.choose-folder")}
      </Button>
      <input
        ref={picker}
        type="file"
        hidden
        {...{ webkitdirectory: "" }}
        onChange={({ target }) => {
          const files = [...(target.files ?? [])];
          onChoose(folderFile(files[0]?.webkitRelativePath.split("/")[0] ?? "", files));
          target.value = "";
        }}
      />
    </>
  );
}

/** Choosing or pasting a document, and what was wrong with the last one. */
export function DocumentInput({ state, actions, chooseLabel, pasteLabel }: Props): ReactNode {
  const { t } = useWords();
  const picker = useRef<HTMLInputElement>(null);
  const refusal = useRef<HTMLDivElement>(null);
  const { fileName, busy, error } = state;
  const text = fileName && (state.text.length > MOST_SHOWN || isCarried(state.text)) ? "" : state.text;
  useEffect(() => {
    if (error !== undefined) refusal.current?.focus();
  }, [error]);
  return (
    <div className={styles.input}>
      {error !== undefined && (
        <div ref={refusal} tabIndex={-1} className={styles.outcome}>
          <Refusal error={error} canCopy={!state.options.only} onReread={actions.reread}>
            {error instanceof ApiError && error.code === "no-reservation" && (
              <AskAssistant text={state.text} slug={state.options.trip} />
            )}
          </Refusal>
        </div>
      )}
      <div className={styles.target}>
        <Button icon={FileUp} onClick={() => picker.current?.click()}>
          {chooseLabel}
        </Button>
        {!state.options.only && <ChooseFolder onChoose={actions.open} />}
        <span className={fileName ? undefined : styles.dropHint}>{fileName ?? t("reviewing.or-drop")}</span>
        {/* With an `accept` list, phones grey out files whose extension they do not know. */}
        <input
          ref={picker}
          type="file"
          hidden
          onChange={({ target }) => {
            if (target.files?.[0]) actions.open(target.files[0]);
            target.value = "";
          }}
        />
      </div>
      <TextArea
        label={pasteLabel}
        className={styles.paste}
        rows={6}
        spellCheck={false}
        autoCapitalize="off"
        autoCorrect="off"
        value={text}
        onChange={actions.type}
      />
      <div className={styles.submit}>
        <span role="status">{busy && t("reviewing.reading")}</span>
        <Button
          variant="primary"
          busy={busy !== undefined}
          disabled={state.text.trim() === ""}
          onClick={() => actions.open(fileName ? new File([state.text], fileName) : text)}
        >
          {t("reviewing.review")}
        </Button>
      </div>
    </div>
  );
}
