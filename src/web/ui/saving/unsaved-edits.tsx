import { CloudOff } from "lucide-react";
import { type ReactNode, useState } from "react";
import { draftKeys } from "../../data/drafts/storage.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { useSession, useSessionState } from "../../data/sync/session-context.ts";
import { Button } from "../button.tsx";
import { inBackground } from "../deferred.tsx";
import { Notice } from "../status/notice.tsx";
import { ParkedDialog } from "./parked-dialog.tsx";

const StrandedDrafts = inBackground(async () => (await import("./stranded-drafts.tsx")).StrandedDrafts);

/**
 * Reports unsaved edits. The dialog opens once for each of this tab's rejected edits. Another tab's edits can be opened
 * on request, in case that tab has been closed.
 */
export function UnsavedEdits(): ReactNode {
  const { t } = useWords();
  const session = useSession();
  const parked = useSessionState((state) => state.parked);
  const stuck = useSessionState(({ save, waiting }) => (save === "offline" || save === "failed" ? waiting : 0));
  const failed = useSessionState(({ save }) => save === "failed");
  const hasDrafts = useSessionState(({ trip }) => draftKeys(trip.id).length > 0);
  const [putOff, setPutOff] = useState<string[]>([]);
  const [requested, setRequested] = useState<string[]>([]);
  const ids = parked.map(({ requestId }) => requestId);
  const asked = parked.find(
    ({ requestId, fromOtherTab }) => requested.includes(requestId) || !(fromOtherTab || putOff.includes(requestId)),
  );
  const close = (): void => {
    setPutOff(ids);
    setRequested([]);
  };
  const waits = parked.every(({ fromOtherTab }) => fromOtherTab) ? "unsaved.parked-elsewhere" : "unsaved.parked";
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
        <Notice tone="warn" action={<Button onClick={() => setRequested(ids)}>{t("unsaved.decide")}</Button>}>
          {t(waits, { count: parked.length })}
        </Notice>
      )}
      {hasDrafts && <StrandedDrafts />}
      {asked && <ParkedDialog key={asked.requestId} parked={asked} onClose={close} />}
    </>
  );
}
