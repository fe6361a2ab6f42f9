export const NAME = "draft";

export const VERSIONS = {
  draft: "travelpages-planner-v1",
  handoff: "travelpages-agent-handoff-v1",
  result: "travelpages-agent-result-v1",
  envelope: "travelpages-planner-shared-v1",
} as const;
