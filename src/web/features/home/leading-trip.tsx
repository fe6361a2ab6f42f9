import { ArrowRight, Image, LayoutDashboard, Sun } from "lucide-react";
import type { ReactNode } from "react";
import type { TripSummary } from "../../../api/wire.ts";
import { joinWithDots } from "../../../messages/formatting.ts";
import { Link } from "../../data/router.tsx";
import { plannerUrl } from "../../data/routes.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { localDate } from "../../data/trip-dates.ts";
import { IconButton, LinkButton } from "../../ui/button.tsx";
import { TripCover } from "../../ui/cover/trip-cover.tsx";
import { inBackground } from "../../ui/deferred.tsx";
import { countdown, tripDates } from "../../ui/trip/trip-words.ts";
import styles from "./leading-trip.module.css";
import { changeCover, type OpenTripDialog, TripBadges, TripMenu, tripFacts, tripTitle } from "./trip-list.tsx";

const TripNeeds = inBackground(async () => (await import("./trip-needs.tsx")).TripNeeds);

/** The trip under way or the next one, large, with what it still needs. */
export function LeadingTrip({ trip, onOpenDialog }: { trip: TripSummary; onOpenDialog: OpenTripDialog }): ReactNode {
  const words = useWords();
  const { t } = words;
  const { slug, cover, region, startDate, endDate = startDate } = trip;
  const today = localDate();
  const isUnderWay = startDate && endDate && startDate <= today && today <= endDate;
  return (
    <article className={styles.lead}>
      <div className={styles.cover}>
        <TripCover {...{ slug, cover, region }} credit="link" />
        {trip.role !== "viewer" && (
          <IconButton variant="secondary" icon={Image} label={t("cover.change")} onClick={() => changeCover(slug)} />
        )}
      </div>
      <div className={styles.about}>
        <p className={styles.when}>
          {countdown(words, trip, today) ?? t("home.in-planning")} <TripBadges trip={trip} />
        </p>
        <h2>
          <Link href={plannerUrl(slug)}>{tripTitle(words, trip)}</Link>
        </h2>
        <p className={styles.facts}>{joinWithDots(tripDates(words, trip), tripFacts(words, trip))}</p>
        <section className={styles.needs} aria-label={t("overview.needs")}>
          <TripNeeds key={trip.id} trip={trip} />
        </section>
        <div className={styles.buttons}>
          {isUnderWay && (
            <LinkButton variant="primary" icon={Sun} href={plannerUrl(slug, undefined, "today")}>
              {t("section.today")}
            </LinkButton>
          )}
          <LinkButton variant={isUnderWay ? "secondary" : "primary"} icon={ArrowRight} href={plannerUrl(slug)}>
            {t("home.open-plan")}
          </LinkButton>
          <LinkButton icon={LayoutDashboard} href={plannerUrl(slug, undefined, "overview")}>
            {t("section.overview")}
          </LinkButton>
        </div>
        <TripMenu trip={trip} onOpenDialog={onOpenDialog} />
      </div>
    </article>
  );
}
