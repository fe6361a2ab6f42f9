export default {
  "tpnote.policy":
    "Additions and edits start ticked. Deletions and changes to bookings start unticked. You can undo it all afterwards.",
  "tpnote.dangling": "No {{noun}} in “{{list}}” has the id {{id}}. Write the id of one that is there.",
  "tpnote.ends-before-start": "The end, {{end}}, is before the start, {{start}}. Write the same time or a later one.",
  "tpnote.leg-day": "The leg {{label}} must have the dayID of its stops, {{id}}.",
  "tpnote.one-way-link": "“{{item}}” and the booking “{{booking}}” are linked in only one direction.",
  "tpnote.amount":
    "“{{value}}” cannot be read as an amount, so it counts as 0. It is exported again as it was written.",
  "tpnote.other-plan": "{{id}} is the id of another plan. This trip's is {{expected}}: work from a fresh export of it.",
  "tpnote.ignored": "“{{key}}” is not part of a change set, and was ignored.",
  "tpnote.hint": " Did you mean “{{option}}”?",
  "tpnote.option": "“{{value}}” is not known here.{{hint}} Write one of: {{options}}.",
  "tpnote.option-missing": "This is missing. Write one of: {{options}}.",
  "tpnote.action": "A change set cannot {{action}} a {{entity}}. Its actions are: {{options}}.",
  "tpnote.version-1": "Version 1 allows only update and move. To {{action}}, set version to 2.",
  "tpnote.change-key":
    "“{{key}}” does not belong in a change whose action is {{action}}.{{hint}} Its keys are: {{options}}.",
  "tpnote.values-key": "“{{key}}” is not a field here.{{hint}} The fields are: {{options}}.",
  "tpnote.other-action": "“{{key}}” cannot be updated. Use the action “{{action}}” instead.",
  "tpnote.leg-unscheduled": "The leg {{label}} is left out, because one of its stops has no day.",
  "tpnote.leg-route": "A leg has no duration, distance or route, only a transportMode. Leave out “{{key}}”.",
  "tpnote.required": "This is missing. Add “{{name}}” to the values.",
  "tpnote.link-required":
    "This needs a {{entity}}. Add {{name}}ID with an id from the export, or {{name}}Ref with the entityRef of one that this set creates.",
  "tpnote.value-missing": "This is missing. Write the field's new value as a string; an empty one clears text.",
  "tpnote.note-destination": "A note cannot be unscheduled. Add destinationDayID or destinationDayRef.",
  "tpnote.note-too-far": "The note's time lies more than {{limit, number}} days from its day. Check the year.",
  "tpnote.id-and-ref": "Write either {{name}}ID or {{name}}Ref, not both.",
  "tpnote.not-uuid":
    "“{{value}}” is not a UUID. Copy the id from the export or, for a record that this set creates, use {{name}}Ref.",
  "tpnote.create-with-id": "A new record has no id yet. Leave out entityID, and name the record with an entityRef.",
  "tpnote.ref-missing": "This is missing. Name the new record with a short entityRef that no other change creates.",
  "tpnote.id-missing": "This is missing. Copy the {{entity}}'s id from the export into entityID.",
  "tpnote.id-unknown":
    "This trip has never had a {{entity}} with the id {{id}}. Copy the id from a fresh export or, for a record that this set creates, use {{name}}Ref.",
  "tpnote.id-entity": "{{id}} is the id of a {{actual}}. Write that of a {{entity}}.",
  "tpnote.ref-repeated": "The entityRef “{{ref}}” is already created at {{first}}. Give each new record its own.",
  "tpnote.ref-entity": "“{{ref}}” is created as a {{actual}}. Write the entityRef of a {{entity}}.",
  "tpnote.ref-is-uuid": "No change creates “{{ref}}”. For a record from the export, use {{name}}ID instead.",
  "tpnote.ref-dangling":
    "No change creates “{{ref}}”.{{hint}} Create a {{entity}} with that entityRef, or use {{name}}ID with an id from the export.",
} as const;
