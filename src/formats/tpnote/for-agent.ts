import type { JsonObject } from "../../trip/json.ts";
import { agentView } from "../../trip/privacy/agent-view.ts";
import type { Trip } from "../../trip/trip.ts";
import type { WriteContext } from "../format.ts";
import { write } from "./write.ts";

/** Marks a file exported for an agent, so that its missing private fields are not read back as deletions. */
export const PARTIAL = "privateFieldsLeftOut";

export function writeForAgent(trip: Trip, context: WriteContext): JsonObject {
  return { ...write(agentView(trip), context), [PARTIAL]: true };
}
