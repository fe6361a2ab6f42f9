import { CloudOff } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useWords } from "../settings/settings.tsx";
import { Button } from "../ui/button.tsx";
import { Notice } from "../ui/notice.tsx";
import { ParkedDialog } from "./parked-dialog.tsx";
import { useSession, useSessionState } from "./session-context.ts";

/** Says what has not been saved and why. Each parked edit is asked about once, and can then be put off. */
export function UnsavedEdits(): ReactNode {
  const { t } = useWords();
  const session = useSession();
  const parked = useSessionState((state) => state.parked);
  const stuck = useSessionState(({ save, waiting }) => (save === "offline" || save === "failed" ? waiting : 0));
  const failed = useSessionState(({ save }) => save === "failed");
  const [putOff, setPutOff] = useState<string[]>([]);
  const asked = parked.find(({ requestId }) => !putOff.includes(requestId));
  // A failure shows in the session's state.
  const retry = <Button onClick={() => session.flush().catch(() => undefined)}>{t("app.retry")}</Button>;
  return (
    <>
      {stuck > 0 && (
        <Notice tone={failed ? "bad" : "warn"} icon={CloudOff} action={retry}>
          {t(failed ? "unsaved.failed" : "unsaved.offline", { count: stuck })}
        </Notice>
      )}
      {parked.length > 0 && (
        <Notice tone="warn" action={<Button onClick={() => setPutOff([])}>{t("unsaved.decide")}</Button>}>
          {t("unsaved.parked", { count: parked.length })}
        </Notice>
      )}
      {asked && (
        <ParkedDialog
          key={asked.requestId}
          parked={asked}
          onClose={() => setPutOff(parked.map(({ requestId }) => requestId))}
        />
      )}
    </>
  );
}
