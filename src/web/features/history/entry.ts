import type { HistoryReply } from "../../../api/wire.ts";
import type { Words } from "../../../messages/words.ts";
import { isFetched } from "../../../trip/engine/revision.ts";
import { MINUTE_MS } from "../../../trip/time/dates.ts";

export type HistoryEntry = HistoryReply["entries"][number];

/** The actor id of the one user of a server without accounts. */
const OWNER = "local";

/** When a revision was made, in the browser's time zone. */
export function localTimeOf({ at }: HistoryEntry): { date: string; minutes: number } {
  const made = new Date(at);
  const shifted = new Date(made.getTime() - made.getTimezoneOffset() * MINUTE_MS);
  return { date: shifted.toISOString().slice(0, 10), minutes: made.getHours() * 60 + made.getMinutes() };
}

function authorOf({ t }: Words, { id, kind, name, for: person }: HistoryEntry["actor"]): string {
  const agent = name ? t("revisions.by.named-agent", { name }) : t("revisions.by.agent");
  if (kind === "agent") return person ? t("account.agent-for", { agent, name: person }) : agent;
  return name ?? t(id === OWNER ? "revisions.by.you" : "revisions.by.person");
}

/** `Revision 4 · 14:05 · You · edit` */
export function bylineOf(words: Words, entry: HistoryEntry): string {
  const { t, time } = words;
  const { number, actor, source } = entry;
  return [
    t("revisions.number", { revision: number }),
    time(localTimeOf(entry).minutes),
    isFetched(source) || source.kind === "upgrade" ? "Wendbook" : authorOf(words, actor),
    t(`revisions.source.${source.kind}`),
  ].join(" · ");
}
