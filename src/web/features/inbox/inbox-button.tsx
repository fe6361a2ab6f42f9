import { Mail } from "lucide-react";
import { type ReactNode, useEffect } from "react";
import { useRoute } from "../../data/router.tsx";
import { useWords } from "../../data/settings/settings.tsx";
import { inboxHints } from "../../data/sync/announcements.ts";
import { useSession } from "../../data/sync/session-context.ts";
import { Button } from "../../ui/button.tsx";
import { deferred } from "../../ui/deferred.tsx";
import { announce } from "../../ui/toast.tsx";
import styles from "./inbox-button.module.css";
import { showInbox, useInbox } from "./use-inbox.ts";

const PlannerInbox = deferred(async () => (await import("./planner-inbox.tsx")).PlannerInbox);

/** The planner's inbox: a badge while something waits, and whatever of it the address has open. */
export function InboxButton(): ReactNode {
  const { t, number } = useWords();
  const inbox = useInbox(useSession().slug, inboxHints.subscribe);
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
