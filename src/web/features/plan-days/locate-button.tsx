import { MapPinned } from "lucide-react";
import type { ReactNode } from "react";
import type { Place, Stop } from "../../../trip/trip.ts";
import { requestedOverlay, useOpen } from "../../data/overlay.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { useSession } from "../../data/sync/session-context.ts";
import { useServices } from "../../data/use-services.ts";
import { Button } from "../../ui/button.tsx";

/** Looks up one place, or all of them. Without a search service or a place it opens an editor. Closing returns to planning. */
export function LocateButton({ name, place, stop }: { name?: string; place?: Place; stop?: Stop }): ReactNode {
  const { t } = useWords();
  const open = useOpen();
  const { slug } = useSession();
  const canSearch = useServices()?.placeSearch;
  const locate = (): void => {
    if (place && !canSearch) open({ kind: "place", place });
    else if (stop && !place) open({ kind: "stop", stop });
    else open({ kind: "locate", placeId: place?.id });
    requestedOverlay.set({ kind: "plan-days", slug });
  };
  return (
    <Button icon={MapPinned} aria-label={name && t("planning.locate-place", { label: name })} onClick={locate}>
      {t(name ? "planning.locate" : "planning.locate-all")}
    </Button>
  );
}
