import { FileUp, FolderUp } from "lucide-react";
import { type ReactNode, useEffect, useRef } from "react";
import { isBinaryUpload } from "../../../formats/input/upload.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { Button } from "../button.tsx";
import { TextArea } from "../fields/field.tsx";
import { folderFile } from "../files/dropped-folder.ts";
import { pickFiles } from "../files/pick-file.ts";
import styles from "./document-input.module.css";
import { uploadsOf } from "./read-sources.ts";
import { AskAboutText, agentMayRead } from "./reading/ask-agent.tsx";
import { Refusal } from "./refusal.tsx";
import type { DocumentActions, DocumentState } from "./use-document-review.ts";

/** Longer text is not shown for editing, because it would stall the text area. */
const MAX_EDITABLE_LENGTH = 300_000;

interface Props {
  state: DocumentState;
  actions: DocumentActions;
  chooseLabel: string;
  pasteLabel: string;
  /** True when the screen's main action is elsewhere, so the submit button is secondary. */
  isAside?: boolean;
  /** Another way forward, shown under a refusal. */
  alternative?: ReactNode;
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

/** Lets the user choose or paste a document, and shows why the last one was refused. */
export function DocumentInput({ state, actions, chooseLabel, pasteLabel, isAside, alternative }: Props): ReactNode {
  const { t } = useWords();
  const refusal = useRef<HTMLDivElement>(null);
  const { fileName, busy, error } = state;
  const text = fileName && (state.text.length > MAX_EDITABLE_LENGTH || isBinaryUpload(state.text)) ? "" : state.text;
  const submit = (): void =>
    void actions.open(
      fileName || state.options.more ? uploadsOf({ ...state.options, text: state.text, fileName }) : text,
    );
  useEffect(() => {
    if (error !== undefined) refusal.current?.focus();
  }, [error]);
  return (
    <div className={styles.input}>
      {error !== undefined && (
        <div ref={refusal} tabIndex={-1} className={styles.outcome}>
          <Refusal
            error={error}
            isBinary={isBinaryUpload(state.text)}
            canCopy={!state.options.only}
            onReread={actions.reread}
          />
          {agentMayRead(error, state.text) && <AskAboutText state={state} actions={actions} />}
        </div>
      )}
      {error !== undefined && alternative}
      <div className={styles.target}>
        <Button icon={FileUp} onClick={() => pickFiles(actions.open)}>
          {chooseLabel}
        </Button>
        {!state.options.only && <ChooseFolder onChoose={actions.open} />}
        <span className={fileName ? undefined : styles.dropHint}>{fileName ?? t("reviewing.or-drop")}</span>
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
          variant={isAside ? "secondary" : "primary"}
          busy={busy !== undefined}
          disabled={state.text.trim() === ""}
          onClick={submit}
        >
          {t("reviewing.review")}
        </Button>
      </div>
    </div>
  );
}
