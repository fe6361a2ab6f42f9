import * as z from "zod";
import type { ChangeDraft } from "../../review/change.ts";
import type { Views } from "../../review/diff.ts";
import { matchesOf } from "../../review/match.ts";
import { proposeResult } from "../../review/result.ts";
import { editionOf } from "../../trip/edition.ts";
import { withIds } from "../../trip/engine/replace-ids.ts";
import { derivedId } from "../../trip/ids.ts";
import { isObject, type JsonObject } from "../../trip/json.ts";
import { message } from "../../trip/message.ts";
import { Problems } from "../../trip/problems.ts";
import { listsOf, type Plan, planOf } from "../../trip/trip.ts";
import type { ChangesReading, ReadOptions } from "../format.ts";
import { conform } from "../json/conform.ts";
import { PLANNER_DRAFT, TRAVELPAGES } from "../names.ts";
import { parseSource } from "../travelpages/read-source.ts";
import { idResolverOf, viewsOf } from "../travelpages/views.ts";
import { parseDraft } from "./parse.ts";
import { draftViews } from "./views.ts";

const wrapper = z.object({ trip: z.object({}), draft: z.object({}), baseRevision: z.int().min(1).optional() });

/**
 * Gives the days and stops that the result's `trip` adds the same ids as in its `draft`, so that the published edition
 * and the plan share them.
 */
function withDraftIds({ seen, incoming }: Views, draft: Plan): Plan {
  const matches = matchesOf(incoming, draft, true);
  return withIds(incoming, (table, id) => {
    if ((table !== "days" && table !== "stops") || seen[table].has(id)) return id;
    const match = matches[table].get(id);
    return match === undefined || incoming[table].has(match) ? id : match;
  });
}

/**
 * When the result's `trip` adds a place, area or day that the plan already has, copies the fields that the format
 * lacks.
 */
function withPlanFacts({ seen, incoming }: Views, plan: Plan): Plan {
  const { places = [], areas = [], days = [], ...others } = listsOf(incoming);
  return planOf({
    ...others,
    places: places.map((place) => {
      const { areaId: _, raw: __, ...facts } = (!seen.places.has(place.id) && plan.places.get(place.id)) || place;
      return { ...facts, ...place };
    }),
    areas: areas.map((area) => (!seen.areas.has(area.id) && plan.areas.get(area.id)) || area),
    days: days.map((day) => (seen.days.has(day.id) ? day : { ...day, zone: (plan.days.get(day.id) ?? day).zone })),
  });
}

export function read(document: JsonObject, options: ReadOptions): ChangesReading {
  const problems = new Problems();
  const { baseRevision } = conform(wrapper, document, "", problems);
  const half = (key: string): JsonObject => (isObject(document[key]) ? document[key] : {});
  const source = parseSource(half("trip"), { ...options, zone: undefined }, new Problems(problems, "trip"));
  const parsed = parseDraft(half("draft"), options, new Problems(problems, "draft"));
  const slug = source.slug;
  const draft = parsed.draft.tripSlug.trim();
  if (slug && draft !== slug) problems.add("draft.tripSlug", "problem.slugs-differ", { draft, trip: slug });
  problems.throwIfAny();
  const given = source.planOf();
  return {
    kind: "changes",
    about: { slug },
    warnings: problems.warnings,
    baseRevision: parsed.draft.baseRevision ?? baseRevision,
    policy: message("policy.result"),
    propose(context): ChangeDraft[] {
      const { base, trip } = context;
      const salt = derivedId(document);
      const approved = base.published ?? editionOf(base.plan);
      const sources = viewsOf(approved, given, slug, salt, idResolverOf(base.plan, approved));
      const plan = draftViews(parsed, context, { sources, salt, at: "draft" });
      const { seen } = sources;
      const incoming = withPlanFacts({ seen, incoming: withDraftIds(sources, plan.incoming) }, trip.plan);
      return proposeResult(
        { plan, source: { seen, incoming }, formats: { plan: PLANNER_DRAFT, source: TRAVELPAGES } },
        context,
      );
    },
  };
}
