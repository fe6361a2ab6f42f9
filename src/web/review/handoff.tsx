import { Download, Lock } from "lucide-react";
import type { ReactNode } from "react";
import { changeSetInstructions } from "../../formats/tpnote-changes/instructions.ts";
import { api } from "../api/client.ts";
import { useWords } from "../settings/settings.tsx";
import { useSession } from "../sync/session-context.ts";
import { Button } from "../ui/button.tsx";
import { download } from "../ui/download.ts";
import { Notice } from "../ui/notice.tsx";
import { ErrorNotice } from "../ui/problem-list.tsx";
import { CopyButton } from "./copy-button.tsx";
import styles from "./document-input.module.css";
import { useTask } from "./use-task.ts";

/** What an assistant needs in order to propose changes: the trip, and how to answer. */
export function Handoff(): ReactNode {
  const { t } = useWords();
  const session = useSession();
  const exporting = useTask();
  const downloadTrip = async (): Promise<void> => {
    await session.flush();
    download(await api.exportTrip(session.slug, "tpnote"));
  };
  const downloadInstructions = (): void =>
    download(new File([changeSetInstructions()], "wendbook-instructions.md", { type: "text/markdown" }));
  return (
    <>
      <p>{t("reviewing.handoff-hint")}</p>
      <div className={styles.buttons}>
        <Button icon={Download} busy={exporting.busy} onClick={() => exporting.run(downloadTrip)}>
          {t("reviewing.download-trip")}
        </Button>
        <CopyButton text={changeSetInstructions}>{t("reviewing.copy-instructions")}</CopyButton>
        <Button icon={Download} onClick={downloadInstructions}>
          {t("reviewing.download-instructions")}
        </Button>
      </div>
      {exporting.error !== undefined && <ErrorNotice error={exporting.error} />}
      <Notice icon={Lock}>{t("reviewing.privacy")}</Notice>
    </>
  );
}
