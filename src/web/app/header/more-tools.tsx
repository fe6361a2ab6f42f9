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
} from "lucide-react";
import type { ReactNode } from "react";
import { journeyPath } from "../../../pages/paths.ts";
import { findingsOf } from "../../../schedule/findings/findings.ts";
import { doubtsOf } from "../../../trip/edits/doubts.ts";
import { isForViewers, type Openable, useOpen } from "../../data/overlay.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { useSession, useSessionState } from "../../data/sync/session-context.ts";
import { useTraveller } from "../../data/traveller.ts";
import { AccountItems } from "../../features/accounts/account-items.tsx";
import { showInbox } from "../../features/inbox/inbox-url.ts";
import { Badge } from "../../ui/badge.tsx";
import { Menu, MenuGroup, MenuItem } from "../../ui/menu.tsx";
import { Edits, useReadOnly } from "../../ui/read-only.tsx";
import { SettingsChoices } from "../../ui/settings-menu.tsx";
import styles from "./header.module.css";

interface OpensProps {
  what: Openable;
  icon: LucideIcon;
  label: string;
  hint?: string;
  /** How many things wait there. */
  count?: number;
  danger?: boolean;
}

function Opens({ what, label, count = 0, ...look }: OpensProps): ReactNode {
  const open = useOpen();
  if (useReadOnly() && !isForViewers(what)) return null;
  return (
    <MenuItem {...look} onSelect={() => open(what)}>
      {label} {count > 0 && <Badge tone="warn">{count}</Badge>}
    </MenuItem>
  );
}

/** All that is wanted less often than the header's buttons. A new tool is one line in its group. */
export function MoreTools(): ReactNode {
  const { t } = useWords();
  const traveller = useTraveller();
  const findings = useSessionState(({ trip }) => findingsOf(trip.plan, traveller).length);
  const doubts = useSessionState(({ trip }) => doubtsOf(trip.plan).length);
  const hasFolder = useSessionState(({ trip }) => trip.log.files.size > 0);
  const hasPage = useSessionState((state) => state.hasPage);
  const { slug } = useSession();
  const openPage = (): void => void window.open(`/${journeyPath(slug)}`, "_blank", "noopener");
  return (
    <Menu label={t("planner.more")} icon={Ellipsis} className={styles.more}>
      <MenuGroup label={t("header.group.look")}>
        <Opens what={{ kind: "findings" }} icon={TriangleAlert} label={t("planner.needs-look")} count={findings} />
        <Opens what={{ kind: "to-confirm" }} icon={ListChecks} label={t("header.to-confirm")} count={doubts} />
        <Edits>
          <MenuItem icon={Mail} onSelect={() => showInbox("")}>
            {t("inbox.title")}
          </MenuItem>
        </Edits>
        <Opens what={{ kind: "bookings" }} icon={Ticket} label={t("header.bookings")} />
        <Opens what={{ kind: "map" }} icon={MapIcon} label={t("pool.map")} />
        <Opens what={{ kind: "matrix" }} icon={Grid3x3} label={t("header.matrix")} />
        {hasFolder && <Opens what={{ kind: "research" }} icon={FolderSearch} label={t("header.research")} />}
        <Opens what={{ kind: "history" }} icon={History} label={t("header.history")} />
      </MenuGroup>
      <MenuGroup label={t("header.group.trip")}>
        <Opens what={{ kind: "trip" }} icon={NotebookPen} label={t("header.details")} />
        <Opens what={{ kind: "dates" }} icon={CalendarRange} label={t("header.dates")} />
        <Opens what={{ kind: "zone" }} icon={Globe} label={t("planner.zone.set")} />
        <Opens what={{ kind: "share" }} icon={Users} label={t("header.share")} />
        <Opens what={{ kind: "publish" }} icon={BookUp} label={t("header.publish")} />
        {hasPage && (
          <MenuItem icon={ExternalLink} onSelect={openPage}>
            {t("header.journey")}
          </MenuItem>
        )}
        <Opens what={{ kind: "reset" }} icon={RotateCcw} label={t("header.reset")} danger />
      </MenuGroup>
      <MenuGroup label={t("header.group.files")}>
        <Opens what={{ kind: "review" }} icon={GitCompareArrows} label={t("planner.review")} />
        <Opens what={{ kind: "import" }} icon={FileUp} label={t("header.import")} hint={t("header.import-hint")} />
        <Opens what={{ kind: "take-along" }} icon={Download} label={t("header.take-along")} />
      </MenuGroup>
      <MenuGroup label={t("header.group.app")}>
        <AccountItems />
        <SettingsChoices />
        <Opens what={{ kind: "shortcuts" }} icon={Keyboard} label={t("day.shortcuts")} />
      </MenuGroup>
    </Menu>
  );
}
