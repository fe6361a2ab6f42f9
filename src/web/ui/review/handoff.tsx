import { Download } from "lucide-react";
import { type ReactNode, useEffect } from "react";
import { api } from "../../data/api/client.ts";
import { useTask } from "../../data/api/use-task.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { useSession } from "../../data/sync/session-context.ts";
import { Button } from "../button.tsx";
import { download } from "../files/download.ts";
import { ErrorNotice } from "../status/problem-list.tsx";
import { CopyButton } from "./copy-button.tsx";
import styles from "./document-input.module.css";

/** Loaded lazily, because the instructions are generated from the format's large schemas. */
async function instructions(): Promise<string> {
  await import("./zod-without-eval.ts");
  return (await import("../../../formats/tpnote-changes/instructions.ts")).changeSetInstructions();
}

/** Offers the trip and the instructions that an assistant needs to propose changes. */
export function Handoff(): ReactNode {
  const { t } = useWords();
  const session = useSession();
  const exporting = useTask();
  const downloadTrip = async (): Promise<void> => {
    await session.flush();
    download(await api.exportTrip(session.slug, "tpnote-agent"));
  };
  const downloadInstructions = async (): Promise<void> =>
    download(new File([await instructions()], "wendbook-instructions.md", { type: "text/markdown" }));
  useEffect(() => {
    // Prefetched, because some browsers allow copying only just after a press. A failure is reported on that press.
    instructions().catch(() => undefined);
  }, []);
  return (
    <>
      <p>{t("reviewing.handoff-hint")}</p>
      <div className={styles.buttons}>
        <Button icon={Download} busy={exporting.busy} onClick={() => exporting.run(downloadTrip)}>
          {t("reviewing.download-trip")}
        </Button>
        <CopyButton text={instructions}>{t("reviewing.copy-instructions")}</CopyButton>
        <Button icon={Download} onClick={() => exporting.run(downloadInstructions)}>
          {t("reviewing.download-instructions")}
        </Button>
      </div>
      <ErrorNotice error={exporting.error} />
    </>
  );
}
