import type { ReactNode } from "react";
import { fetchedFactsOf } from "../../../../trip/place-facts.ts";
import type { Place, Plan } from "../../../../trip/trip.ts";
import { factsFailures } from "../../../data/facts-failures.ts";
import { useWords } from "../../../data/settings/settings.tsx";
import { useStore } from "../../../data/store.ts";
import forms from "../../../ui/forms/forms.module.css";
import { FetchedLines, PlaceSummary, WrongPlaceButton } from "../../../ui/places/fetched-facts.tsx";
import styles from "../../../ui/places/place-facts.module.css";
import { Notice } from "../../../ui/status/notice.tsx";

/** The fetched facts in a place's form. They come from the saved place, since they may arrive while the form is open. */
export function AboutDraft({ plan, draft }: { plan: Plan; draft: Place }): ReactNode {
  const { t, say } = useWords();
  const failures = useStore(factsFailures);
  const saved = plan.places.get(draft.id);
  const place = { ...draft, fetched: saved?.fetched, noLookup: saved?.noLookup };
  if (!fetchedFactsOf(place) && !place.noLookup) {
    const isMissed = saved?.latitude !== undefined && failures.length > 0;
    return isMissed && <Notice>{[...failures.map(say), t("facts.failed")].join(" ")}</Notice>;
  }
  return (
    <section className={forms.end} aria-label={t("facts.title")}>
      <div className={styles.place}>
        <PlaceSummary place={place} />
        <FetchedLines place={place} />
        <WrongPlaceButton placeId={place.id} />
      </div>
    </section>
  );
}
