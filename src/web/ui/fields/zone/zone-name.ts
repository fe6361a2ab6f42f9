const names = new Map<string, string>();

/** `Japan Standard Time`, in the reader's language. */
export function zoneName(zone: string, locale: string): string {
  const key = `${locale} ${zone}`;
  if (!names.has(key) && /^[a-z]/i.test(zone)) {
    const parts = new Intl.DateTimeFormat(locale, { timeZone: zone, timeZoneName: "longGeneric" }).formatToParts();
    names.set(key, parts.find(({ type }) => type === "timeZoneName")?.value ?? "");
  }
  return names.get(key) ?? "";
}
