import { diffPlanViews } from "../../review/diff.ts";
import { proposeSource, proposeZone } from "../../review/source.ts";
import { editionOf } from "../../trip/edition.ts";
import { derivedId } from "../../trip/ids.ts";
import type { JsonObject } from "../../trip/json.ts";
import { message } from "../../trip/message.ts";
import { emptyTrip } from "../../trip/trip.ts";
import type { ReadOptions, TripReading } from "../format.ts";
import { knowingSecrets, splitMaskedText } from "../masked-text.ts";
import { TRAVELPAGES } from "../names.ts";
import { readSource } from "./read-source.ts";
import { idResolverOf, viewsOf } from "./views.ts";

export function read(given: JsonObject, options: ReadOptions): TripReading {
  const { document, secrets } = splitMaskedText(given);
  const { plan, slug, warnings } = readSource(document, options);
  return {
    kind: "trip",
    about: { slug },
    warnings,
    needsZone: options.zone === undefined,
    create: (id) => {
      const edition = knowingSecrets(plan, secrets);
      return { ...emptyTrip(id), plan: edition, published: edition };
    },
    policy: message(options.forPlan ? "policy.source-plan" : "policy.source"),
    propose: (context) => {
      if (options.forPlan) {
        const before = editionOf(context.base.plan);
        const views = viewsOf(before, plan, slug, derivedId(document), idResolverOf(context.base.plan));
        return diffPlanViews(views, TRAVELPAGES, context.trip);
      }
      const base = context.base.published ?? editionOf(context.base.plan);
      const views = viewsOf(base, plan, slug, derivedId(document), idResolverOf(context.base.plan, base));
      const { trip } = context;
      return [...proposeSource({ base, ...views, format: TRAVELPAGES }, trip), ...proposeZone(trip, options.zone)];
    },
  };
}
