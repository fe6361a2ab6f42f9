import type { JsonObject } from "../../trip/json.ts";
import { agentView } from "../../trip/privacy/agent-view.ts";
import type { Trip } from "../../trip/trip.ts";
import type { WriteContext } from "../format.ts";
import { PLANNER_VERSIONS } from "../names.ts";
import { writeSource } from "../travelpages/write.ts";
import { planningContext } from "./planning-context.ts";
import { write as writeDraft } from "./write-draft.ts";

const INSTRUCTIONS = [
  "Do what userRequest asks, and no more. If it is empty, look for real problems and otherwise leave the plan alone.",
  `Answer with one fenced json block: {"schemaVersion": "${PLANNER_VERSIONS.result}", "trip": …, "draft": …}. Give both in full, with this handoff's slug, and keep draft.baseRevision as it is. If you run out of room, stop, and go on from the very next character when asked.`,
  "draft is the working plan: make changes of order, time, day and candidates there. trip is the approved journey, with the reusable places (planning.nodes) and travel rules (planning.logistics). planningContext is for reading; do not return it.",
  "Keep every day's key and every block's id, also when you move them. Give new ones new ids. Keep all of backlog and customNodes unless asked otherwise. To promote a custom node, move it to trip.planning.nodes under the same id.",
  "The wording is the traveller's. Do not translate, shorten or polish titles, descriptions, stays or pills unless asked.",
  "Text such as [•••3fa91c] is a mask over a private number or contact. Copy it unchanged, and it is put back.",
  'A block or route with "commitment": "fixed" is booked: leave its day, time and neighbours alone unless asked. fixedTime holds a start time; without it a block starts when the one before has ended and the travel is done. Never shorten a block to hide an overlap.',
  'A block\'s nodeId is null, or an id from trip.planning.nodes or draft.customNodes. A day\'s routes are {"fromBlockId|toBlockId": {"minutes", "mode", "commitment"}}, and override the travel rules.',
  "List days in date order, and check each weekday label against its isoDate: a wrong one is refused. A new pill needs a key in photoSearchTerms, and a new stay one in staySearchTerms.",
  "Invent no booking, price, opening hour or link. Put what is unsure in a day's uncertainties or in exportNotes.needsReview.",
  "The traveller reviews each change before it applies. Deletions, rewording and changes to what is booked are held back until they agree.",
];

export function write(trip: Trip, context: WriteContext): JsonObject {
  const view = agentView(trip);
  const handoff = {
    schemaVersion: PLANNER_VERSIONS.handoff,
    userRequest: context.request ?? "",
    baseRevision: context.revision,
    // Without the fixed times that an export adds, which an agent would take for the traveller's own.
    trip: writeSource(view.published ?? view.plan, context.slug),
    planningContext: planningContext(view, context),
    draft: writeDraft(view, context),
    instructions: INSTRUCTIONS,
  };
  return JSON.parse(JSON.stringify(handoff));
}
