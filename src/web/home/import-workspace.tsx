import type { ReactNode } from "react";
import { endRound } from "../agent/round.ts";
import { arrive } from "../review/arrive.ts";
import { ImportScreen } from "../review/import-screen.tsx";
import { useDocumentReview } from "../review/use-document-review.ts";
import { useWords } from "../settings/settings.tsx";

/** Takes any document: a new trip, or changes to whichever trip it is about. */
export function ImportWorkspace({ source, onClose }: { source?: File | string; onClose(): void }): ReactNode {
  const words = useWords();
  const [state, actions] = useDocumentReview({ draftName: "import" });
  return (
    <ImportScreen
      onApplied={(reply, opened) => {
        endRound(opened.review);
        arrive(words, reply, opened);
      }}
      {...{ source, state, actions, onClose }}
    />
  );
}
