import { MapPinned } from "lucide-react";
import type { ReactNode } from "react";
import { placesToLocate } from "../../../../review/locate-targets.ts";
import { useOpen } from "../../../data/overlay.ts";
import { useWords } from "../../../data/settings/settings.tsx";
import { usePlan } from "../../../data/sync/session-context.ts";
import { useServices } from "../../../data/use-services.ts";
import { Button } from "../../../ui/button.tsx";

/** Shown when a place has no coordinates and place search is available. */
export function LocateButton(): ReactNode {
  const { t } = useWords();
  const open = useOpen();
  const count = placesToLocate(usePlan()).length;
  if (!useServices()?.placeSearch || count === 0) return null;
  return (
    <Button edits variant="quiet" icon={MapPinned} onClick={() => open({ kind: "locate" })}>
      {t("pool.locate", { count })}
    </Button>
  );
}
