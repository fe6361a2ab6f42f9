import { useMemo } from "react";
import { create } from "../../../trip/edits/basic.ts";
import type { Operation } from "../../../trip/engine/operation.ts";
import type { Place, Plan } from "../../../trip/trip.ts";
import { type FormDraft, useDraftState } from "../../data/drafts/use-draft.ts";

export interface PendingPlaces {
  /** The plan with the pending places added. */
  plan: Plan;
  /** Remembers a chosen place, if the trip does not have it yet, and gives its id. */
  keep(place: Place | undefined): string | undefined;
  /** Operations that create the pending places among `ids`. */
  add(...ids: (string | undefined)[]): Operation[];
}

/** Places created in a form. They are added to the trip only when the form is saved. */
export function usePendingPlaces(draft: FormDraft, saved: Plan): PendingPlaces {
  const [added, setAdded] = useDraftState<Place[]>(draft, "places", []);
  const plan = useMemo(() => {
    const entries = added.map((place): [string, Place] => [place.id, place]);
    return added.length === 0 ? saved : { ...saved, places: new Map([...entries, ...saved.places]) };
  }, [saved, added]);
  return {
    plan,
    keep: (place) => {
      if (place && !plan.places.has(place.id)) setAdded((held) => [...held, place]);
      return place?.id;
    },
    add: (...ids) => added.filter(({ id }) => ids.includes(id)).map((place) => create("places", place)),
  };
}
