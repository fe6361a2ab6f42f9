export default {
  "inbox.title": "Inbox",
  "inbox.badge_one": "Inbox: {{count, number}} proposal waiting",
  "inbox.badge_other": "Inbox: {{count, number}} proposals waiting",
} as const;
