// The handbook: instructions for a chat assistant's project, written in the user's voice and language.

import { bookingsOf } from "../schedule/commitments.ts";
import { agentView } from "../trip/privacy/agent-view.ts";
import { withoutSecrets } from "../trip/privacy/masking.ts";
import { daysOf, infoOf, isBooked, phasesOf, stopsOf } from "../trip/queries.ts";
import type { Profile } from "../trip/records/profile.ts";
import { ONLY, type Plan, type Trip } from "../trip/trip.ts";
import { joinWithDots } from "./formatting.ts";
import type { Words } from "./words.ts";

export interface Fact {
  label: string;
  values: string[];
}

const METHOD = ["first", "shape", "options", "wording", "honest", "dates", "times"] as const;
const HANDING_OVER = ["talk", "handoff", "changes", "new"] as const;

/** A list of one fact, or an empty list if it has no values. */
function fact(label: string, ...given: (string | false | undefined)[]): Fact[] {
  const values = given.filter((value): value is string => typeof value === "string" && value.trim() !== "");
  return values.length > 0 ? [{ label, values }] : [];
}

export function briefFacts({ t }: Words, plan: Plan): Fact[] {
  const {
    thesis,
    influences = [],
    constraints = [],
    openDecisions = [],
    ...brief
  } = plan.brief.get(ONLY) ?? { id: ONLY };
  const sources = influences.map(({ source, lens }) =>
    source && lens ? t("brief.through", { source, lens }) : source || lens,
  );
  return [
    ...fact(t("brief.thesis"), thesis),
    ...fact(t("brief.influences"), ...sources),
    ...fact(t("brief.constraints"), ...constraints),
    ...fact(t("brief.openDecisions"), ...openDecisions),
    ...fact(t("brief.document"), brief.document),
    ...fact(t("brief.version"), brief.documentVersion),
  ];
}

export function profileFacts({ t }: Words, profile: Profile): Fact[] {
  return [
    ...fact(t("profile.about"), profile.about),
    ...fact(t("profile.interests"), ...(profile.interests ?? [])),
    ...fact(t("profile.pace"), profile.pace),
    ...fact(t("profile.first-night"), profile.slowFirstNight && t("profile.first-night-rule")),
    ...fact(t("profile.language"), profile.language),
    ...fact(t("profile.tone"), profile.tone),
  ];
}

function tripFacts({ t, span, day: shortDay }: Words, plan: Plan, slug: string): Fact[] {
  const days = daysOf(plan);
  const first = days[0];
  const last = days.at(-1);
  const stops = days.flatMap((day) =>
    stopsOf(plan, day.id).flatMap((stop) => (isBooked(plan, stop) ? { day, title: stop.title } : [])),
  );
  const others = bookingsOf(plan).filter(({ stop, day }) => !(stop && day));
  const booked = [...stops, ...others].map(({ day, title }) => (day ? `${shortDay(day.date)} · ${title}` : title));
  return [
    ...fact(t("handbook.where"), joinWithDots(infoOf(plan).region, ...phasesOf(plan).map(({ label }) => label))),
    ...fact(t("handbook.when"), first && last && span(first.date, last.date)),
    ...fact(t("handbook.slug"), slug),
    ...fact(t("handbook.booked"), ...new Set(booked)),
  ];
}

/** Further lines are indented, so that a person's own headings and lists stay inside their item. */
const item = (text: string): string => `- ${text.replace(/\r\n?|\n/g, "\n  ")}`;

function listed(facts: Fact[]): string {
  const itemOf = ({ label, values }: Fact): string =>
    item(values.length === 1 ? `**${label}**: ${values[0]}` : [`**${label}**`, ...values.map(item)].join("\n"));
  return facts.map(itemOf).join("\n");
}

interface HandbookSources {
  trip: Trip;
  slug: string;
  profile: Profile;
  /** The guide to writing a new trip, which ends the handbook unchanged. */
  guide: string;
}

/** The handbook as Markdown. It includes only the trip data that agents may see. */
export function handbookOf(words: Words, { trip, slug, profile, guide }: HandbookSources): string {
  const { t } = words;
  const { plan } = agentView(trip);
  const masked = withoutSecrets([trip.plan, trip.published], profile);
  const me = profileFacts(words, { ...masked, language: masked.language?.trim() || t("profile.language-example") });
  return [
    `# ${t("handbook.heading", { title: infoOf(plan).title.replace(/\s+/g, " ") })}`,
    t("handbook.opening"),
    `## ${t("handbook.trip")}`,
    listed([...tripFacts(words, plan, slug), ...briefFacts(words, plan)]),
    `## ${t("handbook.me")}`,
    listed(me),
    `## ${t("handbook.method")}`,
    METHOD.map((rule) => item(t(`handbook.method.${rule}`))).join("\n"),
    `## ${t("handbook.handing-over")}`,
    HANDING_OVER.map((rule) => item(t(`handbook.handing-over.${rule}`))).join("\n"),
    "---",
    guide,
  ].join("\n\n");
}
