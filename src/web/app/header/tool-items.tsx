import {
  BookUp,
  CalendarRange,
  Download,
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
  Luggage,
  Mail,
  Map as MapIcon,
  NotebookPen,
  RotateCcw,
  Settings,
  TriangleAlert,
  WandSparkles,
} from "lucide-react";
import { type ReactNode, useState } from "react";
import { journeyPath } from "../../../pages/paths.ts";
import { findingsOf } from "../../../schedule/findings/findings.ts";
import { openQuestionsOf } from "../../../trip/edits/open-questions.ts";
import { showInbox } from "../../data/inbox-url.ts";
import { isForViewers, type Openable, useOpen } from "../../data/overlay.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { useSession, useSessionState } from "../../data/sync/session-context.ts";
import { useTraveller } from "../../data/traveller.ts";
import { AccountItems } from "../../features/accounts/account-panels.tsx";
import { MenuItem, MenuSeparator, Submenu, SubmenuItem } from "../../ui/menu.tsx";
import { Edits, useReadOnly } from "../../ui/read-only.tsx";
import { SettingsChoices } from "../../ui/settings-menu.tsx";
import { Badge } from "../../ui/status/badge.tsx";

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

function TripItems(): ReactNode {
  const { t } = useWords();
  const hasFolder = useSessionState(({ trip }) => trip.log.files.size > 0);
  return (
    <>
      <ToolItem what={{ kind: "trip" }} icon={NotebookPen} label={t("header.details")} />
      <ToolItem what={{ kind: "dates" }} icon={CalendarRange} label={t("header.dates")} />
      <ToolItem what={{ kind: "zone" }} icon={Globe} label={t("planner.zone.set")} />
      <ToolItem what={{ kind: "plan-days" }} icon={WandSparkles} label={t("pool.plan-days")} />
      <ToolItem what={{ kind: "map" }} icon={MapIcon} label={t("pool.map")} />
      <ToolItem what={{ kind: "review" }} icon={GitCompareArrows} label={t("planner.review")} />
      {hasFolder && <ToolItem what={{ kind: "research" }} icon={FolderSearch} label={t("header.research")} />}
      <ToolItem what={{ kind: "reset" }} icon={RotateCcw} label={t("header.reset")} danger />
    </>
  );
}

function SettingsItems(): ReactNode {
  const { t } = useWords();
  return (
    <>
      <AccountItems />
      <ToolItem what={{ kind: "shortcuts" }} icon={Keyboard} label={t("day.shortcuts")} />
      <MenuSeparator />
      <SettingsChoices />
    </>
  );
}

const SUBMENUS = { trip: TripItems, app: SettingsItems };

/** The entries of More tools, at most 12. To add a tool, add an item here and a component in overlays.tsx. */
export function ToolItems(): ReactNode {
  const { t } = useWords();
  const traveller = useTraveller();
  const findings = useSessionState(({ trip }) => findingsOf(trip.plan, traveller).length);
  const doubts = useSessionState(({ trip }) => openQuestionsOf(trip.plan).length);
  const hasPage = useSessionState((state) => state.hasPage);
  const { slug } = useSession();
  const [submenu, setSubmenu] = useState<keyof typeof SUBMENUS>();
  const openPage = (): void => void window.open(`/${journeyPath(slug)}`, "_blank", "noopener");
  if (submenu) {
    const Items = SUBMENUS[submenu];
    return (
      <Submenu back={t("header.all-tools")} onBack={() => setSubmenu(undefined)}>
        <Items />
      </Submenu>
    );
  }
  return (
    <>
      <ToolItem
        what={{ kind: "findings" }}
        icon={TriangleAlert}
        label={t("planner.needs-look")}
        hint={t("header.findings-hint")}
        count={findings}
      />
      <ToolItem
        what={{ kind: "to-confirm" }}
        icon={ListChecks}
        label={t("header.to-confirm")}
        hint={t("header.to-confirm-hint")}
        count={doubts}
      />
      <Edits>
        <MenuItem icon={Mail} hint={t("header.inbox-hint")} onSelect={() => showInbox("")}>
          {t("inbox.title")}
        </MenuItem>
      </Edits>
      <ToolItem what={{ kind: "history" }} icon={History} label={t("header.history")} />
      <ToolItem what={{ kind: "matrix" }} icon={Grid3x3} label={t("header.matrix")} />
      <MenuSeparator />
      <ToolItem what={{ kind: "import" }} icon={FileUp} label={t("header.import")} hint={t("header.import-hint")} />
      <ToolItem what={{ kind: "export" }} icon={Download} label={t("header.take-along")} />
      <ToolItem what={{ kind: "publish" }} icon={BookUp} label={t("header.publish")} />
      {hasPage && (
        <MenuItem icon={ExternalLink} onSelect={openPage}>
          {t("header.journey")}
        </MenuItem>
      )}
      <MenuSeparator />
      <SubmenuItem icon={Luggage} hint={t("header.group.trip-hint")} onOpen={() => setSubmenu("trip")}>
        {t("header.group.trip")}
      </SubmenuItem>
      <SubmenuItem icon={Settings} hint={t("header.group.app-hint")} onOpen={() => setSubmenu("app")}>
        {t("header.group.app")}
      </SubmenuItem>
    </>
  );
}
