/** A calendar of events whose lines are parted by `|`. */
export function calendarOf(...events: string[]): string {
  const lines = events.flatMap((event) =>
    (event.startsWith("BEGIN") ? event : `BEGIN:VEVENT|${event}|END:VEVENT`).split("|"),
  );
  return ["BEGIN:VCALENDAR", "VERSION:2.0", ...lines, "END:VCALENDAR", ""].join("\r\n");
}
