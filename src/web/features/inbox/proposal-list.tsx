import { ChevronRight, MessageSquare, Undo2 } from "lucide-react";
import type { ReactNode } from "react";
import type { InboxEntry } from "../../../api/inbox.ts";
import { bylineOf } from "../../../messages/byline.ts";
import { joinWithDots } from "../../../messages/formatting.ts";
import { inboxUrl } from "../../data/inbox-url.ts";
import { Link } from "../../data/router.tsx";
import { plannerUrl } from "../../data/routes.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { Button } from "../../ui/button.tsx";
import { Badge } from "../../ui/status/badge.tsx";
import styles from "./inbox.module.css";
import type { Inbox } from "./use-proposal.ts";
import { reopen } from "./use-proposal.ts";

interface Props extends Inbox {
  /** True on the home page, where each proposal names its trip. */
  atHome?: boolean;
}

function Summary({ entry, atHome }: { entry: InboxEntry } & Pick<Props, "atHome">): ReactNode {
  const words = useWords();
  const { t } = words;
  const { title, trip, tripTitle, comments } = entry;
  const state = entry.undone ? "undone" : entry.state;
  const about = atHome && (trip ? tripTitle : t("reviewing.new-trip"));
  return (
    <span className={styles.summary}>
      <strong>{title?.trim() ? title : t("label.untitled")}</strong>{" "}
      <span>{joinWithDots(about, bylineOf(words, entry))}</span>{" "}
      <span className={styles.marks}>
        {state !== "waiting" && (
          <Badge tone={state === "accepted" ? "good" : "neutral"}>{t(`proposals.${state}`)}</Badge>
        )}
        {comments.length > 0 && (
          <Badge icon={MessageSquare}>{t("proposals.comments", { count: comments.length })}</Badge>
        )}
      </span>
    </span>
  );
}

/** Lists waiting proposals as links to their reviews, and settled ones in a collapsed section. */
export function ProposalList({ entries, atHome, reload }: Props): ReactNode {
  const words = useWords();
  const { t } = words;
  const waiting = entries.filter(({ state }) => state === "waiting");
  const settled = entries.filter(({ state }) => state !== "waiting");
  const linkOf = ({ id, trip }: InboxEntry): { href: string; replace?: boolean } =>
    atHome && trip ? { href: `${plannerUrl(trip)}&inbox=${id}` } : { href: inboxUrl(id), replace: true };
  return (
    <>
      {waiting.length > 0 && (
        <ul className={styles.waiting}>
          {waiting.map((entry) => (
            <li key={entry.id}>
              <Link {...linkOf(entry)}>
                <Summary entry={entry} atHome={atHome} />
                <ChevronRight />
              </Link>
            </li>
          ))}
        </ul>
      )}
      {settled.length > 0 && (
        <details className={styles.settled}>
          <summary>{t("proposals.earlier", { count: settled.length })}</summary>
          <ul>
            {settled.map((entry) => (
              <li key={entry.id}>
                <Summary entry={entry} atHome={atHome} />
                <Button icon={Undo2} onClick={() => reopen(words, entry.id, reload)}>
                  {t("proposals.reopen")}
                </Button>
              </li>
            ))}
          </ul>
        </details>
      )}
    </>
  );
}
