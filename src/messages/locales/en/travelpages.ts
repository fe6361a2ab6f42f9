export default {
  "policy.source":
    "The file becomes the published journey, and its places and travel times are added to your plan. Your days and stops stay as they are, and so does any wording that you have changed.",
  "error.weekday-mismatch": "A weekday in it disagrees with its date. Check which one was meant; nothing was changed.",
  "problem.weekday":
    "“{{label}}” has the wrong weekday: {{date}} is {{weekday}}. Write “{{right}}”, or change isoDate.",
  "problem.slug": "“{{value}}” is not a slug. Use lower-case letters, digits and hyphens, as in kyoto-2027.",
  "problem.day-number": "This is day {{expected}}, but it is numbered {{n}}. Days are numbered from 1 without gaps.",
  "problem.day-order": "{{date}} comes before the previous day's {{previous}}. List the days in date order.",
  "problem.block-empty": "Write a node, or a type and a title.",
  "problem.unknown-node": "There is no node “{{node}}”. Add it to planning.nodes, or use an id from there.",
  "problem.plan-without-day": "There is no day “{{key}}”. The keys are the day numbers, from 1 to {{count}}.",
  "problem.pair": "“{{value}}” is not a pair. Write two ids with | between them.",
  "problem.pair-repeated": "“{{pair}}” already has another cost, and a pair counts in both directions. Keep one.",
  "warning.weekday-corrected": "“{{label}}” was corrected to “{{right}}”.",
  "warning.old-version": "This file is in an older format. New ones say {{version}}.",
  "warning.no-planning":
    "It lists only each day's highlights, so the stops, their lengths and the travel between them are guesses.",
  "warning.missing": "“{{key}}” is missing.",
  "warning.date-label": "“{{label}}” does not look like {{date}}.",
  "warning.mixed-weekdays": "The weekdays are written in more than one script.",
  "warning.pill-term": "“{{pill}}” has no key in photoSearchTerms.",
  "warning.stay-term": "“{{stay}}” has no key in staySearchTerms.",
  "warning.destinations": "The destinations should be the phases' labels, in order: {{labels}}.",
  "warning.accent":
    "The accent should be the first phase's colour, {{color}}, unless exportNotes.assumptions says why not.",
  "warning.year": "The trip starts in {{year}}.",
  "warning.span": "The days run {{right}}.",
  "warning.no-within": "Some nodes share a zone, but nothing says what travel within one costs.",
  "warning.live-cost": "Travel costs are estimates. Write “rough”, or name the evidence.",
} as const;
