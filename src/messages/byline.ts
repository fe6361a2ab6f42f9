import { type Actor, ASSISTANT_NAME } from "../trip/engine/revision.ts";
import { joinWithDots } from "./formatting.ts";
import type { Words } from "./words.ts";

interface Filing {
  author: Pick<Actor, "kind" | "name"> & { for?: string };
  filedAt: string;
}

function agentCalled({ t }: Words, name: string | undefined): string {
  if (name === ASSISTANT_NAME) return t("proposals.by-assistant");
  return name ? t("proposals.by", { name }) : t("proposals.by-agent");
}

/** Who filed a proposal, and when by this device's clock. */
export function bylineOf(words: Words, { author, filedAt }: Filing): string {
  const when = new Date(filedAt).toLocaleString(words.locale, { dateStyle: "medium", timeStyle: "short" });
  if (author.kind === "person") return joinWithDots(author.name, when);
  const agent = agentCalled(words, author.name);
  return joinWithDots(author.for ? words.t("account.agent-for", { agent, name: author.for }) : agent, when);
}
