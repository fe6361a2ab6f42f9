import { MapPinPlus, Search } from "lucide-react";
import { Fragment, type ReactNode, useCallback, useDeferredValue, useId, useMemo, useRef, useState } from "react";
import { byNearness, byTown, placesOn, suitsPhase } from "../../../../schedule/places/whereabouts.ts";
import { newPlace } from "../../../../trip/edits/places.ts";
import { byRank } from "../../../../trip/queries.ts";
import { areaName } from "../../../../trip/text/labels.ts";
import { matcher } from "../../../../trip/text/search.ts";
import type { Place, Plan } from "../../../../trip/trip.ts";
import { useOpen } from "../../../data/overlay.ts";
import { randomId } from "../../../data/random-id.ts";
import { useWords } from "../../../data/settings/settings.tsx";
import { useSession } from "../../../data/sync/session-context.ts";
import type { Search as MapResults } from "../../../data/use-place-search.ts";
import { Button, IconButton } from "../../../ui/button.tsx";
import { classes } from "../../../ui/classes.ts";
import { inBackground } from "../../../ui/deferred.tsx";
import { useNewPlaces } from "../../../ui/places/new-places.ts";
import { SearchNote } from "../../../ui/places/search-note.tsx";
import { usePlaceActions } from "../../../ui/places/use-place-actions.ts";
import { useReadOnly } from "../../../ui/read-only.tsx";
import { PlanButton } from "./lazy-plan-button.ts";
import offers from "./offers.module.css";
import { PlaceRow, type RowAction } from "./place-row.tsx";
import styles from "./pool.module.css";
import { usePlaceFacts } from "./use-place-facts.ts";

const LocateButton = inBackground(async () => (await import("./locate-button.tsx")).LocateButton);
const ExploreButton = inBackground(async () => (await import("./explore-button.tsx")).ExploreButton);
const MapSearch = inBackground(async () => (await import("./map-search.tsx")).MapSearch);

const PAGE = 20;
const SCOPES = ["unused", "phase", "all"] as const;
type Scope = (typeof SCOPES)[number];

/** The places that match the query. Those created since the list opened come first, then those nearest the day. */
function useMatches({ places, areas }: Plan, query: string, sort: (places: Place[]) => Place[]): Place[] {
  const [atFirst] = useState(places);
  const sorted = useMemo(() => {
    const all = [...places.values()].sort(byRank);
    return [...all.filter(({ id }) => !atFirst.has(id)).reverse(), ...sort(all.filter(({ id }) => atFirst.has(id)))];
  }, [places, atFirst, sort]);
  return useMemo(() => {
    if (query === "") return sorted;
    const matches = matcher(query);
    return sorted.filter(({ name, address, category, tags = [], areaId = "" }) =>
      matches(name, address, category, areaName(areas.get(areaId)), ...tags),
    );
  }, [sorted, areas, query]);
}

interface Props {
  plan: Plan;
  /** The day in view. Without one, a place becomes a candidate. */
  dayId: string | undefined;
  /** For a view of many days: adding a place always asks for its day and position. */
  exact?: boolean;
  className?: string;
}

