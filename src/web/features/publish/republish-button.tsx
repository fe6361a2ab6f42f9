import { BookUp } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { useOpen } from "../../data/overlay.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { useSessionState } from "../../data/sync/session-context.ts";
import { Button } from "../../ui/button.tsx";
import styles from "./republish-button.module.css";

/** The comparison is debounced, so that it never slows a drag. */
const PAUSE_MS = 300;

/** A header button that appears when the published page is out of date. */
export function RepublishButton(): ReactNode {
  const { t } = useWords();
  const open = useOpen();
  const trip = useSessionState((state) => state.trip);
  const hasPage = useSessionState((state) => state.hasPage);
  const [isBehind, setBehind] = useState(false);
  useEffect(() => {
    if (!hasPage) return undefined;
    const compare = (): Promise<void> =>
      import("../../../publish/public-view.ts").then(
        ({ hasUnpublishedChanges: hasMovedOn }) => setBehind(hasMovedOn(trip)),
        () => undefined,
      );
    const timer = setTimeout(compare, PAUSE_MS);
    return () => clearTimeout(timer);
  }, [trip, hasPage]);
  if (!hasPage || !isBehind) return null;
  const label = t("header.moved-on");
  return (
    <Button
      variant="quiet"
      icon={BookUp}
      className={styles.sign}
      aria-label={label}
      title={label}
      onClick={() => open({ kind: "publish" })}
    >
      <span>{label}</span>
    </Button>
  );
}
