// Shows what open data says of a place, each fact with its source and date.
import { Clock, Eye, EyeOff, Globe, Phone } from "lucide-react";
import type { ReactNode } from "react";
import { update } from "../../../trip/edits/basic.ts";
import { fetchedFactsOf } from "../../../trip/place-facts.ts";
import type { FetchedFact, FetchedPhoto } from "../../../trip/records/fetched-facts.ts";
import { dialLink, safeLink } from "../../../trip/text/safe-link.ts";
import type { Place } from "../../../trip/trip.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { usePlan } from "../../data/sync/session-context.ts";
import { Button } from "../button.tsx";
import { useEdit } from "../trip/use-edit.ts";
import { FactLine } from "./fact-line.tsx";
import styles from "./fetched-facts.module.css";
import { PlacePhoto } from "./place-photo.tsx";

/** The licences that a source requires to be named. Wikidata's facts are in the public domain. */
const LICENSES: Partial<Record<string, { label: string; url: string }>> = {
  Wikipedia: { label: "CC BY-SA", url: "https://creativecommons.org/licenses/by-sa/4.0/" },
  OpenStreetMap: { label: "ODbL", url: "https://www.openstreetmap.org/copyright" },
};

function SourceLink({ label, url }: { label: string; url: string | undefined }): ReactNode {
  return (
    <a href={safeLink(url)} target="_blank" rel="noreferrer">
      {label}
    </a>
  );
}

function Source({ fact: { source, url, date } }: { fact: FetchedFact }): ReactNode {
  const words = useWords();
  const license = Object.hasOwn(LICENSES, source) && LICENSES[source];
  return (
    <small className={styles.source}>
      <SourceLink label={source === "OpenStreetMap" ? "© OpenStreetMap" : source} url={url} />
      {license && <SourceLink {...license} />}
      <time dateTime={date}>{words.date(date)}</time>
    </small>
  );
}

function PhotoCredit({ photo: { author, license, licenseUrl, url, date } }: { photo: FetchedPhoto }): ReactNode {
  const words = useWords();
  return (
    <figcaption className={styles.source}>
      {author && <span>{words.t("facts.photo-by", { author })}</span>}
      <SourceLink label={license} url={licenseUrl} />
      <SourceLink label="Wikimedia Commons" url={url} />
      <time dateTime={date}>{words.date(date)}</time>
    </figcaption>
  );
}

/** The fetched hours, phone and website, except those that a person has typed. */
export function FetchedLines({ place }: { place: Place }): ReactNode {
  const { t } = useWords();
  const facts = fetchedFactsOf(place);
  const lines = [
    { field: "hours", icon: Clock, href: undefined },
    { field: "phone", icon: Phone, href: dialLink(facts?.phone?.text) },
    { field: "website", icon: Globe, href: safeLink(facts?.website?.text) },
  ] as const;
  return lines.map(({ field, ...line }) => {
    const fact = place[field] ? undefined : facts?.[field];
    // OpenStreetMap separates the rules of its hours with semicolons.
    const text = field === "hours" ? fact?.text.replace(/; */g, "\n") : fact?.text;
    return (
      fact && <FactLine key={field} {...line} label={t(`place.${field}`)} text={text} source={<Source fact={fact} />} />
    );
  });
}

export function CreditedPhoto({ place }: { place: Place }): ReactNode {
  const photo = fetchedFactsOf(place)?.photo;
  if (!photo) return undefined;
  return (
    <figure className={styles.photo}>
      <PlacePhoto place={place} size="wide" />
      <PhotoCredit photo={photo} />
    </figure>
  );
}

export function PlaceDescription({ place }: { place: Place }): ReactNode {
  const { language } = useWords();
  const { summaries = {} } = fetchedFactsOf(place) ?? {};
  const summary = summaries[language] ?? Object.values(summaries)[0];
  if (!summary) return undefined;
  return (
    <p className={styles.summary}>
      {summary.text} <Source fact={summary} />
    </p>
  );
}

/** The photo with its credit, and the description. */
export function PlaceSummary({ place }: { place: Place }): ReactNode {
  return (
    <>
      <CreditedPhoto place={place} />
      <PlaceDescription place={place} />
    </>
  );
}

/** Dismisses a wrong match, or takes that back. It is saved at once, whatever the form around it holds. */
export function WrongPlaceButton({ placeId }: { placeId: string }): ReactNode {
  const { t } = useWords();
  const { edit } = useEdit();
  const place = usePlan().places.get(placeId);
  if (!place || !(place.noLookup || fetchedFactsOf(place))) return undefined;
  const { noLookup, name: label } = place;
  const toggle = (): Promise<boolean> =>
    edit(
      update("places", place, { noLookup: noLookup ? null : true }),
      noLookup ? undefined : t("facts.dismissed", { label }),
    );
  return (
    <Button edits variant="quiet" icon={noLookup ? Eye : EyeOff} className={styles.dismiss} onClick={toggle}>
      {t(noLookup ? "facts.look-up-again" : "facts.wrong-place")}
    </Button>
  );
}
