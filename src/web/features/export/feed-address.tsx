import type { ReactNode } from "react";
import { requests } from "../../data/api/accounts.ts";
import { useChanges, useFetched } from "../../data/api/use-fetched.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { sharedUrl } from "../../data/shared-url.ts";
import { Button } from "../../ui/button.tsx";
import lists from "../../ui/lists.module.css";
import { Copyable } from "../../ui/review/copy-button.tsx";
import { ErrorNotice } from "../../ui/status/problem-list.tsx";
import styles from "./feed-address.module.css";

/** Creates or revokes the person's private calendar feed URL. Used when accounts are on. */
export function FeedAddress({ slug }: { slug: string }): ReactNode {
  const { t } = useWords();
  const feed = useFetched(slug, () => requests.feed(slug));
  const { busy, error, change } = useChanges(feed);
  const path = feed.value?.path;
  return (
    <div className={styles.feed}>
      <div>
        <b>{t("along.feed")}</b>
        <p className={lists.aside}>{t("feed.hint")}</p>
      </div>
      {path && <Copyable text={sharedUrl(path)} label={t("along.copy-address")} />}
      <ErrorNotice error={error} />
      {feed.value && (
        <Button busy={busy} onClick={() => change(() => (path ? requests.revokeFeed(slug) : requests.renewFeed(slug)))}>
          {t(path ? "feed.revoke" : "feed.create")}
        </Button>
      )}
    </div>
  );
}
