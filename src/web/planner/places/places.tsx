import { Plus, Search } from "lucide-react";
import { memo, type ReactNode, useCallback, useEffect, useId, useMemo, useRef, useState } from "react";
import { byRank, DEFAULT_DURATION } from "../../../trip/queries.ts";
import { readerOf } from "../../../trip/reader.ts";
import type { Place, Plan } from "../../../trip/trip.ts";
import { useWords } from "../../settings/settings.tsx";
import { Button } from "../../ui/button.tsx";
import { KindIcon } from "../../ui/kind-icon.tsx";
import { matcher } from "../../ui/search.ts";
import { useStopActions } from "../use-stop-actions.ts";
import styles from "./places.module.css";

const PAGE = 20;

interface RowProps {
  place: Place;
  area?: string;
  /** The date of a day that has a stop here. */
  plannedOn?: string;
  /** Without one, the stop becomes a candidate. */
  hasDay: boolean;
  onAdd(place: Place): void;
}

const PlaceRow = memo(function PlaceRow({ place, area, plannedOn, hasDay, onAdd }: RowProps): ReactNode {
  const { t, duration } = useWords();
  const factsId = useId();
  const facts = [
    area,
    duration(place.duration ?? DEFAULT_DURATION),
    plannedOn && t("planner.places.planned", { date: plannedOn }),
  ];
  return (
    <li>
      <button
        type="button"
        className={styles.place}
        aria-label={t(hasDay ? "planner.add-to-day" : "planner.add-to-candidates", { label: place.name })}
        aria-describedby={factsId}
        onClick={() => onAdd(place)}
      >
        <KindIcon kind={place.kind} />
        <span>
          {place.name} <small id={factsId}>{facts.filter(Boolean).join(" · ")}</small>
        </span>
        <Plus />
      </button>
    </li>
  );
});

function plannedOn(plan: Plan, { id }: Place): string | undefined {
  const reader = readerOf(plan);
  return reader
    .where("stops", "placeId", id)
    .flatMap(({ dayId }) => reader.get("days", dayId)?.date ?? [])
    .sort()[0];
}

/** The trip's places. Pressing one adds a stop there at the end of the day. */
export function Places({ plan, dayId }: { plan: Plan; dayId: string | undefined }): ReactNode {
  const { t } = useWords();
  const titleId = useId();
  const [query, setQuery] = useState("");
  const [limit, setLimit] = useState(PAGE);
  // Those that were unused when the planner opened come first, so that adding one never moves it from under the pointer.
  const [used] = useState(() => new Set([...plan.stops.values()].flatMap((stop) => [stop.placeId, stop.endPlaceId])));
  const { addPlace } = useStopActions();
  // The rows are not drawn again for each day that is opened.
  const target = useRef(dayId);
  useEffect(() => {
    target.current = dayId;
  });
  const onAdd = useCallback((place: Place) => addPlace(place, target.current), [addPlace]);
  const { places, areas } = plan;
  const found = useMemo(() => {
    const all = [...places.values()].sort((a, b) => Number(used.has(a.id)) - Number(used.has(b.id)) || byRank(a, b));
    const matches = matcher(query);
    return query
      ? all.filter(({ name, address, areaId = "" }) => matches(name, address, areas.get(areaId)?.name))
      : all;
  }, [places, areas, query, used]);

  return (
    <aside className={styles.places} aria-labelledby={titleId}>
      <h2 id={titleId}>{t("planner.places")}</h2>
      {places.size > 0 && (
        <label className={styles.search}>
          <Search />
          <input
            type="search"
            aria-label={t("planner.places.search")}
            placeholder={t("planner.places.search")}
            value={query}
            onChange={(event) => setQuery(event.target.value)}
          />
        </label>
      )}
      {found.length === 0 && (
        <p>{places.size > 0 ? t("planner.places.no-match", { query }) : t("planner.places.none")}</p>
      )}
      <ul>
        {found.slice(0, limit).map((place) => (
          <PlaceRow
            key={place.id}
            place={place}
            area={areas.get(place.areaId ?? "")?.name}
            plannedOn={plannedOn(plan, place)}
            hasDay={dayId !== undefined}
            onAdd={onAdd}
          />
        ))}
      </ul>
      {found.length > limit && <Button onClick={() => setLimit(limit + PAGE * 2)}>{t("planner.places.more")}</Button>}
    </aside>
  );
}
