export default {
  "help.optimize": "propose a better order for a day",
  "help.optimize-day": "the day's number, from 1",
  "help.move-pins": "let stops that are pinned, but not booked, change their times",
  "help.optimize-yes": "apply the order",
  "error.no-such-day": "There is no day {{day}}. The trip has {{count}} in all.",
  "change.order-saves": "Reorder {{date, day}}: {{minutes, duration}} less travel",
  "change.order-punctual": "Reorder {{date, day}}: {{late, duration}} less lateness, with {{travel}}",
  "change.order-known": "Reorder {{date, day}}: fewer ways without a travel time, with {{travel}}",
  "value.travel-less": "{{minutes, duration}} less travel",
  "value.travel-more": "{{minutes, duration}} more travel",
  "value.travel-same": "the same travel",
  "label.order": "Order",
  "label.order-pin": "Start of {{stop}}",
  "value.flows": "when it is reached",
  "policy.order-proven":
    "No order is better. Bookings, opening hours and meal times are kept, and nothing moves across a journey or a stay.",
  "policy.order-found":
    "This is the best order found in the time; a better one may exist. Bookings, opening hours and meal times are kept, and nothing moves across a journey or a stay.",
  "policy.order-clash":
    "No order lets all of these be on time: {{stops}}. Shorten one, change its time, or move it to another day.",
  "cli.optimize.best": "The day is already in the best order found.",
  "cli.optimize.preview": "Nothing was changed. Add --yes to apply it.",
  "cli.optimize.ask": "Apply this order? [y/N]",
  "cli.optimize.done": "Reordered, as revision {{revision}}.",
} as const;
