// Reads places from the text of map links. A link is never fetched.

import type { ImportedItems } from "../../review/items/items.ts";
import { message, type Problem, problem, Refusal } from "../../trip/message.ts";
import { capped } from "../../trip/problems.ts";
import { parseCoordinates } from "../../trip/text/coordinates.ts";
import type { OpenedFile } from "../input/open.ts";
import { itemsOfMap, type MapFeature } from "./features.ts";

const SHORT =
  /^https?:\/\/(?:(?:maps\.app\.)?goo\.gl|g\.co|share\.google|maps\.apple\/|osm\.org\/go|naver\.me|kko\.|surl\.amap|j\.map\.baidu)/i;

function decoded(text: string): string {
  const spaced = text.replaceAll("+", " ");
  try {
    return decodeURIComponent(spaced).trim();
  } catch {
    return spaced.trim();
  }
}

export function featureOfLink(link: string): MapFeature {
  const parameter = (names: string): string | undefined => new RegExp(`[?&](?:${names})=([^&#]+)`).exec(link)?.[1];
  const stated =
    /\/maps\/(?:place|search)\/(?!data=)([^/?@][^/?]*)/.exec(link)?.[1] ?? parameter("name|q|query|destination|daddr");
  const [, query = "", label] = /^(.*?)(?:\(([^()]*)\))?$/s.exec(decoded(stated ?? "").slice(0, 500)) ?? [];
  const typed = parseCoordinates(query);
  const point = (link.includes("!3d") ? undefined : typed) ?? parseCoordinates(link);
  const address = parameter("address");
  return {
    name: (typed ? label : decoded(stated ?? "").replace(/^place_id:.*/, "")) || undefined,
    address: address && decoded(address),
    website: link.startsWith("geo:") ? undefined : link,
    points: point && [[point.latitude, point.longitude]],
  };
}

/** The stops of a Google directions link. The named stops' coordinates come later in the link, in the same order. */
function stopsOfDirections(link: string): MapFeature[] {
  const path = /\/maps\/dir\/([^?]+)/.exec(link)?.[1]?.split("/") ?? [];
  const stops = path.filter((part) => part && !/^@|^\w+=|^''$/.test(part)).map(decoded);
  const pins = [...link.matchAll(/!2m2!1d(-?[\d.]+)!2d(-?[\d.]+)/g)];
  const isInStep = pins.length === stops.filter((stop) => !parseCoordinates(stop)).length;
  return stops.map((name) => {
    const typed = parseCoordinates(name);
    if (typed) return { points: [[typed.latitude, typed.longitude]] };
    const pin = isInStep ? pins.shift() : undefined;
    return { name, points: pin && [[Number(pin[2]), Number(pin[1])]] };
  });
}

function unreadableLinkCode(link: string): string {
  if (SHORT.test(link)) return "maps.short-link";
  return link.includes("/maps/d/") ? "maps.network-link" : "maps.blind-link";
}

export function readLinks({ text }: OpenedFile): ImportedItems {
  const links = text.match(/(?:https?:\/\/|geo:)\S+/gi) ?? [];
  // A phone shares a place's name along with its link.
  const label = links.length === 1 ? text.replace(links[0], "").trim().split(/\s*\n/)[0] : undefined;
  const warnings: Problem[] = [];
  const features = links.flatMap((link) => {
    const stops = stopsOfDirections(link);
    if (stops.length > 0) return stops;
    const feature = featureOfLink(link);
    if (!SHORT.test(link) && (feature.name || feature.points || feature.address))
      return { ...feature, name: feature.name ?? (label || undefined) };
    warnings.push(problem("", unreadableLinkCode(link), { link }));
    return [];
  });
  if (features.length === 0) throw new Refusal(message("error.map-link"), capped(warnings));
  return itemsOfMap({ features, warnings });
}
