import { BedDouble, CalendarPlus, CircleCheck, Mail, Ticket, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { joinWithDots } from "../../../messages/formatting.ts";
import { findingMessage } from "../../../schedule/findings/finding.ts";
import { needsOf } from "../../../schedule/needs.ts";
import type { Day, Plan } from "../../../trip/trip.ts";
import { api } from "../../data/api/client.ts";
import { useFetched } from "../../data/api/use-fetched.ts";
import type { Overlay } from "../../data/overlay.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { useTraveller } from "../../data/traveller.ts";
import { localDate } from "../../data/trip-dates.ts";
import { type LinkRow, LinkRows } from "./link-rows.tsx";

const INBOX_POLL_MS = 5000;
const MOST_DATES = 3;

/** What a trip still needs, a row for each kind. A row opens the fix for its first case, or for a viewer only its day. */
export function NeedList({ slug, plan, readOnly }: { slug: string; plan: Plan; readOnly: boolean }): ReactNode {
  const words = useWords();
  const { t } = words;
  const { nights, journeys, findings, emptyDays } = needsOf(plan, localDate(), useTraveller());
  const inbox = useFetched(readOnly ? undefined : slug, () => api.inbox(slug), { refreshInterval: INBOX_POLL_MS });
  const proposals = inbox.value?.proposals.filter(({ state }) => state === "waiting") ?? [];
  const fix = (overlay: Overlay): Overlay | undefined => (readOnly ? undefined : overlay);
  const dates = (days: Day[]): string =>
    joinWithDots(...days.slice(0, MOST_DATES).map(({ date }) => words.day(date)), days.length > MOST_DATES && "…");
  const [[night], [journey], [finding], [emptyDay], [proposal]] = [nights, journeys, findings, emptyDays, proposals];
  const needs: (LinkRow | false | undefined)[] = [
    plan.days.size === 0 && {
      key: "dates",
      picture: <CalendarPlus />,
      title: t("planner.dates.choose"),
      detail: t("overview.no-days"),
      to: { overlay: fix({ kind: "dates" }) },
    },
    finding && {
      key: "findings",
      picture: <TriangleAlert />,
      tone: finding.severity === "error" ? "bad" : "warn",
      title: t("overview.findings", { count: findings.length }),
      detail: words.say(findingMessage(finding)),
      to: { dayId: finding.dayId, overlay: findings.length > 1 ? { kind: "findings" } : fix({ kind: "fix", finding }) },
    },
    night && {
      key: "nights",
      picture: <BedDouble />,
      tone: "warn",
      title: t("overview.open-nights", { count: nights.length }),
      detail: dates(nights),
      to: { dayId: night.id, overlay: fix({ kind: "stay", day: night }) },
    },
    journey && {
      key: "journeys",
      picture: <Ticket />,
      tone: "warn",
      title: t("overview.unbooked", { count: journeys.length }),
      detail: joinWithDots(words.day(journey.day.date), journey.stop.title),
      to: { dayId: journey.day.id, overlay: fix({ kind: "stop", stop: journey.stop }) },
    },
    emptyDay && {
      key: "days",
      picture: <CalendarPlus />,
      title: t("overview.empty-days", { count: emptyDays.length }),
      detail: dates(emptyDays),
      to: { dayId: emptyDay.id },
    },
    proposal && {
      key: "proposals",
      picture: <Mail />,
      title: t("overview.proposals", { count: proposals.length }),
      detail: t("overview.proposals-hint"),
      to: { inbox: proposals.length === 1 ? proposal.id : "" },
    },
  ];
  const rows = needs.filter((row) => !!row);
  const ready: LinkRow = {
    key: "ready",
    picture: <CircleCheck />,
    tone: "good",
    title: t("overview.ready"),
    detail: t("overview.ready-hint"),
    to: { view: "prepare" },
  };
  return <LinkRows slug={slug} rows={rows.length > 0 ? rows : [ready]} />;
}
