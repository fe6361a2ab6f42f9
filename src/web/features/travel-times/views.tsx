import { Grid3x3, LandPlot, Pencil, Plus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { pairsOverAreas, pairsOverPlaces, placesOfDay, travelBetweenAreas } from "../../../schedule/timing/matrix.ts";
import { travelBetweenPlaces } from "../../../schedule/timing/travel.ts";
import { type RulePair, ruleFor, sizeOfArea } from "../../../trip/edits/rules.ts";
import { byRank, daysOf } from "../../../trip/queries.ts";
import { areaName } from "../../../trip/text/labels.ts";
import type { Area, Plan } from "../../../trip/trip.ts";
import { useRoute } from "../../data/router.tsx";
import { useWords } from "../../data/settings/settings.tsx";
import { Button } from "../../ui/button.tsx";
import { Select } from "../../ui/fields/field.tsx";
import { usePaged } from "../../ui/lists.tsx";
import { EmptyState } from "../../ui/status/empty-state.tsx";
import { dayOptions } from "../../ui/trip/day-names.ts";
import { AreaEditor } from "./area-editor.tsx";
import { Grid } from "./grid.tsx";
import styles from "./matrix.module.css";

export interface ViewProps {
  plan: Plan;
  /** Opens the rule editor on these pairs, the most specific first. */
  onRule(pairs: RulePair[]): void;
}

/** It opens on the day in view, unless that has too few places to compare. */
export function PlacesView({ plan, onRule }: ViewProps): ReactNode {
  const words = useWords();
  const { t } = words;
  const route = useRoute();
  const days = daysOf(plan);
  const [dayId, setDayId] = useState(() => {
    const id = (route.page === "planner" && route.dayId) || days[0]?.id;
    return id !== undefined && placesOfDay(plan, id).length > 1 ? id : "";
  });
  const places = plan.days.has(dayId) ? placesOfDay(plan, dayId) : [...plan.places.values()].sort(byRank);
  return (
    <>
      <Select
        label={t("matrix.scope")}
        className={styles.narrow}
        value={dayId}
        options={[{ value: "", label: t("tools.whole-trip") }, ...dayOptions(words, plan)]}
        onChange={setDayId}
      />
      {places.length < 2 ? (
        <EmptyState icon={Grid3x3} title={t("matrix.few-places")}>
          {t("matrix.few-places-hint")}
        </EmptyState>
      ) : (
        <Grid
          key={dayId}
          label={t("matrix.view.places")}
          items={places}
          travelOf={(from, to) => travelBetweenPlaces(plan, from, to)}
          isOwn={(from, to) => ruleFor(plan, { scope: "places", a: from.id, b: to.id }) !== undefined}
          onChoose={(from, to) => onRule(pairsOverPlaces(from, to))}
        />
      )}
    </>
  );
}

export function AreasView({ plan, onRule }: ViewProps): ReactNode {
  const { t, locale } = useWords();
  const [editing, setEditing] = useState<{ seen?: Area }>();
  const { compare } = new Intl.Collator(locale, { numeric: true });
  const areas = [...plan.areas.values()].sort((a, b) => compare(a.name, b.name));
  const [shown, more] = usePaged(areas, 12);
  return (
    <>
      {areas.length === 0 ? (
        <EmptyState icon={LandPlot} title={t("matrix.no-areas")}>
          {t("matrix.no-areas-hint")}
        </EmptyState>
      ) : (
        <Grid
          label={t("matrix.view.areas")}
          items={areas.map((area) => ({ ...area, name: areaName(area) }))}
          travelOf={(from, to) => travelBetweenAreas(plan, from.id, to.id)}
          isOwn={(from, to) => ruleFor(plan, { scope: "areas", a: from.id, b: to.id }) !== undefined}
          onChoose={(from, to) => onRule(pairsOverAreas(from.id, to.id))}
        />
      )}
      <div className={styles.chips}>
        <Button edits variant="primary" icon={Plus} onClick={() => setEditing({})}>
          {t("matrix.area.add")}
        </Button>
        {shown.map((area) => (
          <Button edits key={area.id} icon={Pencil} onClick={() => setEditing({ seen: area })}>
            {areaName(area)} <small>{t("matrix.area.size", { count: sizeOfArea(plan, area) })}</small>
          </Button>
        ))}
        {more}
      </div>
      {editing && <AreaEditor plan={plan} seen={editing.seen} onClose={() => setEditing(undefined)} />}
    </>
  );
}
