import type { ReactNode } from "react";
import { endRound } from "../../data/agent-round.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { ImportScreen } from "../../ui/review/import-screen.tsx";
import { openImportedTrip } from "../../ui/review/open-imported-trip.ts";
import { useDocumentReview } from "../../ui/review/use-document-review.ts";

/** Imports any document from the home page: a new trip, or changes to the trip that it names. */
export function ImportWorkspace({ source, onClose }: { source?: File | string; onClose(): void }): ReactNode {
  const words = useWords();
  const [state, actions] = useDocumentReview({ draftName: "import" });
  return (
    <ImportScreen
      onApplied={(reply, opened) => {
        endRound(opened.review);
        openImportedTrip(words, reply, opened);
      }}
      {...{ source, state, actions, onClose }}
    />
  );
}
