import type { ReactNode } from "react";
import { useSession } from "../../data/sync/session-context.ts";
import type { Sources } from "../files/sources.ts";
import { ImportScreen } from "./import-screen.tsx";
import { useTripReview } from "./trip-review.tsx";

/** Imports a document into the open trip. */
export function TripImport({ source, onClose }: { source?: Sources; onClose(): void }): ReactNode {
  const review = useTripReview({ trip: useSession().slug, draftName: "import" }, onClose);
  return <ImportScreen {...review} source={source} onClose={onClose} />;
}
