import { type ReactNode, useId } from "react";
import { api } from "../../data/api/client.ts";
import { useFetched } from "../../data/api/use-fetched.ts";
import { showInbox } from "../../data/inbox-url.ts";
import { useRoute } from "../../data/router.tsx";
import { useWords } from "../../data/settings/settings.tsx";
import { deferred } from "../../ui/deferred.tsx";
import styles from "./inbox.module.css";
import { ProposalList } from "./proposal-list.tsx";

const HomeProposal = deferred(async () => (await import("./home-proposal.tsx")).HomeProposal);

/** Only trips have event streams, so the home page polls. */
const POLL_MS = 2000;

/** Lists the waiting proposals of all trips, and all proposals for new trips, which appear nowhere else. */
export function HomeInbox(): ReactNode {
  const { t } = useWords();
  const titleId = useId();
  const { value, reload } = useFetched("inbox", () => api.inbox(), { refreshInterval: POLL_MS });
  const inbox = { entries: value?.proposals ?? [], reload };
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
