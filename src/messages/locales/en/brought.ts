export default {
  "error.nothing-usable": "Nothing in it can be brought into a trip.",
  "error.only-cancels": "It only cancels things. Import it into the trip that has them.",
  "warning.cancelled": "“{{title}}” is cancelled, so it is not brought in.",
  "warning.ends-before-start": "“{{title}}” ends before it starts. Its start is kept; check its end.",
  "warning.left-deleted_one": "Left out, because it was deleted from this trip: {{names}}.",
  "warning.left-deleted_other":
    "{{count, number}} things are left out, because they were deleted from this trip: {{names}}.",
  "policy.brought":
    "This file only adds and updates. Your own edits stay, and nothing is deleted unless the file cancels it.",
} as const;
