import type { Message } from "../../trip/message.ts";
import { createStore } from "./store.ts";

/** Why the last attempt to fetch the open trip's place facts fell short. */
export const factsFailures = createStore<readonly Message[]>([]);
