import { BedDouble, CalendarPlus, Check, Compass, Ellipsis, Mail, Ticket, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { joinWithDots } from "../../../messages/formatting.ts";
import { findingMessage } from "../../../schedule/findings/finding.ts";
import { journeysOf, needsOf } from "../../../schedule/needs.ts";
import { daysOf } from "../../../trip/queries.ts";
import { staysOf } from "../../../trip/stays.ts";
import type { Day, Plan } from "../../../trip/trip.ts";
import { api } from "../../data/api/client.ts";
import { useFetched } from "../../data/api/use-fetched.ts";
import type { Overlay } from "../../data/overlay.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { useTraveller } from "../../data/traveller.ts";
import { localDate } from "../../data/trip-dates.ts";
import { type LinkRow, LinkRows } from "./link-rows.tsx";
import type { PlanTarget } from "./plan-link.tsx";

const INBOX_POLL_MS = 5000;
/** Finished checks fill the list up to this many rows. */
const USUAL_ROWS = 4;

interface Props {
  slug: string;
  plan: Plan;
  readOnly: boolean;
  /** Never shows more than the usual rows. The last then leads to the overview. */
  isShort?: boolean;
}

/** What a trip still needs, a row for each kind. A row opens the fix for its first case, or for a viewer only its day. */
export function NeedList({ slug, plan, readOnly, isShort }: Props): ReactNode {
  const words = useWords();
  const { t } = words;
  const { nights, stays, journeys, findings, emptyDays } = needsOf(plan, localDate(), useTraveller());
  const inbox = useFetched(readOnly ? undefined : slug, () => api.inbox(slug), { refreshInterval: INBOX_POLL_MS });
  const proposals = inbox.value?.proposals.filter(({ state }) => state === "waiting") ?? [];
  const fix = (overlay: Overlay): Overlay | undefined => (readOnly ? undefined : overlay);
  const dates = ([first, ...others]: Day[]): string =>
    first ? t(others.length > 0 ? "overview.first-on" : "overview.on", { day: words.day(first.date) }) : "";
  const [stay] = stays;
  const stayDay = stay && daysOf(plan).find(({ date }) => date >= stay.checkIn);
  const planned = new Set([...plan.stops.values()].map(({ placeId }) => placeId));
  const hasPlacesToPlan = [...plan.places.values()].some(({ id, kind }) => kind === "activity" && !planned.has(id));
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
    stayDay && {
      key: "stays",
      picture: <BedDouble />,
      tone: "warn",
      title: t("overview.unbooked-stays", { count: stays.length }),
      detail: joinWithDots(words.day(stay.checkIn), stay.name),
      to: { dayId: stayDay.id, overlay: fix({ kind: "stay", day: stayDay }) },
    },
    emptyDay && {
      key: "days",
      picture: <CalendarPlus />,
      title: t("overview.empty-days", { count: emptyDays.length }),
      detail: dates(emptyDays),
      to: { dayId: emptyDay.id, overlay: hasPlacesToPlan ? fix({ kind: "plan-days" }) : undefined },
    },
    plan.places.size + plan.stops.size === 0 && {
      key: "places",
      picture: <Compass />,
      title: t("overview.no-places"),
      detail: t("overview.no-places-hint"),
      to: { overlay: fix({ kind: "explore" }) },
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
  if (isShort && rows.length > USUAL_ROWS) {
    const rest = rows.splice(USUAL_ROWS - 1);
    rows.push({
      key: "more",
      picture: <Ellipsis />,
      title: t("overview.more-needs", { total: rest.length }),
      detail: joinWithDots(...rest.map(({ title }) => title)),
      to: { view: "overview" },
    });
  }
  const done = (title: string, to: PlanTarget): LinkRow => ({
    key: title,
    picture: <Check />,
    tone: "good",
    title,
    to,
  });
  const finished = [
    !night && staysOf(plan).length > 0 && done(t("overview.has-stays"), { view: "board" }),
    !journey &&
      journeysOf(plan).some(({ booked }) => booked) &&
      done(t("overview.has-tickets"), { overlay: { kind: "bookings" } }),
    !emptyDay && plan.days.size > 0 && done(t("overview.has-days"), { view: "board" }),
    !finding && plan.stops.size > 0 && done(t("overview.no-findings"), { overlay: { kind: "findings" } }),
  ].filter((row) => !!row);
  return <LinkRows slug={slug} rows={[...rows, ...finished].slice(0, Math.max(rows.length, USUAL_ROWS))} />;
}
