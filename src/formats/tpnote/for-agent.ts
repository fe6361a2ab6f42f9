// The `.tpnote` file that goes to an agent with the instructions for a change set.

import type { JsonObject } from "../../trip/json.ts";
import { agentView } from "../../trip/privacy/agent-view.ts";
import type { Trip } from "../../trip/trip.ts";
import type { WriteContext } from "../format.ts";
import { write } from "./write.ts";

/** The file's key that tells the reader not to take what is missing for a deletion. */
export const PARTIAL = "privateFieldsLeftOut";

export function writeForAgent(trip: Trip, context: WriteContext): JsonObject {
  return { ...write(agentView(trip), context), [PARTIAL]: true };
}
