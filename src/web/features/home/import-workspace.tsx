import type { ReactNode } from "react";
import { endRound } from "../../data/agent-round.ts";
import { api } from "../../data/api/client.ts";
import { useFetched } from "../../data/api/use-fetched.ts";
import { useWords } from "../../data/settings/settings.tsx";
import type { Sources } from "../../ui/files/sources.ts";
import { ImportScreen } from "../../ui/review/import-screen.tsx";
import { NewTripGuide } from "../../ui/review/new-trip-guide.tsx";
import { openImportedTrip } from "../../ui/review/open-imported-trip.ts";
import { useDocumentReview } from "../../ui/review/use-document-review.ts";

interface Props {
  source?: Sources;
  /** Starts with the guide for a chatbot. */
  withGuide?: boolean;
  /** The trip to ask the chatbot for, added to the guide. */
  request?: string;
  onClose(): void;
}

/** Imports any documents from the home page: as a new trip, or into one that they name or the person chooses. */
export function ImportWorkspace({ source, withGuide, request, onClose }: Props): ReactNode {
  const words = useWords();
  const [state, actions] = useDocumentReview({ draftName: "import" });
  // Fetched again for each file, since the one before it may have made a trip.
  const { value } = useFetched(`import-trips:${state.fileName}`, api.listTrips);
  const trips = value?.trips.filter(({ role, damaged }) => role !== "viewer" && !damaged);
  return (
    <ImportScreen
      onApplied={(reply, opened) => {
        endRound(opened.review);
        openImportedTrip(words, reply, opened);
      }}
      {...{ source, trips, state, actions, onClose }}
    >
      {withGuide && <NewTripGuide request={request} />}
    </ImportScreen>
  );
}
