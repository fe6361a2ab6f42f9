import type { ChangeDraft } from "../../review/change.ts";
import { diffPlanViews } from "../../review/diff.ts";
import { derivedId } from "../../trip/ids.ts";
import type { JsonObject } from "../../trip/json.ts";
import { message } from "../../trip/message.ts";
import { Problems } from "../../trip/problems.ts";
import { infoOf } from "../../trip/queries.ts";
import { type Plan, planOf, type Trip } from "../../trip/trip.ts";
import type { ChangesReading, ReadOptions } from "../format.ts";
import { PLANNER_DRAFT } from "../names.ts";
import { readPlace } from "../travelpages/read-plan.ts";
import type { SourceNode } from "../travelpages/schema.ts";
import { serializeNode } from "../travelpages/serialize.ts";
import { parseDraft } from "./parse.ts";
import { draftViews } from "./views.ts";

/**
 * A draft without a source cannot change the source, so it is read against only the phases, areas and places that it
 * may refer to.
 */
function referablePlan({ plan, published }: Trip): Plan {
  const source = published ?? plan;
  const places = [...source.places.values()].map((approved) => {
    const place = plan.places.get(approved.id) ?? approved;
    return readPlace({ ...(serializeNode(place) as SourceNode), id: place.id, zone: place.areaId }, place.rank);
  });
  const areas = [...source.areas.values(), ...plan.areas.values()];
  return planOf({ info: [infoOf(plan)], phases: [...plan.phases.values()], areas, places });
}

export function read(document: JsonObject, options: ReadOptions): ChangesReading {
  const problems = new Problems();
  const parsed = parseDraft(document, options, problems);
  problems.throwIfAny();
  return {
    kind: "changes",
    about: { slug: parsed.draft.tripSlug.trim() },
    warnings: problems.warnings,
    baseRevision: parsed.draft.baseRevision,
    policy: message("policy.draft"),
    propose(context): ChangeDraft[] {
      const source = referablePlan(context.base);
      const views = draftViews(parsed, context, {
        sources: { seen: source, incoming: source },
        salt: derivedId(document),
      });
      return diffPlanViews(views, PLANNER_DRAFT, context.trip);
    },
  };
}
