// Travelpages' planner packets: the working draft, the handoff to an agent, and the agent's result.
import { isObject } from "../../trip/json.ts";
import { message, Refusal } from "../../trip/message.ts";
import type { Format, Read } from "../format.ts";
import { isMarker } from "../input/detect.ts";
import { PLANNER_DRAFT, PLANNER_VERSIONS } from "../names.ts";

/** The reader for a packet that is recognised but cannot be imported. */
function refusing(code: string): () => Promise<Read> {
  return () => Promise.reject(new Refusal(message(code)));
}

const draft: Format = {
  name: PLANNER_DRAFT,
  extension: ".draft.json",
  detect: ({ schemaVersion }) => isMarker(schemaVersion, PLANNER_VERSIONS.draft),
  reader: async () => (await import("./read-draft.ts")).read,
  writer: async () => (await import("./write-draft.ts")).write,
};

const handoff: Format = {
  name: "handoff",
  extension: ".handoff.json",
  detect: ({ schemaVersion }) => isMarker(schemaVersion, PLANNER_VERSIONS.handoff),
  reader: refusing("error.handoff-imported"),
  writer: async () => (await import("./write-handoff.ts")).write,
};

const result: Format = {
  name: "result",
  extension: ".json",
  detect: (document) =>
    isMarker(document.schemaVersion, PLANNER_VERSIONS.result) ||
    (!document.schemaVersion && !("userRequest" in document) && isObject(document.trip) && isObject(document.draft)),
  reader: async () => (await import("./read-result.ts")).read,
  answers: handoff.name,
};

const envelope: Format = {
  name: "envelope",
  extension: ".json",
  detect: ({ schemaVersion }) => isMarker(schemaVersion, PLANNER_VERSIONS.envelope),
  reader: refusing("error.envelope-imported"),
};

export const PLANNER_FORMATS: readonly Format[] = [draft, handoff, result, envelope];
