export default {
  "stay.check-in-time": "Check-in from",
  "stay.check-out-time": "Check-out by",
  "stay.contact": "Contact and notes",
  "stay.more": "Photos and stops",
  "stay.edit-stop": "Edit the stop “{{label}}”",
  "stay.nights_one": "{{count}} night",
  "stay.nights_other": "{{count}} nights",
  "stay.check-in-from": "Check in from {{time, clock}}",
  "stay.check-out-by": "Check out on {{date, day}} by {{time, clock}}",
} as const;
