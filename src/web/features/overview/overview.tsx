import { Image, Plus, Ticket } from "lucide-react";
import { type ReactNode, useMemo, useState } from "react";
import { joinWithDots } from "../../../messages/formatting.ts";
import { coverOf } from "../../../publish/cover.ts";
import { daysOf, infoOf } from "../../../trip/queries.ts";
import { useOpen } from "../../data/overlay.ts";
import { showInPlanner } from "../../data/router.tsx";
import { useWords } from "../../data/settings/settings.tsx";
import { usePlan, useSession } from "../../data/sync/session-context.ts";
import { localDate } from "../../data/trip-dates.ts";
import { Button } from "../../ui/button.tsx";
import { TripCover } from "../../ui/cover/trip-cover.tsx";
import { TripMap } from "../../ui/map/lazy-maps.ts";
import { hasWebGl } from "../../ui/map/webgl.ts";
import { useReadOnly } from "../../ui/read-only.tsx";
import { SectionCard, SectionPage } from "../../ui/section-page.tsx";
import { type LinkRow, LinkRows } from "../../ui/trip/link-rows.tsx";
import { NeedList } from "../../ui/trip/need-list.tsx";
import { countdown, tripDates } from "../../ui/trip/trip-words.ts";
import { DayStrip } from "./day-strip.tsx";
import styles from "./overview.module.css";
import { bookingRows, journeyRows, nightRows } from "./overview-rows.tsx";

/** A longer list is folded, so that the overview fits one screen. */
const MOST_ROWS = 5;

function ListCard(props: { title: string; rows: LinkRow[]; empty: string; action?: ReactNode }): ReactNode {
  const { title, rows, empty, action } = props;
  const { t } = useWords();
  const { slug } = useSession();
  const [showsAll, setShowsAll] = useState(false);
  const isLong = rows.length > MOST_ROWS;
  return (
    <SectionCard title={title} actions={action} className={styles.card}>
      {rows.length === 0 ? (
        <p className={styles.empty}>{empty}</p>
      ) : (
        <LinkRows slug={slug} rows={isLong && !showsAll ? rows.slice(0, MOST_ROWS - 1) : rows} />
      )}
      {isLong && (
        <Button variant="quiet" aria-expanded={showsAll} onClick={() => setShowsAll(!showsAll)}>
          {showsAll ? t("overview.fewer") : t("overview.all", { total: rows.length })}
        </Button>
      )}
    </SectionCard>
  );
}

/** The whole trip on one screen: its cover, route, needs, nights, journeys and bookings. */
export function Overview(): ReactNode {
  const words = useWords();
  const { t } = words;
  const plan = usePlan();
  const { slug } = useSession();
  const open = useOpen();
  const readOnly = useReadOnly();
  const [canDrawMap, setCanDrawMap] = useState(hasWebGl);
  const cover = useMemo(() => coverOf(plan), [plan]);
  const info = infoOf(plan);
  const days = daysOf(plan);
  const [first] = days;
  const dates = { startDate: first?.date ?? info.startDate, endDate: days.at(-1)?.date ?? info.endDate };
  const summary = joinWithDots(
    countdown(words, dates, localDate()),
    tripDates(words, dates),
    days.length > 0 && t("count.days", { count: days.length }),
    info.region,
  );
  return (
    <SectionPage title={info.title.trim() || t("label.untitled")} summary={summary} className={styles.page}>
      <div className={styles.pictures}>
        <div className={styles.cover}>
          <TripCover slug={slug} cover={cover} region={info.region} credit="link" />
          <Button edits icon={Image} onClick={() => open({ kind: "cover" })}>
            {t("cover.change")}
          </Button>
        </div>
        {canDrawMap && cover.route.length > 0 && (
          <section className={styles.map} aria-label={t("overview.route")}>
            <TripMap
              plan={plan}
              onOpenDay={(dayId) => showInPlanner({ dayId, view: undefined })}
              onClose={() => setCanDrawMap(false)}
            />
          </section>
        )}
      </div>
      <div className={styles.lists}>
        <SectionCard title={t("overview.needs")} className={styles.card}>
          <NeedList {...{ slug, plan, readOnly }} />
        </SectionCard>
        <ListCard
          title={t("overview.nights")}
          rows={nightRows(words, plan, readOnly)}
          empty={t("overview.no-nights")}
        />
        <ListCard
          title={t("overview.journeys")}
          rows={journeyRows(words, plan)}
          empty={t("overview.no-journeys")}
          action={
            first && (
              <Button edits variant="quiet" icon={Plus} onClick={() => open({ kind: "flight", day: first })}>
                {t("overview.add-flight")}
              </Button>
            )
          }
        />
        <ListCard
          title={t("overview.booked")}
          rows={bookingRows(words, plan)}
          empty={t("overview.no-bookings")}
          action={
            <Button variant="quiet" icon={Ticket} onClick={() => open({ kind: "bookings" })}>
              {t("overview.all-bookings")}
            </Button>
          }
        />
      </div>
      {first && <DayStrip plan={plan} />}
    </SectionPage>
  );
}
