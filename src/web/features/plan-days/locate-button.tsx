import { MapPinned } from "lucide-react";
import type { ReactNode } from "react";
import { type Overlay, requestedOverlay, useOpen } from "../../data/overlay.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { useSession } from "../../data/sync/session-context.ts";
import { Button } from "../../ui/button.tsx";

/** Opens `what`, where the place called `name`, or else all of them, can be located. Closing it returns to planning. */
export function LocateButton({ what, name }: { what: Overlay; name?: string }): ReactNode {
  const { t } = useWords();
  const open = useOpen();
  const { slug } = useSession();
  const locate = (): void => {
    open(what);
    requestedOverlay.set({ kind: "plan-days", slug });
  };
  return (
    <Button icon={MapPinned} aria-label={name && t("planning.locate-place", { label: name })} onClick={locate}>
      {t(name ? "planning.locate" : "planning.locate-all")}
    </Button>
  );
}
