import { BedDouble, Pencil } from "lucide-react";
import type { ReactNode } from "react";
import type { DaySchedule } from "../../../schedule/timing.ts";
import { DEFAULT_START, isScheduled } from "../../../trip/queries.ts";
import { readerOf } from "../../../trip/reader.ts";
import type { Plan } from "../../../trip/trip.ts";
import { useWords } from "../../settings/settings.tsx";
import { Button, IconButton } from "../../ui/button.tsx";
import { zoneName } from "../../ui/zone-search.ts";
import { useOpen } from "../overlay.ts";
import { toggleSelecting } from "../select/selection.ts";
import styles from "./day.module.css";

export function DayHeading({
  plan,
  schedule,
  number,
}: {
  plan: Plan;
  schedule: DaySchedule;
  number: number;
}): ReactNode {
  const { t, longDay, language, locale } = useWords();
  const open = useOpen();
  const { day, stops, visitMinutes, travelMinutes } = schedule;
  const start = stops.find(({ stop }) => isScheduled(stop))?.startClock ?? day.start ?? DEFAULT_START;
  const stay = day.stay ?? readerOf(plan).get("places", day.stayPlaceId)?.name;
  // A zone's city is known only in English, so other languages use the zone's own name.
  const named = day.zone === "UTC" ? day.zone : language !== "en" && zoneName(day.zone, locale);
  const zone = named || t("planner.zone-time", { zone: day.zone });
  const totals = [
    t("planner.starts", { start }),
    visitMinutes > 0 && t("planner.at-places", { minutes: visitMinutes }),
    travelMinutes > 0 && t("planner.moving", { minutes: travelMinutes }),
  ];
  return (
    <div className={styles.heading}>
      <p>{[day.title && t("planner.day", { number }), longDay(day.date), zone].filter(Boolean).join(" · ")}</p>
      <div className={styles.title}>
        <h2>{day.title || t("planner.day", { number })}</h2>
        <IconButton icon={Pencil} label={t("planner.edit-day")} onClick={() => open({ kind: "day", day })} />
        <Button onClick={toggleSelecting}>{t("select.start")}</Button>
      </div>
      <p className={styles.totals}>
        <span>{totals.filter(Boolean).join(" · ")}</span>
        {stay && (
          <span className={styles.stay}>
            <BedDouble role="img" aria-label={t("kind.stay")} /> {stay}
          </span>
        )}
      </p>
      {day.description && <p className={styles.description}>{day.description}</p>}
    </div>
  );
}
