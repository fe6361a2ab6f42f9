import type { InboxEntry } from "../../../api/inbox.ts";
import { dotted } from "../../../messages/formatting.ts";
import type { Words } from "../../../messages/words.ts";

/** Who filed a proposal, and when by this device's clock. */
export function bylineOf({ t, locale }: Words, { author, filedAt }: InboxEntry): string {
  const when = new Date(filedAt).toLocaleString(locale, { dateStyle: "medium", timeStyle: "short" });
  if (author.kind === "person") return dotted(author.name, when);
  const agent = author.name ? t("proposals.by", { name: author.name }) : t("proposals.by-agent");
  return dotted(author.for ? t("account.agent-for", { agent, name: author.for }) : agent, when);
}
