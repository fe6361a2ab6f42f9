// Drafts are in local storage, which signing out empties.
const PREFIX = "wendbook.draft-v1.";

/** Drafts that localStorage refused. They would be lost with the page, so closing it asks for confirmation. */
const unstored = new Map<string, string>();
addEventListener("beforeunload", (event) => {
  if (unstored.size > 0) event.preventDefault();
});

export function readDraft(key: string): string | undefined {
  try {
    return unstored.get(key) ?? localStorage.getItem(PREFIX + key) ?? undefined;
  } catch {
    return undefined;
  }
}

/** Without `json`, removes the draft. */
export function writeDraft(key: string, json?: string): void {
  unstored.delete(key);
  try {
    localStorage.removeItem(PREFIX + key);
    if (json !== undefined) localStorage.setItem(PREFIX + key, json);
  } catch {
    if (json !== undefined) unstored.set(key, json);
  }
}

/** Every draft on this device. */
export function allDrafts(): unknown[] {
  const stored = Object.entries(localStorage).flatMap(([key, json]) => (key.startsWith(PREFIX) ? json : []));
  return [...stored, ...unstored.values()].map((json) => JSON.parse(json));
}

export function draftKeys(tripId: string): string[] {
  const stored = Object.keys(localStorage).flatMap((key) => (key.startsWith(PREFIX) ? key.slice(PREFIX.length) : []));
  return [...stored, ...unstored.keys()].filter((key) => key.startsWith(`${tripId}.`));
}

export function eraseDrafts(tripId: string): void {
  for (const key of draftKeys(tripId)) writeDraft(key);
}
