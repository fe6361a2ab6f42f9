export default {
  "help.request": "for the handoff and chat formats: what the agent should do",
  "policy.draft":
    "The draft changes your plan only. The published journey stays as it is, and so do your notes, bookings and anything else that a draft leaves out.",
  "policy.result":
    "Only the ticked changes are applied, and your edits in the meantime are kept. Anything that the agent deleted, reworded or rebooked starts unticked.",
  "error.handoff-imported": "This is your own request. Give it to the agent, then paste the agent's reply here.",
  "error.envelope-imported":
    "This is the server's own wrapper around a draft. Import only what is under its “draft” key.",
  "error.trip-for-draft":
    "This is for the trip “{{slug}}”, which is not here. Import that trip first; or, if the slug was changed, put the trip's own back.",
  "error.wrong-packet":
    "This is not a reply to your request, so nothing was changed. You can still review it if it is a list of changes or a trip file. Otherwise ask the agent to answer as the request says (travelpages-agent-result-v1).",
  "error.draft-stale":
    "The trip has changed since revision {{base}}. Read revision {{newest}}, and make the edit again.",
  "problem.draft-block-empty": "Write a title, or a nodeId.",
  "problem.slugs-differ": "The draft is for “{{draft}}” and the trip is “{{trip}}”. Write the handoff's slug in both.",
  "problem.draft-phase-split":
    "The days of phase “{{phase}}” must follow one another. Give this day its neighbour's phaseId, or a new one.",
  "warning.unknown-mask": "{{mask}} looks like a masked number, but hides nothing in this trip. It is kept as written.",
  "warning.base-unknown":
    "It names a revision that this trip does not have (the newest is {{newest}}), so it was compared with the last export.",
  "warning.draft-node": "There is no node “{{node}}”, so this stop has no place.",
  "warning.draft-route": "“{{pair}}” does not name two blocks of this day, so the route was left out.",
} as const;