/** The trip's places, to search, edit and add to a day, followed by map search results. */
export function Pool({ plan, dayId, exact, className }: Props): ReactNode {
  const { t } = useWords();
  const titleId = useId();
  const readOnly = useReadOnly();
  const prompt = t(readOnly ? "header.search-places" : "pool.search");
  const open = useOpen();
  const session = useSession();
  const { append, keep } = usePlaceActions();
  const input = useRef<HTMLInputElement>(null);
  const [typed, setTyped] = useState("");
  const query = useDeferredValue(typed.trim());
  const used = useMemo(() => new Set(placesOn(plan, [...plan.days.values()])), [plan]);
  const [chosen, setChosen] = useState<Scope>(used.size < plan.places.size ? "unused" : "all");
  const phaseId = exact ? undefined : plan.days.get(dayId ?? "")?.phaseId;
  const scope = chosen === "phase" && phaseId === undefined ? "all" : chosen;
  const [limit, setLimit] = useState(PAGE);
  // A place that was just added stays listed as unused, in the order from before, so that no row moves under the pointer.
  const [held, setHeld] = useState<{ dayId?: string; ids: string[]; before?: Plan }>({ ids: [] });
  const show = (text: string, next: Scope): void => {
    setTyped(text);
    setChosen(next);
    setLimit(PAGE);
    setHeld({ ids: [] });
  };

  const ordering = (held.dayId === dayId && held.before) || plan;
  const sort = useMemo(() => byNearness(ordering, exact ? undefined : dayId), [ordering, exact, dayId]);
  const matches = useMatches(plan, query, sort);
  const listed = useMemo(() => {
    if (scope === "phase" && phaseId !== undefined) return matches.filter(suitsPhase(plan, phaseId));
    if (scope === "all") return matches;
    return matches.filter((place) => !used.has(place) || (held.dayId === dayId && held.ids.includes(place.id)));
  }, [plan, used, matches, scope, phaseId, held, dayId]);
  const shown = listed.slice(0, limit);
  const [search, setSearch] = useState<MapResults>({ state: "idle", places: [], credit: null });
  const { found, byName } = useNewPlaces(plan, query, search.places);
  const others = found.filter((place) => !shown.includes(place));

  const onAct = useCallback(
    async (action: RowAction, place: Place, isNew?: true): Promise<void> => {
      if (action === "open") return open({ kind: "place", place, isNew, dayId });
      if (action === "insert") return open({ kind: "insert", place, dayId });
      const now = session.getState().trip.plan;
      setHeld((last) => {
        const { ids = [], before = now } = last.dayId === dayId ? last : {};
        return { dayId, ids: [...ids, place.id], before };
      });
      if (!(await (action === "keep" ? keep(place) : append(place, dayId))) || !isNew) return;
      setTyped("");
      if (matchMedia("(hover: hover)").matches) input.current?.focus();
    },
    [open, keep, append, session, dayId],
  );

  const factsOf = usePlaceFacts(plan, exact ? undefined : dayId);
  const rows = (places: Place[]): ReactNode => (
    <ul>
      {places.map((place) => (
        <PlaceRow
          key={place.id}
          place={place}
          remark={place === byName ? t("pool.by-name") : undefined}
          factsOf={factsOf}
          isNew={!plan.places.has(place.id) || undefined}
          appends={exact ? undefined : dayId === undefined ? "tray" : "day"}
          onAct={onAct}
        />
      ))}
    </ul>
  );

  return (
    <section className={classes(styles.pool, className)} aria-labelledby={titleId}>
      <div className={styles.head}>
        <h2 id={titleId}>{t("pool.title")}</h2>
        {plan.places.size > 0 && (
          <fieldset className={styles.scopes} aria-label={t("pool.scope")}>
            {SCOPES.filter((one) => one !== "phase" || phaseId !== undefined).map((one) => (
              <button key={one} type="button" aria-pressed={one === scope} onClick={() => show(typed, one)}>
                <span>{t(`pool.scope.${one}`)}</span>
              </button>
            ))}
          </fieldset>
        )}
      </div>
      <div className={styles.search}>
        <Search />
        <input
          ref={input}
          type="search"
          autoComplete="off"
          aria-label={prompt}
          placeholder={prompt}
          value={typed}
          onChange={(event) => show(event.target.value, chosen)}
        />
        <IconButton
          edits
          variant="secondary"
          icon={MapPinPlus}
          label={t("pool.new")}
          onClick={() => onAct("open", byName ?? newPlace(plan, randomId(), ""), true)}
        />
      </div>
      {!readOnly && <MapSearch query={query} dayId={dayId} onChange={setSearch} />}
      <div key={`${scope} ${query}`} className={styles.list}>
        {!query && !exact && (
          <div className={offers.offers}>
            <PlanButton />
            <ExploreButton dayId={dayId} />
          </div>
        )}
        {!query && <LocateButton />}
        {byTown(ordering, exact ? undefined : dayId, shown).map(({ town, places }, i) => (
          <Fragment key={town?.id ?? ""}>
            {(town || i > 0) && <h3>{town ? t("pool.near", { name: town.name }) : t("pool.other-places")}</h3>}
            {rows(places)}
          </Fragment>
        ))}
        {listed.length > limit && <Button onClick={() => setLimit(limit + PAGE * 2)}>{t("pool.more")}</Button>}
        {listed.length === 0 && !query && <p className={styles.note}>{t(`pool.none.${scope}`)}</p>}
        {matches.length === 0 && query && plan.places.size > 0 && (
          <p className={styles.note}>{t("pool.no-match", { query })}</p>
        )}
        {matches.length > listed.length && (query || listed.length === 0) && (
          <Button onClick={() => show(typed, "all")}>
            {t("pool.elsewhere", { count: matches.length - listed.length })}
          </Button>
        )}
        {others.length > 0 && <h3>{t("pool.found")}</h3>}
        {rows(others)}
        <SearchNote search={search} />
        {byName && !readOnly && rows([byName])}
      </div>
    </section>
  );
}
