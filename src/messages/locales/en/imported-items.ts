export default {
  "error.no-plan-in-text":
    "No days, times, booking or list of places were found in this text. If it is a plan, start each day with a line such as “Day 1” or its date, or have an agent rewrite it.",
  "error.no-plan-in-text_subject":
    "These days read like a course, a workout or a diet, not a trip. If it is a trip, name the places that it visits, or have an agent rewrite it.",
  "error.too-many-text-lines": "It has more than the limit of {{limit, number}} lines of text.",
  "error.too-many-text-characters": "It has more than the limit of {{limit, number}} characters of text.",
  "text.days-again":
    "The day numbers start again at line {{line}}, so that part was not read. If it is another plan, import it by itself.",
  "text.names": "Each line was read as the name of a place. Leave out any that is not one.",
  "text.bad-date": "Line {{line}}, “{{text}}”, is not a real date, so that day was not read.",
  "text.weekday": "Line {{line}}, “{{text}}”, was read as {{date}}, which is another day of the week. Check the date.",
  "error.nothing-usable":
    "It has no event, place or day that can be used. Correct the file, or paste the plan as text.",
  "error.only-cancels": "It only cancels things. Import it into the trip that has them.",
  "warning.cancelled": "“{{title}}” is cancelled, so it is not imported.",
  "warning.ends-before-start": "“{{title}}” ends before it starts. Its start is kept; check its end.",
  "warning.left-deleted_one": "Left out, because it was deleted from this trip: {{names}}.",
  "warning.left-deleted_other":
    "{{count, number}} things are left out, because they were deleted from this trip: {{names}}.",
  "policy.brought":
    "This file only adds and updates. Your own edits stay, and nothing is deleted unless the file cancels it.",
  "error.no-events": "This calendar has no events. Check that you exported the right calendar and dates.",
  "error.too-many-repeats":
    "Its repeating events happen more than {{limit, number}} times. Import it into a trip, to get only those during the trip.",
  "error.no-reservation":
    "This has no booking data that Wendbook can read by itself. An agent can read it for you, from the app's import screen.",
  "error.no-reservation_undated":
    "This mentions booking {{code}}, but no date of travel. Import the ticket or the message that has the dates.",
  "error.no-reservation_unclear":
    "This mentions booking {{code}}, but what is booked, and for when, is not clear from its layout. An agent can read it for you, from the app's import screen.",
  "confirmation.flight-unread":
    "Flight {{name}} is mentioned, but its date or time could not be read, so it is left out.",
  "error.broken-mail": "This email is damaged. Save it again from your mail program.",
  "error.page-too-deep": "This page's tags are nested more than {{limit, number}} deep.",
  "calendar.cut-off": "The file ends in the middle of “{{title}}”, so that event is left out.",
  "calendar.no-start": "“{{title}}” has no start that can be read, so it is left out.",
  "calendar.no-event": "“{{title}}” is a task or a note, not an event, so it is left out.",
  "calendar.bad-line": "Line {{line}} cannot be read. “{{title}}” comes without it.",
  "calendar.unused": "The calendar's {{name}} property is not imported. It is on: {{names}}.",
  "calendar.stray-line": "A line outside any event cannot be read, and is skipped.",
  "calendar.bad-end": "The end of “{{title}}” cannot be read. Check how long it lasts.",
  "calendar.bad-rule": "“{{title}}” repeats by a rule that cannot be followed, so its repeats may be missing.",
  "calendar.repeats":
    "“{{title}}” keeps repeating. Only the dates from {{first, date}} to {{last, date}} are imported.",
  "calendar.repeats-elsewhere": "“{{title}}” repeats, but never within the trip's dates, so it is left out.",
  "calendar.far_one": "Left out, being more than {{days}} days from the trip: {{names}}.",
  "calendar.far_other":
    "{{count, number}} events are left out, being more than {{days}} days from the trip, such as {{names}}.",
  "calendar.zone": "The time zone “{{value}}” is unknown, so its times are taken as local.",
  "warning.no-date": "“{{title}}” has no date that can be read, so it goes to the candidates.",
  "confirmation.bad-block": "Part {{number}} of its booking data is cut off or broken, and is skipped.",
  "confirmation.copy-request": "Copy a request for an agent",
  "calendar.range": "“{{title}}” changes from one occurrence on, but only that one was changed. Check the later ones.",
  "confirmation.answer": "Paste the agent's answer",
  "calendar.alarms":
    "An alarm becomes a reminder only if it goes off at a known time before the start. These events lose an alarm: {{names}}.",
  "warning.far-end": "“{{title}}” ends too long after it starts. Its start is kept; check its end.",
} as const;
