// A page of recommended places. Unlike a trip, it has no days and no history.

import { create, update } from "../trip/edits/basic.ts";
import { newPlace } from "../trip/edits/places.ts";
import type { Operation } from "../trip/engine/operation.ts";
import { LIMITS } from "../trip/limits.ts";
import { message, Refusal } from "../trip/message.ts";
import { tidy } from "../trip/records/values.ts";
import { named } from "../trip/text/names.ts";
import type { Plan } from "../trip/trip.ts";

export interface Evidence {
  label: string;
  url: string;
  kind: "official" | "community";
}

export interface Recommendation {
  name: string;
  why: string;
  tradeoff?: string;
  lens?: string;
  address?: string;
  lat?: number;
  lng?: number;
  evidence?: Evidence[];
  uncertainties?: string[];
}

export interface Section {
  title: string;
  note?: string;
  items: Recommendation[];
}

export interface Recommendations {
  slug: string;
  title: string;
  intro?: string;
  sections: Section[];
}

export function itemsOf({ sections }: Recommendations): Recommendation[] {
  return sections.flatMap(({ items }) => items);
}

/** Translated names for the place facts that an item's parts are saved as. */
export type FactNames = Record<Evidence["kind"] | "tradeoff" | "doubt", string>;

/** Adds an item to a trip's places. If a place has the same name, it is added to without overwriting anything. */
export function addToPool(plan: Plan, item: Recommendation, id: string, names: FactNames): Operation[] {
  const known = named(plan.places.values(), item.name);
  const place = known ?? newPlace(plan, id, item.name);
  const offered = [
    ...(item.tradeoff ? [{ name: names.tradeoff, value: item.tradeoff }] : []),
    ...(item.evidence ?? []).map(({ label, url, kind }) => ({ name: `${label} · ${names[kind]}`, value: url })),
    ...(item.uncertainties ?? []).map((value) => ({ name: names.doubt, value })),
  ];
  const { facts = [], tags = [], notes = "" } = place;
  const values = {
    ...(place.latitude === undefined && { latitude: item.lat, longitude: item.lng }),
    address: place.address ?? item.address,
    notes: notes.includes(item.why) ? notes : [notes, item.why].filter(Boolean).join("\n\n"),
    tags: item.lens && !tags.includes(item.lens) ? [...tags, item.lens] : tags,
    facts: [...facts, ...offered.filter(({ value }) => !facts.some((fact) => fact.value === value))],
  };
  return known ? update("places", known, values) : [create("places", tidy({ ...place, ...values }))];
}

export function checkPageSize(page: object): void {
  if (new TextEncoder().encode(JSON.stringify(page)).length > LIMITS.pageBytes) {
    throw new Refusal(message("error.page-too-large"), [], "too-large");
  }
}
