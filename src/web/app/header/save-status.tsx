import { Check, CloudOff, CloudUpload, Eye, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { useWords } from "../../data/settings/settings.tsx";
import { useSessionState } from "../../data/sync/session-context.ts";
import styles from "./header.module.css";

const ICONS = {
  viewing: Eye,
  saved: Check,
  saving: CloudUpload,
  offline: CloudOff,
  failed: TriangleAlert,
  parked: TriangleAlert,
};

export function SaveStatus(): ReactNode {
  const { t } = useWords();
  const status = useSessionState(({ save, parked, readOnly }) =>
    save !== "saved" ? save : parked.some((one) => !one.fromOtherTab) ? "parked" : readOnly ? "viewing" : save,
  );
  const Icon = ICONS[status];
  return (
    <p role="status" className={styles.status} data-status={status}>
      <Icon />
      <span>{t(`planner.save.${status}`)}</span>
    </p>
  );
}
