// Format names. They are stored in `raw` and in the record of exports, so they must never change. They have a file of
// their own because a format's description is loaded at start-up, and its reader and writer only on use.

export const PROPOSAL = "wendbook-proposal";

export const AGENT_ITEMS = "wendbook-items";

export const PLANNER_DRAFT = "draft";

export const PLANNER_VERSIONS = {
  draft: "travelpages-planner-v1",
  handoff: "travelpages-agent-handoff-v1",
  result: "travelpages-agent-result-v1",
  envelope: "travelpages-planner-shared-v1",
} as const;

export const PALACE = "palace";
/** The inbox document for the changes from a live folder that wait for review. */
export const PALACE_WAITING = "palace-held";

export const WENDBOOK = "wendbook";
export const TRAVELPAGES = "travelpages";
export const TPNOTE = "tpnote";

/** Not a file format: the message that asks a chat for a proposal. */
export const CHAT_REQUEST = "chat";
