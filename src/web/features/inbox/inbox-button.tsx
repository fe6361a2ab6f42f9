import { Mail } from "lucide-react";
import { type ReactNode, useEffect } from "react";
import { api } from "../../data/api/client.ts";
import { useFetched } from "../../data/api/use-fetched.ts";
import { showInbox } from "../../data/inbox-url.ts";
import { useRoute } from "../../data/router.tsx";
import { useWords } from "../../data/settings/settings.tsx";
import { inboxHints } from "../../data/sync/announcements.ts";
import { Runner } from "../../data/sync/runner.ts";
import { useSession } from "../../data/sync/session-context.ts";
import { Button } from "../../ui/button.tsx";
import { deferred } from "../../ui/deferred.tsx";
import { announce } from "../../ui/status/toast.tsx";
import styles from "./inbox-button.module.css";

const PlannerInbox = deferred(async () => (await import("./planner-inbox.tsx")).PlannerInbox);

/** Shows a badge while proposals are waiting, and the inbox or proposal that the URL names. */
export function InboxButton(): ReactNode {
  const { t, number } = useWords();
  const { slug } = useSession();
  const { value, reload } = useFetched(slug, () => api.inbox(slug));
  useEffect(() => {
    // One request at a time: a new one discards the reply to the last, so on a slow connection none would be shown.
    const runner = new Runner(reload);
    return inboxHints.subscribe(() => runner.run());
  }, [reload]);
  const inbox = { entries: value?.proposals ?? [], reload };
  const { inbox: id } = useRoute();
  const waiting = inbox.entries.filter(({ state }) => state === "waiting");
  const label = waiting.length > 0 ? t("inbox.badge", { count: waiting.length }) : "";
  useEffect(() => {
    if (label) announce(label);
  }, [label]);
  return (
    <>
      {label && (
        <Button
          variant="quiet"
          icon={Mail}
          aria-label={label}
          title={label}
          className={styles.button}
          onClick={() => showInbox(waiting.length === 1 ? waiting[0]?.id : "")}
        >
          <span className={styles.count}>{number(waiting.length)}</span>
        </Button>
      )}
      {id !== undefined && <PlannerInbox inbox={inbox} id={id} onClose={() => showInbox()} />}
    </>
  );
}
