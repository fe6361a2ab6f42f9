import type { Recommendation } from "../../publish/recommendations.ts";
import { checkPageSize } from "../../publish/recommendations.ts";
import type { JsonObject } from "../../trip/json.ts";
import { Problems } from "../../trip/problems.ts";
import { tidy } from "../../trip/records/values.ts";
import { safeLink } from "../../trip/text/safe-link.ts";
import type { PageReading } from "../format.ts";
import { conform } from "../json/conform.ts";
import { isSlug } from "../travelpages/schema.ts";
import { packet } from "./schema.ts";

function readItem(item: Recommendation, path: string, problems: Problems): Recommendation {
  const { lat, lng, ...rest } = item;
  const half = `${path}.${lat === undefined ? "lat" : "lng"}`;
  if ((lat === undefined) !== (lng === undefined)) problems.add(half, "problem.half-position");
  for (const [i, { url }] of (item.evidence ?? []).entries()) {
    if (!safeLink(url)) problems.warn(`${path}.evidence[${i}].url`, "warning.not-a-link", { url });
  }
  return tidy(lat === 0 && lng === 0 ? rest : item);
}

export function read(document: JsonObject): PageReading {
  checkPageSize(document);
  const problems = new Problems();
  const { slug, title, intro, sections: given } = conform(packet, document, "", problems);
  if (!isSlug(slug)) problems.add("slug", "problem.slug", { value: slug });
  const sections = given.map(({ items, ...heading }, s) => ({
    ...tidy(heading),
    items: items.map((item, i) => readItem(item, `sections[${s}].items[${i}]`, problems)),
  }));
  problems.throwIfAny();
  const page = { ...tidy({ slug, title, intro }), sections };
  return { kind: "page", page, warnings: problems.warnings };
}
