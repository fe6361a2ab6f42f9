import { Compass } from "lucide-react";
import type { ReactNode } from "react";
import { useOpen } from "../../../data/overlay.ts";
import { useWords } from "../../../data/settings/settings.tsx";
import { useServices } from "../../../data/use-services.ts";
import { Button } from "../../../ui/button.tsx";

/** Shown when place search is available. */
export function ExploreButton({ dayId }: { dayId: string | undefined }): ReactNode {
  const { t } = useWords();
  const open = useOpen();
  if (!useServices()?.placeSearch) return null;
  return (
    <Button edits icon={Compass} onClick={() => open({ kind: "explore", dayId })}>
      {t("explore.open")}
    </Button>
  );
}
