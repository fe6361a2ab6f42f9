import { CopyPlus, Download, Ellipsis, Image, Pencil, Trash2, TriangleAlert, Undo2, Users } from "lucide-react";
import type { ReactNode } from "react";
import type { TripSummary } from "../../../api/wire.ts";
import { joinWithDots } from "../../../messages/formatting.ts";
import type { Words } from "../../../messages/words.ts";
import { api, type ExportFormat } from "../../data/api/client.ts";
import { describeError, problemsOf } from "../../data/api/errors.ts";
import { requestedOverlay } from "../../data/overlay.ts";
import { Link, navigate } from "../../data/router.tsx";
import { plannerUrl } from "../../data/routes.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { accentStyle } from "../../ui/accent.ts";
import { Button } from "../../ui/button.tsx";
import { TripCover } from "../../ui/cover/trip-cover.tsx";
import { download } from "../../ui/files/download.ts";
import { Menu, MenuItem, MenuSeparator } from "../../ui/menu.tsx";
import { Badge } from "../../ui/status/badge.tsx";
import { showToast } from "../../ui/status/toast.tsx";
import { tripDates } from "../../ui/trip/trip-words.ts";
import type { TripDialogKind } from "./trip-dialogs.tsx";
import styles from "./trip-list.module.css";

const FORMATS = ["wendbook", "tpnote", "travelpages"] as const;

export type OpenTripDialog = (kind: TripDialogKind, trip: TripSummary) => void;

export function tripTitle({ t }: Words, { title }: TripSummary): string {
  return title.trim() ? title : t("label.untitled");
}

export function tripFacts({ t }: Words, { region, dayCount, stopCount }: TripSummary): string {
  return joinWithDots(
    region,
    dayCount > 0 && t("count.days", { count: dayCount }),
    stopCount > 0 ? t("count.stops", { count: stopCount }) : t("home.unplanned"),
  );
}

/** Goes to the trip's overview, with the choice of covers open. */
export function changeCover(slug: string): void {
  navigate(plannerUrl(slug, undefined, "overview"));
  requestedOverlay.set({ kind: "cover", slug });
}

export function TripBadges({ trip }: { trip: TripSummary }): ReactNode {
  const { t } = useWords();
  return (
    <>
      {trip.example && <Badge>{t("home.sample-label")}</Badge>}{" "}
      {trip.damaged && (
        <Badge tone="bad" icon={TriangleAlert}>
          {t("repair.badge")}
        </Badge>
      )}{" "}
      {trip.role && <Badge icon={Users}>{t(`share.as.${trip.role}`)}</Badge>}
    </>
  );
}

export function TripMenu({ trip, onOpenDialog }: { trip: TripSummary; onOpenDialog: OpenTripDialog }): ReactNode {
  const words = useWords();
  const { t } = words;
  const save = (format: ExportFormat): Promise<unknown> =>
    api.exportTrip(trip.slug, format).then(download, (error) => {
      const cause = problemsOf(words, error)[0]?.message ?? "";
      showToast({ text: `${describeError(words, error)} ${cause}`, tone: "bad" });
    });
  return (
    <Menu label={t("home.actions", { title: trip.title })} icon={Ellipsis} iconOnly className={styles.menu}>
      {trip.role !== "viewer" && (
        <MenuItem icon={Pencil} onSelect={() => onOpenDialog("rename", trip)}>
          {t("home.rename")}
        </MenuItem>
      )}
      {trip.role !== "viewer" && !trip.damaged && (
        <MenuItem icon={Image} onSelect={() => changeCover(trip.slug)}>
          {t("cover.change")}
        </MenuItem>
      )}
      <MenuItem icon={CopyPlus} onSelect={() => onOpenDialog("duplicate", trip)}>
        {t("home.duplicate")}
      </MenuItem>
      <MenuSeparator />
      {FORMATS.map((format) => (
        <MenuItem key={format} icon={Download} hint={t(`home.download-${format}-hint`)} onSelect={() => save(format)}>
          {t(`home.download-${format}`)}
        </MenuItem>
      ))}
      {(trip.role ?? "owner") === "owner" && (
        <>
          <MenuSeparator />
          <MenuItem icon={Trash2} danger onSelect={() => onOpenDialog("delete", trip)}>
            {t("home.delete")}
          </MenuItem>
        </>
      )}
    </Menu>
  );
}

function TripCard({ trip, onOpenDialog }: { trip: TripSummary; onOpenDialog: OpenTripDialog }): ReactNode {
  const words = useWords();
  const { slug, cover, region } = trip;
  const phases = trip.phases.filter(({ dayCount }) => dayCount > 0).map((phase, key) => ({ ...phase, key }));
  return (
    <li className={styles.card}>
      <TripCover {...{ slug, cover, region }} credit="text" className={styles.cover} />
      <div className={styles.about}>
        <p className={styles.dates}>
          {tripDates(words, trip)} <TripBadges trip={trip} />
        </p>
        <h2>
          <Link href={plannerUrl(slug)}>{tripTitle(words, trip)}</Link>
        </h2>
        <p className={styles.facts}>{tripFacts(words, trip)}</p>
        <div className={styles.phases}>
          <p>
            {phases.map(({ key, label, color }) => (
              <span key={key} style={accentStyle(color)}>
                {label}{" "}
              </span>
            ))}
          </p>
          <div>
            {phases.map(({ key, color, dayCount }) => (
              <span key={key} style={{ ...accentStyle(color), flexGrow: dayCount }} />
            ))}
          </div>
        </div>
        <TripMenu trip={trip} onOpenDialog={onOpenDialog} />
      </div>
    </li>
  );
}

export function TripCards({ trips, onOpenDialog }: { trips: TripSummary[]; onOpenDialog: OpenTripDialog }): ReactNode {
  return (
    <ul className={styles.cards}>
      {trips.map((trip) => (
        <TripCard key={trip.id} trip={trip} onOpenDialog={onOpenDialog} />
      ))}
    </ul>
  );
}

export function Bin(props: {
  trips: TripSummary[];
  onOpenDialog: OpenTripDialog;
  onRecover(trip: TripSummary): void;
}): ReactNode {
  const { trips, onOpenDialog, onRecover } = props;
  const words = useWords();
  const { t } = words;
  return (
    <details className={styles.bin}>
      <summary>{t("home.bin", { count: trips.length })}</summary>
      <ul>
        {trips.map((trip) => (
          <li key={trip.id}>
            <p>
              <strong>{trip.title}</strong> {tripDates(words, trip)}
            </p>
            <Button icon={Undo2} onClick={() => onRecover(trip)}>
              {t("home.recover")}
            </Button>
            <Button variant="quiet" className={styles.purge} onClick={() => onOpenDialog("purge", trip)}>
              {t("home.purge")}
            </Button>
          </li>
        ))}
      </ul>
    </details>
  );
}
