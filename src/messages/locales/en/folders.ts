export default {
  "error.not-a-folder":
    "No file of a trip folder could be read here. A trip folder holds meta.json, and places/, meals/ and days/.",
  "error.several-folders": "This holds several trip folders ({{names}}). Choose one of them.",
  "error.broken-zip": "This zip is damaged or was cut off. Download or make it again.",
  "error.unknown-zip":
    "This zip holds nothing that Wendbook reads, such as a trip folder with meta.json, places/ or days/.",
  "cause.link": "it is a link, and links in a trip folder are not followed",
  "problem.file-link": "It is a link, and links are not followed. Put the file itself here.",
  "problem.file-special": "It is not an ordinary file.",
  "problem.file-denied": "It could not be opened. Check its permissions.",
  "problem.file-encoding": "It is not text that can be read safely. Save it as UTF-8.",
  "problem.file-too-large": "It is larger than the limit of 20 MiB.",
  "problem.day-file-name": "Name a day's file after its number, such as days/day-1.json.",
  "problem.weather-undated":
    "No key here is a date. Write an object keyed by dates such as 2027-04-06, or a list whose items have a date.",
  "warning.stop-time": "“{{value}}” is not a time of day, so it is left out. Write one such as 7:30 AM.",
  "warning.stop-overnight": "{{value}} is before the arrival, so it is taken to be on the next day.",
  "warning.drive-distance": "“{{value}}” is not a distance, so it is left out. Write one such as 62 mi or 100 km.",
  "warning.drive-duration": "“{{value}}” is not a length of time, so it is left out. Write one such as 1h 15m.",
  "warning.place-unlocated": "“{{name}}” has no position, so it is not on the map. Give it lat and lng.",
  "warning.budget": "“{{value}}” is not one amount, so it is left out. Write the most per person, such as 40.",
  "warning.not-candidate": "“{{name}}” is selected, but is not among this meal's candidates.",
  "change.files": "Remember {{files}} as now written",
  "policy.held":
    "The rest of what was saved is already in the trip. These were held back because they touch what you changed or booked, or because their file has vanished.",
  "cli.check.bad-files": "Some files of this folder cannot be used. The rest can.",
  "cli.export.others":
    "These files were already there and are not part of the trip. They were left as they are: {{files}}",
} as const;
