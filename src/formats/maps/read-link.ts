// A link to a map, read for what the link itself says. It is never fetched.

import type { ImportedItems } from "../../review/items/items.ts";
import { message, type Problem, problem, Refusal } from "../../trip/message.ts";
import { capped } from "../../trip/problems.ts";
import { parseCoordinates } from "../../trip/text/coordinates.ts";
import type { OpenedFile } from "../input/open.ts";
import { broughtBy, type Feature } from "./features.ts";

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

/** What a link says of its place. */
export function featureOfLink(link: string): Feature {
  const parameter = (names: string): string | undefined => new RegExp(`[?&](?:${names})=([^&#]+)`).exec(link)?.[1];
  const said =
    /\/maps\/(?:place|search)\/(?!data=)([^/?@][^/?]*)/.exec(link)?.[1] ?? parameter("name|q|query|destination|daddr");
  const [, query = "", label] = /^(.*?)(?:\(([^()]*)\))?$/s.exec(decoded(said ?? "").slice(0, 500)) ?? [];
  const typed = parseCoordinates(query);
  const point = (link.includes("!3d") ? undefined : typed) ?? parseCoordinates(link);
  const address = parameter("address");
  return {
    name: (typed ? label : decoded(said ?? "").replace(/^place_id:.*/, "")) || undefined,
    address: address && decoded(address),
    website: link.startsWith("geo:") ? undefined : link,
    points: point && [[point.latitude, point.longitude]],
  };
}

/** Each place along Google's directions. Those that are named have their coordinates in order, further on in the link. */
function stopsOfDirections(link: string): Feature[] {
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

export function bringLinks({ text }: OpenedFile): ImportedItems {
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
    warnings.push(
      problem(
        "",
        SHORT.test(link) ? "maps.short-link" : link.includes("/maps/d/") ? "maps.network-link" : "maps.blind-link",
        { link },
      ),
    );
    return [];
  });
  if (features.length === 0) throw new Refusal(message("error.map-link"), capped(warnings));
  return broughtBy({ features, warnings });
}
