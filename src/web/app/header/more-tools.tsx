import {
  BookUp,
  CalendarRange,
  Download,
  Ellipsis,
  ExternalLink,
  FileUp,
  FolderSearch,
  GitCompareArrows,
  Globe,
  Grid3x3,
  History,
  Keyboard,
  ListChecks,
  type LucideIcon,
  Mail,
  Map as MapIcon,
  NotebookPen,
  RotateCcw,
  Ticket,
  TriangleAlert,
  Users,
  WandSparkles,
} from "lucide-react";
import type { ReactNode } from "react";
import { journeyPath } from "../../../pages/paths.ts";
import { findingsOf } from "../../../schedule/findings/findings.ts";
import { openQuestionsOf } from "../../../trip/edits/open-questions.ts";
import { showInbox } from "../../data/inbox-url.ts";
import { isForViewers, type Openable, useOpen } from "../../data/overlay.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { useSession, useSessionState } from "../../data/sync/session-context.ts";
import { useTraveller } from "../../data/traveller.ts";
import { AccountItems } from "../../features/accounts/account-panels.tsx";
import { Menu, MenuGroup, MenuItem } from "../../ui/menu.tsx";
import { Edits, useReadOnly } from "../../ui/read-only.tsx";
import { SettingsChoices } from "../../ui/settings-menu.tsx";
import { Badge } from "../../ui/status/badge.tsx";
import styles from "./header.module.css";

interface ToolItemProps {
  what: Openable;
  icon: LucideIcon;
  label: string;
  hint?: string;
  /** Shown as a badge when above zero. */
  count?: number;
  danger?: boolean;
}

function ToolItem({ what, label, count = 0, ...look }: ToolItemProps): ReactNode {
  const open = useOpen();
  if (useReadOnly() && !isForViewers(what)) return null;
  return (
    <MenuItem {...look} onSelect={() => open(what)}>
      {label} {count > 0 && <Badge tone="warn">{count}</Badge>}
    </MenuItem>
  );
}

/** The menu of less frequent actions. To add a tool, add an item here and a component in overlays.tsx. */
export function MoreTools(): ReactNode {
  const { t } = useWords();
  const traveller = useTraveller();
  const findings = useSessionState(({ trip }) => findingsOf(trip.plan, traveller).length);
  const doubts = useSessionState(({ trip }) => openQuestionsOf(trip.plan).length);
  const hasFolder = useSessionState(({ trip }) => trip.log.files.size > 0);
  const hasPage = useSessionState((state) => state.hasPage);
  const { slug } = useSession();
  const openPage = (): void => void window.open(`/${journeyPath(slug)}`, "_blank", "noopener");
  return (
    <Menu label={t("planner.more")} icon={Ellipsis} className={styles.more}>
      <MenuGroup label={t("header.group.look")}>
        <ToolItem what={{ kind: "findings" }} icon={TriangleAlert} label={t("planner.needs-look")} count={findings} />
        <ToolItem what={{ kind: "to-confirm" }} icon={ListChecks} label={t("header.to-confirm")} count={doubts} />
        <Edits>
          <MenuItem icon={Mail} onSelect={() => showInbox("")}>
            {t("inbox.title")}
          </MenuItem>
        </Edits>
        <ToolItem what={{ kind: "bookings" }} icon={Ticket} label={t("header.bookings")} />
        <ToolItem what={{ kind: "map" }} icon={MapIcon} label={t("pool.map")} />
        <ToolItem what={{ kind: "matrix" }} icon={Grid3x3} label={t("header.matrix")} />
        {hasFolder && <ToolItem what={{ kind: "research" }} icon={FolderSearch} label={t("header.research")} />}
        <ToolItem what={{ kind: "history" }} icon={History} label={t("header.history")} />
      </MenuGroup>
      <MenuGroup label={t("header.group.trip")}>
        <ToolItem what={{ kind: "plan-days" }} icon={WandSparkles} label={t("pool.plan-days")} />
        <ToolItem what={{ kind: "trip" }} icon={NotebookPen} label={t("header.details")} />
        <ToolItem what={{ kind: "dates" }} icon={CalendarRange} label={t("header.dates")} />
        <ToolItem what={{ kind: "zone" }} icon={Globe} label={t("planner.zone.set")} />
        <ToolItem what={{ kind: "share" }} icon={Users} label={t("header.share")} />
        <ToolItem what={{ kind: "publish" }} icon={BookUp} label={t("header.publish")} />
        {hasPage && (
          <MenuItem icon={ExternalLink} onSelect={openPage}>
            {t("header.journey")}
          </MenuItem>
        )}
        <ToolItem what={{ kind: "reset" }} icon={RotateCcw} label={t("header.reset")} danger />
      </MenuGroup>
      <MenuGroup label={t("header.group.files")}>
        <ToolItem what={{ kind: "review" }} icon={GitCompareArrows} label={t("planner.review")} />
        <ToolItem what={{ kind: "import" }} icon={FileUp} label={t("header.import")} hint={t("header.import-hint")} />
        <ToolItem what={{ kind: "export" }} icon={Download} label={t("header.take-along")} />
      </MenuGroup>
      <MenuGroup label={t("header.group.app")}>
        <AccountItems />
        <SettingsChoices />
        <ToolItem what={{ kind: "shortcuts" }} icon={Keyboard} label={t("day.shortcuts")} />
      </MenuGroup>
    </Menu>
  );
}
