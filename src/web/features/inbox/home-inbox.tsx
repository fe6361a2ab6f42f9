import { type ReactNode, useId } from "react";
import { useRoute } from "../../data/router.tsx";
import { useWords } from "../../data/settings/settings.tsx";
import { deferred } from "../../ui/deferred.tsx";
import styles from "./inbox.module.css";
import { ProposalList } from "./proposal-list.tsx";
import { type Inbox, showInbox, useInbox } from "./use-inbox.ts";

const HomeProposal = deferred(async () => (await import("./home-proposal.tsx")).HomeProposal);

const POLL_MS = 2000;

/** Event streams belong to trips, so the home page asks now and then, while it can be seen. */
function poll(reload: Inbox["reload"]): () => void {
  let isAsking = false;
  const timer = setInterval(async () => {
    // Unanswered questions would take up all of the browser's connections.
    if (document.hidden || isAsking) return;
    isAsking = true;
    await reload();
    isAsking = false;
  }, POLL_MS);
  return () => clearInterval(timer);
}

/** What waits for any trip, and the proposals of new trips, which have no other inbox. */
export function HomeInbox(): ReactNode {
  const { t } = useWords();
  const titleId = useId();
  const inbox = useInbox(undefined, poll);
  const { inbox: id } = useRoute();
  const entries = inbox.entries.filter(({ state, trip }) => state === "waiting" || trip === undefined);
  return (
    <>
      {entries.length > 0 && (
        <section aria-labelledby={titleId} className={styles.home}>
          <h2 id={titleId}>{t("inbox.title")}</h2>
          <ProposalList entries={entries} atHome reload={inbox.reload} />
        </section>
      )}
      {id && <HomeProposal key={id} inbox={inbox} id={id} onClose={() => showInbox()} />}
    </>
  );
}
