import { Camera, Coffee, Fuel, Utensils, X } from "lucide-react";
import { type ReactNode, useId, useMemo, useState } from "react";
import type { NearbyReply, NearbyRequest } from "../../../api/nearby.ts";
import { shapeOf } from "../../../schedule/places/day-shape.ts";
import { MAX_RADIUS_METERS, NEARBY_KINDS, type NearbyKind } from "../../../schedule/places/nearby.ts";
import { scheduleDay } from "../../../schedule/timing/schedule.ts";
import { ask, tripUrl } from "../../data/api/client.ts";
import { useFetched } from "../../data/api/use-fetched.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { usePlan, useSession } from "../../data/sync/session-context.ts";
import { accentStyle } from "../../ui/accent.ts";
import { Button, IconButton } from "../../ui/button.tsx";
import { deferred } from "../../ui/deferred.tsx";
import { Modal } from "../../ui/dialogs/modal.tsx";
import { Pending } from "../../ui/fetched.tsx";
import { Select } from "../../ui/fields/field.tsx";
import { Credit } from "../../ui/lookups/credit.tsx";
import { hasWebGl } from "../../ui/map/webgl.ts";
import { Notice } from "../../ui/status/notice.tsx";
import { dayName } from "../../ui/trip/day-names.ts";
import { phaseColor } from "../../ui/trip/phase-color.ts";
import styles from "./explore.module.css";
import { ResultList } from "./result-list.tsx";
import { describeResults, resultsOf } from "./results.ts";
import { type SearchArea, searchAreasOf } from "./search-areas.ts";

const ExploreMap = deferred(async () => (await import("./explore-map.tsx")).ExploreMap);

const ICONS = { sights: Camera, food: Utensils, cafes: Coffee, fuel: Fuel };
/** With fewer results than this, a wider search is offered. */
const FEW = 5;
const WIDER = 5;

interface Props {
  dayId?: string;
  /** The place to start around. By default it is the day's first that is not a stay or a station. */
  placeId?: string;
  onClose(): void;
}

/** Sights, food, cafés and fuel near a stop, along a drive or in the map's view, to save or add to the day. */
export function Explore({ dayId, placeId, onClose }: Props): ReactNode {
  const words = useWords();
  const { t } = words;
  const titleId = useId();
  const { slug } = useSession();
  const plan = usePlan();
  const day = plan.days.get(dayId ?? "");
  const { shape, areas } = useMemo(() => {
    const schedule = day && scheduleDay(plan, day);
    const shape = schedule ? shapeOf(plan, schedule, { withStays: true }) : { pins: [], lines: [] };
    return { shape, areas: searchAreasOf(words, plan, schedule, shape, placeId) };
  }, [words, plan, day, placeId]);
  const [kind, setKind] = useState<NearbyKind>("sights");
  // Held by value, so that the results stay when an added stop splits the drive that was searched.
  const [area, setArea] = useState<SearchArea | undefined>(() => {
    const visited = shape.pins.find(({ place }) => place.kind !== "stay" && place.kind !== "travel");
    return areas.find(({ id }) => id === (placeId ?? visited?.place.id)) ?? areas[0];
  });
  const [hasMap, setHasMap] = useState(hasWebGl);
  const [chosen, setChosen] = useState<string>();
  const [hovered, setHovered] = useState<string>();

  const request: NearbyRequest | undefined = area && { kind, centres: area.centres, radius: area.radius };
  const fetched = useFetched(request && JSON.stringify(request), () =>
    ask<NearbyReply>("POST", tripUrl(slug, "/nearby"), request),
  );
  const reply = fetched.value;
  const results = useMemo(
    () => describeResults(words, plan, day, resultsOf(plan, reply?.places ?? []), area?.path ?? []),
    [words, plan, day, reply, area],
  );
  const framed = useMemo(() => (area?.path.length ? [...area.path, ...(reply?.places ?? [])] : []), [area, reply]);
  const offered = new Map([...areas, ...(area ? [area] : [])].map((one) => [one.id, one]));
  const isComplete = reply?.failures.length === 0;

  return (
    <Modal
      aria-labelledby={titleId}
      className={styles.explore}
      style={accentStyle(phaseColor(plan, day))}
      onClose={onClose}
    >
      <div className={styles.head}>
        <h2 id={titleId}>
          {t("explore.title")} {day && <small>{dayName(words, day)}</small>}
        </h2>
        <IconButton icon={X} label={t("app.close")} onClick={onClose} />
      </div>
      <div className={styles.panel}>
        <fieldset className={styles.kinds} aria-label={t("explore.what")}>
          {NEARBY_KINDS.map((one) => (
            <Button
              key={one}
              variant={one === kind ? "primary" : "secondary"}
              icon={ICONS[one]}
              aria-pressed={one === kind}
              data-autofocus={one === kind || undefined}
              onClick={() => setKind(one)}
            >
              {t(`explore.kind.${one}`)}
            </Button>
          ))}
        </fieldset>
        {area && (
          <Select
            label={t("explore.where")}
            className={styles.where}
            value={area.id}
            options={[...offered.values()].map(({ id, label }) => ({ value: id, label }))}
            onChange={(id) => setArea(offered.get(id))}
          />
        )}
        <div key={JSON.stringify(request)} className={styles.list}>
          {area ? <Pending on={fetched} /> : <p className={styles.note}>{t("explore.nowhere")}</p>}
          {reply && !isComplete && (
            <Notice action={<Button onClick={fetched.reload}>{t("app.retry")}</Button>}>
              {reply.failures.map(words.say).join(" ")}
            </Notice>
          )}
          {area && <ResultList {...{ day, results, chosen, hovered }} onChoose={setChosen} onHover={setHovered} />}
          <p className={styles.note} role="status">
            {isComplete && results.length === 0 && t("explore.none")}
            {reply?.credits.map((credit) => (
              <Credit key={credit.url} {...credit} />
            ))}
          </p>
          {area && isComplete && results.length < FEW && area.radius < MAX_RADIUS_METERS && (
            <Button onClick={() => setArea({ ...area, radius: Math.min(MAX_RADIUS_METERS, area.radius * WIDER) })}>
              {t("explore.wider")}
            </Button>
          )}
        </div>
      </div>
      {hasMap && (
        <div className={styles.map}>
          <ExploreMap
            {...{ shape, day, results, framed, chosen, hovered }}
            onHover={setHovered}
            onChoose={setChosen}
            onClose={() => setHasMap(false)}
            onSearch={(view) => setArea({ ...view, id: "", label: t("explore.view"), path: [] })}
          />
        </div>
      )}
    </Modal>
  );
}
