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
  "cli.backup.done": "Backed up {{contents}} to {{path}}",
  "cli.restore-backup.ask":
    "Replace everything in {{where}} with the {{contents}} of {{date}}? What is there now is backed up first.",
  "cli.restore-backup.done": "Restored {{contents}} from the backup of {{date}}.",
  "cli.restore-backup.previous": "What was there before is kept in {{path}}",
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
  "error.log-level": "WENDBOOK_LOG must be one of: {{levels}}.",
  "problem.database-said": "{{cause}}",
} as const;
