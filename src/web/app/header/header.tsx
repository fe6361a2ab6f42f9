import {
  Check,
  ChevronLeft,
  CloudOff,
  CloudUpload,
  Eye,
  GitCompareArrows,
  Redo2,
  Sparkles,
  Ticket,
  TriangleAlert,
  Undo2,
  Users,
} from "lucide-react";
import { memo, type ReactNode } from "react";
import { scheduleOf } from "../../../schedule/timing/schedule.ts";
import { infoOf } from "../../../trip/queries.ts";
import { useOpen } from "../../data/overlay.ts";
import { HOME_URL } from "../../data/routes.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { useSessionState } from "../../data/sync/session-context.ts";
import { BoardButton } from "../../features/planner/board/board-button.tsx";
import { RepublishButton } from "../../features/publish/republish-button.tsx";
import { Button, IconButton, LinkButton } from "../../ui/button.tsx";
import { inBackground } from "../../ui/deferred.tsx";
import { Edits } from "../../ui/read-only.tsx";
import { Badge } from "../../ui/status/badge.tsx";
import { useEdit } from "../../ui/trip/use-edit.ts";
import styles from "./header.module.css";
import { MoreTools } from "./more-tools.tsx";
import { SectionTabs } from "./section-nav.tsx";
import { TripTitle } from "./trip-title.tsx";

const ICONS = {
  viewing: Eye,
  saved: Check,
  saving: CloudUpload,
  offline: CloudOff,
  failed: TriangleAlert,
  parked: TriangleAlert,
};

function SaveStatus(): ReactNode {
  const { t } = useWords();
  const status = useSessionState(({ save, parked, readOnly }) => {
    if (save !== "saved") return save;
    if (parked.some((one) => !one.fromOtherTab)) return "parked";
    return readOnly ? "viewing" : save;
  });
  const Icon = ICONS[status];
  return (
    <p role="status" className={styles.status} data-status={status}>
      <Icon />
      <span>{t(`planner.save.${status}`)}</span>
    </p>
  );
}

const InboxButton = inBackground(async () => (await import("../../features/inbox/inbox-button.tsx")).InboxButton);

export const Header = memo(function Header(): ReactNode {
  const { t, span } = useWords();
  const open = useOpen();
  const { undo, redo } = useEdit();
  const info = useSessionState(({ trip }) => infoOf(trip.plan));
  const first = useSessionState(({ trip }) => scheduleOf(trip.plan)[0]?.day.date);
  const last = useSessionState(({ trip }) => scheduleOf(trip.plan).at(-1)?.day.date);
  const canUndo = useSessionState((state) => state.canUndo);
  const canRedo = useSessionState((state) => state.canRedo);
  return (
    <header className={styles.header}>
      <LinkButton href={HOME_URL} variant="quiet" icon={ChevronLeft} aria-label={t("planner.all-trips")} />
      <div className={styles.trip}>
        <TripTitle info={info} />
        {info.example && (
          <p className={styles.sample} title={t("header.sample-hint")}>
            <Badge tone="warn">{t("header.sample")}</Badge>
          </p>
        )}
        {first && last && <p className={styles.dates}>{span(first, last)}</p>}
      </div>
      <SectionTabs />
      <SaveStatus />
      <Edits>
        <RepublishButton />
        <InboxButton />
      </Edits>
      <div className={styles.frequent}>
        <IconButton edits icon={Undo2} label={t("edit.undo")} disabled={!canUndo} onClick={() => undo()} />
        <IconButton edits icon={Redo2} label={t("edit.redo")} disabled={!canRedo} onClick={redo} />
        <BoardButton />
        <IconButton
          edits
          icon={GitCompareArrows}
          label={t("planner.review")}
          onClick={() => open({ kind: "review" })}
        />
      </div>
      <Button
        variant="quiet"
        className={styles.ifRoom}
        title={t("header.bookings")}
        icon={Ticket}
        onClick={() => open({ kind: "bookings" })}
      >
        {t("header.bookings")}
      </Button>
      <Button
        variant="quiet"
        className={styles.ifRoom}
        title={t("header.share")}
        icon={Users}
        onClick={() => open({ kind: "share" })}
      >
        {t("header.share")}
      </Button>
      <Button
        edits
        variant="primary"
        className={styles.ask}
        icon={Sparkles}
        aria-label={t("planner.ask")}
        onClick={() => open({ kind: "assistant" })}
      >
        <span>{t("planner.dock.ask")}</span>
        <span>{t("planner.ask")}</span>
      </Button>
      <MoreTools />
    </header>
  );
});
