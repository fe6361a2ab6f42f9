import { Clock, Globe, MapPin, Phone, Wallet } from "lucide-react";
import type { ReactNode } from "react";
import { isObject, type Json } from "../../../trip/json.ts";
import { dialLink, safeLink } from "../../../trip/text/safe-link.ts";
import type { Place } from "../../../trip/trip.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { Badge } from "../status/badge.tsx";
import { FactLine } from "./fact-line.tsx";
import { FetchedLines } from "./fetched-facts.tsx";
import styles from "./place-facts.module.css";

/** A free-form detail of a place or a forecast. */
export interface Fact {
  name: string;
  value: Json;
}

/** `windSpeed` and `wind_speed` read as `Wind speed`. */
function factName(name: string): string {
  const words = name.replace(/([a-z\d])([A-Z])(?=[a-z])/g, (_, a, b) => `${a} ${b.toLowerCase()}`).replaceAll("_", " ");
  return words.replace(/([a-z])([A-Z])$/, "$1 $2").replace(/^[a-z]/, (first) => first.toUpperCase());
}

function factText(value: Json, words: { yes: string; no: string }): string {
  if (Array.isArray(value)) return value.map((one) => factText(one, words)).join(", ");
  if (isObject(value)) {
    return Object.entries(value)
      .map(([name, one]) => `${factName(name)}: ${factText(one, words)}`)
      .join(", ");
  }
  return typeof value === "boolean" ? words[value ? "yes" : "no"] : String(value ?? "");
}

/** Label and value pairs, from a place or a saved forecast. */
export function FactList({ facts = [], across }: { facts: readonly Fact[] | undefined; across?: true }): ReactNode {
  const { t } = useWords();
  if (facts.length === 0) return undefined;
  return (
    <dl className={across ? styles.across : styles.facts}>
      {facts.map(({ name, value }, i) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a fact has no identity but its position
        <div key={i}>
          <dt>{factName(name)}</dt>
          <dd>{factText(value, { yes: t("facts.yes"), no: t("facts.no") })}</dd>
        </div>
      ))}
    </dl>
  );
}

export function hasFacts({ notes, hours, cost, address, phone, website, facts, tags, picks }: Place): boolean {
  return [notes, hours, cost, address, phone, website, facts, tags, picks].some(Boolean);
}

/** A read-only view of a place's details. */
export function PlaceFacts({ place }: { place: Place }): ReactNode {
  const { t } = useWords();
  const { notes, tags, picks } = place;
  return (
    <div className={styles.place}>
      {notes && <p className={styles.notes}>{notes}</p>}
      <FactLine icon={Wallet} label={t("place.cost")} text={place.cost} />
      <FactLine icon={Clock} label={t("place.hours")} text={place.hours} />
      <FactLine icon={MapPin} label={t("place.address")} text={place.address} />
      <FactLine href={dialLink(place.phone)} icon={Phone} label={t("place.phone")} text={place.phone} />
      <FactLine href={safeLink(place.website)} icon={Globe} label={t("place.website")} text={place.website} />
      <FetchedLines place={place} />
      <FactList facts={place.facts} />
      {picks && (
        <ul className={styles.picks} aria-label={t("place.picks")}>
          {picks.map(({ item, price, note }, i) => (
            // biome-ignore lint/suspicious/noArrayIndexKey: a dish has no identity but its position
            <li key={i}>
              <span>{item}</span> <b>{price}</b> {note && <small>{note}</small>}
            </li>
          ))}
        </ul>
      )}
      <Tags tags={tags} />
    </div>
  );
}

export function Tags({ tags }: { tags: readonly string[] | undefined }): ReactNode {
  const { t } = useWords();
  if (!tags) return undefined;
  return (
    <ul className={styles.tags} aria-label={t("place.tags")}>
      {[...new Set(tags)].map((tag) => (
        <li key={tag}>
          <Badge>{tag}</Badge>
        </li>
      ))}
    </ul>
  );
}
