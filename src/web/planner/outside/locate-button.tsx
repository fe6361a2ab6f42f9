import { MapPinned } from "lucide-react";
import type { ReactNode } from "react";
import { unlocatedPlaces } from "../../../trip/queries.ts";
import { useWords } from "../../settings/settings.tsx";
import { usePlan } from "../../sync/session-context.ts";
import { Button } from "../../ui/button.tsx";
import { useOpen } from "../overlay.ts";
import { useServices } from "../places/use-services.ts";

/** Offered while some place is not on the map, and the map can be searched. */
export function LocateButton(): ReactNode {
  const { t } = useWords();
  const open = useOpen();
  const count = unlocatedPlaces(usePlan()).length;
  if (!useServices()?.placeSearch || count === 0) return null;
  return (
    <Button edits variant="quiet" icon={MapPinned} onClick={() => open({ kind: "locate" })}>
      {t("pool.locate", { count })}
    </Button>
  );
}
