export default {
  "progress.reading-trip": "Reading your trip",
  "progress.starting-trip": "Sketching a new trip",
  "progress.reading-days": "Looking at the days in detail",
  "progress.saved-places": "Looking through your saved places",
  "progress.searching-map": "Searching the map",
  "progress.place": "Reading about a place",
  "progress.travel": "Working out travel times",
  "progress.fitting": "Finding where it fits",
  "progress.ordering": "Finding the best order",
  "progress.planning-days": "Spreading places over the days",
  "progress.fixes": "Looking for ways to fix it",
  "progress.drafting": "Drafting the changes",
  "progress.checking": "Checking them against the schedule",
  "progress.correcting": "Correcting what the check found",
  "progress.reading-text": "Reading the text",

  "notice.errors-remain_one":
    "The assistant could not solve one problem that its changes cause. Check it in the review.",
  "notice.errors-remain_other":
    "The assistant could not solve {{count}} problems that its changes cause. Check them in the review.",
  "notice.nothing-proposed": "No change was proposed.",
  "notice.ended-early": "The proposal is ready, but the assistant could not finish its reply. {{cause}}",

  "error.assistant-no-model":
    "The assistant has no model yet. Set one up in the app, or with WENDBOOK_ASSISTANT_MODEL.",
  "error.assistant-step-limit": "The assistant took too many steps without finishing. Ask for one thing at a time.",
  "error.assistant-token-limit": "This request reached its limit on tokens. Ask about fewer days at a time.",
  "error.assistant-time-limit":
    "The assistant did not finish in {{minutes}} minutes. Ask for less, or use a faster model.",
  "error.assistant-long-reply": "The model's reply was too long, and was cut off. Ask about fewer days at a time.",
  "error.assistant-filtered": "The provider declined to answer this request. Try other words.",
  "error.assistant-silent": "The model gave no answer. Try again, or choose another model.",
  "error.assistant-stopped": "The assistant was stopped. Nothing was changed.",
  "error.assistant-unusable-answer":
    "The model's answer could not be read as items. Try again, or choose another model.",

  "help.ask": "ask the assistant to propose changes",
  "help.ask-text": "the request, in your own words",
  "help.ask-revise": "revise this waiting proposal",
  "help.ask-yes": "apply the changes that start ticked",
  "help.inbox": "list the waiting proposals, or review one",
  "help.inbox-id": "the proposal to review",
  "cli.inbox.empty": "No proposal is waiting.",
  "cli.inbox.needs-id": "Say which proposal to apply. To list their ids, run wendbook inbox.",
  "cli.inbox.preview": "Nothing has changed. Add --yes to apply the ticked changes, or --all to apply every one.",
  "cli.ask.waiting":
    "Nothing has changed. The proposal waits in the app's inbox. To apply it, run wendbook inbox {{id}} --yes. To revise it, ask with --revise {{id}}.",
} as const;
