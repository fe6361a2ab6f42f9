import type { ReactNode } from "react";
import { useOpen } from "../../data/overlay.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { useSessionState } from "../../data/sync/session-context.ts";
import { Button } from "../../ui/button.tsx";
import { Notice } from "../../ui/status/notice.tsx";

/** A notice that some files in the trip's folder are invalid, with a way to see the details. */
export function BadFiles(): ReactNode {
  const { t } = useWords();
  const open = useOpen();
  const files = useSessionState(({ trip }) => trip.log.files);
  const [first, ...rest] = [...files.values()].filter(({ faults }) => faults);
  if (!first) return null;
  return (
    <Notice tone="warn" action={<Button onClick={() => open({ kind: "research" })}>{t("header.see-why")}</Button>}>
      {t("header.bad-files", { file: first.id, count: rest.length + 1 })}
    </Notice>
  );
}
