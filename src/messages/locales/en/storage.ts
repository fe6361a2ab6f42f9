export default {
  "help.database": "PostgreSQL's address, in place of the data folder's file (default: WENDBOOK_DATABASE)",
  "help.backup": "Write everything to one file, even while a server runs",
  "help.backup-file": "the file to write",
  "help.restore-backup": "Replace everything with what a backup holds",
  "help.restore-backup-file": "a file from “wendbook backup”",
  "cli.backup.trips_one": "1 trip",
  "cli.backup.trips_other": "{{count, number}} trips",
  "cli.backup.attachments_one": "1 attachment",
  "cli.backup.attachments_other": "{{count, number}} attachments",
  "cli.backup.contents": "{{trips}} and {{attachments}}",
  "cli.backup.done": "Backed up {{contents}} from {{database}} to {{path}}",
  "cli.restore-backup.ask":
    "Replace everything in {{where}} with the {{contents}} of {{date}}? What is there now is backed up first.",
  "cli.restore-backup.done": "Restored {{contents}} from the backup of {{date}} into {{database}}.",
  "cli.restore-backup.previous": "What was there before is kept in {{path}}",
  "cli.backup.variable-ignored":
    "WENDBOOK_DATABASE is set, but --data was given, so this uses {{database}}. Add --database for PostgreSQL.",
  "cli.backup.lost-attachment": "The attachment {{attachment}} of the trip “{{trip}}” is damaged, and was left out.",
  "cli.backup.damaged-trip": "The trip “{{trip}}” is damaged. All of it that can be read was backed up.",
  "cli.backup.lost-rows": "Some rows of the table {{table}} are damaged, and were left out.",
  "cli.backup.earlier": "The earlier backup may hold what this one lacks, so it is kept as {{path}}",
  "cli.restore-backup.access-present":
    "Passwords, members, sessions, tokens and links stay as they were just before restoring.",
  "cli.restore-backup.access-backup":
    "This database had no accounts, so passwords, members, sessions, tokens and links are those of the backup.",
  "cli.restore-backup.access-ended":
    "The record of what was revoked is lost, so every session, token, feed address and invitation has been ended. Passwords, members and page links are those of the backup.",
  "error.backup-of-nothing":
    "The database has no trips, but the backup {{path}} has some, so it was not replaced. Restore it, or choose another name.",
  "error.emptied-database":
    "The database {{path}} has been emptied. Restore a backup with “wendbook restore-backup”, or delete the file to start afresh.",
  "error.would-overwrite-database": "{{path}} belongs to a database, so choose another name.",
  "error.would-overwrite-backup": "{{path}} is a backup, so choose another name.",
  "error.backup-damaged": "The backup {{path}} is damaged or incomplete, so nothing was changed.",
  "error.backup-newer": "The backup {{path}} is from a newer release, so upgrade Wendbook to restore it.",
  "error.backup-foreign":
    "{{path}} is not a Wendbook backup, so nothing was changed. To read a single trip's file, use “wendbook import”.",
  "error.backup-in-the-way": "{{path}} exists and is not a backup, so choose another name.",
  "error.backup-first":
    "The database must be backed up first, but {{path}} cannot be written ({{cause}}), so nothing was changed.",
  "error.nothing-to-back-up": "There is no Wendbook database there to back up. Check --data or --database.",
  "error.database-address":
    "The database's address must look like postgres://user:password@host/name, with any # / or ? in the password percent-encoded.",
  "error.database-unreachable": "The database cannot be reached, so try again in a moment.",
  "error.database-refused": "The database refused Wendbook, so check its user, password and permissions.",
  "error.database-missing": "PostgreSQL has no database of that name, so create it first.",
  "error.database-encoding": "The database's encoding cannot hold every language, so create it with UTF8.",
  "error.too-many-json": "It has more than the limit of {{limit, number}} JSON values.",
  "error.too-many-json-ld": "It has more than the limit of {{limit, number}} characters of reservation data (JSON-LD).",
  "error.too-many-xml": "It has more than the limit of {{limit, number}} XML elements and attributes.",
  "error.too-many-html": "It has more than the limit of {{limit, number}} HTML elements and attributes.",
  "error.too-many-points": "It has more than the limit of {{limit, number}} coordinates.",
  "error.too-many-cells": "It has more than the limit of {{limit, number}} cells.",
  "error.too-many-calendar": "It has more than the limit of {{limit, number}} calendar lines and values.",
  "error.too-many-mail-lines": "It has more than the limit of {{limit, number}} lines in an email.",
  "error.too-many-mail-parts": "It has more than the limit of {{limit, number}} parts in an email.",
  "error.too-many-dates": "It has more than the limit of {{limit, number}} added or excluded dates.",
  "error.too-many-zip": "It has more than the limit of {{limit, number}} files in a zip.",
  "error.trip-too-large":
    "The trip would be too large to export and import again: the limit is {{limit}} MiB and {{values, number}} values, counting its published copy. Remove a long track, or split the trip.",
  "error.log-level": "WENDBOOK_LOG must be one of: {{levels}}.",
  "problem.database-said": "{{cause}}",
} as const;
