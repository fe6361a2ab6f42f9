import { DoorOpen, Ellipsis, History, Inbox, MapPin, Move, Trash2, Wallet } from "lucide-react";
import type { ReactNode } from "react";
import { joinWithDots } from "../../../../messages/formatting.ts";
import { hoursApplyTo } from "../../../../schedule/hours/openings.ts";
import { scheduleDay } from "../../../../schedule/timing/schedule.ts";
import { placeOf } from "../../../../schedule/timing/travel.ts";
import { driveEndOf, isSteered } from "../../../../schedule/today/today.ts";
import { hasTime, isBooked } from "../../../../trip/queries.ts";
import { lookUp } from "../../../../trip/records/references.ts";
import { stayOfStop } from "../../../../trip/stays.ts";
import type { Plan, Stop } from "../../../../trip/trip.ts";
import { readDraft } from "../../../data/drafts/storage.ts";
import { useHolidays } from "../../../data/holiday-data.ts";
import { useOpen } from "../../../data/overlay.ts";
import { useWords } from "../../../data/settings/settings.tsx";
import { useSessionState } from "../../../data/sync/session-context.ts";
import { useOpenedStop } from "../../../ui/map/row-highlight.ts";
import { Menu, MenuItem, MenuSeparator } from "../../../ui/menu.tsx";
import { Directions } from "../../../ui/places/directions.tsx";
import { CreditedPhoto } from "../../../ui/places/fetched-facts.tsx";
import { lookOfStop } from "../../../ui/places/place-icon.tsx";
import { PlacePhoto } from "../../../ui/places/place-photo.tsx";
import { Edits } from "../../../ui/read-only.tsx";
import { Notice } from "../../../ui/status/notice.tsx";
import { hoursOn } from "../../../ui/trip/hours-words.ts";
import { costsText } from "../../../ui/trip/travel-words.ts";
import { useStopActions } from "../../../ui/trip/use-stop-actions.ts";
import { DetailsPanel } from "./details-panel.tsx";
import { AboutPlace, Bookings, Findings, Row } from "./sections.tsx";
import styles from "./stop-details.module.css";
import { StopNotes } from "./stop-notes.tsx";
import { JourneyEnds, WayThere, When } from "./stop-times.tsx";

function MoreActions({ stop, onClose }: { stop: Stop; onClose(): void }): ReactNode {
  const { t } = useWords();
  const open = useOpen();
  const { move, remove } = useStopActions();
  return (
    <Menu iconOnly icon={Ellipsis} label={t("details.more")} className={styles.more}>
      <MenuItem icon={Move} onSelect={() => open({ kind: "move", stop })}>
        {t("keys.move")}
      </MenuItem>
      {stop.dayId !== undefined && (
        <MenuItem icon={Inbox} onSelect={async () => (await move(stop, null)) && onClose()}>
          {t("keys.shelve")}
        </MenuItem>
      )}
      <MenuSeparator />
      <MenuItem danger icon={Trash2} onSelect={() => remove(stop)}>
        {t("planner.stop.delete")}
      </MenuItem>
    </Menu>
  );
}

export function StopDetails({ plan, stop, onClose }: { plan: Plan; stop: Stop; onClose(): void }): ReactNode {
  const words = useWords();
  const { t } = words;
  const { id } = stop;
  const tripId = useSessionState(({ trip }) => trip.id);
  useHolidays();
  useOpenedStop(id);
  const title = stop.title || t("label.untitled");
  const day = plan.days.get(stop.dayId ?? "");
  const timed = day && scheduleDay(plan, day).stops.find((one) => one.stop.id === id);
  const place = placeOf(plan, stop);
  const isJourney = stop.kind === "travel";
  const hasEnds = isJourney && hasTime(stop) && stop.duration > 0 && stop.progress !== "skipped";
  const journey = hasEnds ? timed : undefined;
  const visited = isJourney ? undefined : place;
  const bookings = stayOfStop(plan, stop)?.bookings ?? lookUp(plan.bookings, "stopId", id);
  const to = isSteered(stop) ? driveEndOf(plan, stop) : place;
  const placeName = !journey && place && !title.includes(place.name) && place.name;
  const subtitle = joinWithDots(
    day ? t("details.date", { date: day.date }) : t(`kind.${stop.kind}`),
    isBooked(plan, stop) && t("planner.booked"),
    stop.progress && t(`planner.progress.${stop.progress}`),
  );
  return (
    <DetailsPanel
      title={title}
      subtitle={subtitle}
      icon={<PlacePhoto place={undefined} look={lookOfStop(stop, visited?.category)} />}
      directions={to && <Directions variant="primary" to={to} mode={isSteered(stop) ? stop.mode : timed?.way?.mode} />}
      editor={{ kind: "stop", stop }}
      more={<MoreActions stop={stop} onClose={onClose} />}
      onClose={onClose}
    >
      {readDraft(`${tripId}.stops.${id}`) && (
        <Edits>
          <Notice icon={History}>{t("details.draft")}</Notice>
        </Edits>
      )}
      {visited && <CreditedPhoto place={visited} />}
      {journey && <JourneyEnds plan={plan} timed={journey} />}
      <ul className={styles.rows}>
        {!journey && <When stop={stop} timed={timed} day={day} />}
        {timed && <WayThere plan={plan} timed={timed} />}
        <Row icon={DoorOpen} text={visited && day && hoursApplyTo(stop) && hoursOn(words, visited, day)} />
        <Row icon={MapPin} text={placeName || place?.address} note={placeName && place?.address} />
        <Row icon={Wallet} text={joinWithDots(stop.price, costsText(stop))} />
      </ul>
      <Findings
        about={[{ table: "stops", id }, ...bookings.map((booking) => ({ table: "bookings", id: booking.id }) as const)]}
      />
      <Bookings bookings={bookings} stops={[stop]} title={title} zone={journey ? undefined : timed?.zone} />
      <StopNotes stops={[stop]} />
      <AboutPlace place={visited} />
    </DetailsPanel>
  );
}
