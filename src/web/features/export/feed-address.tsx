import type { ReactNode } from "react";
import styles from "../../data/account.module.css";
import { useWords } from "../../data/settings/settings.tsx";
import { useLoaded } from "../../data/use-loaded.ts";
import { Button } from "../../ui/button.tsx";
import { Copyable, Failure, sharedUrl } from "../accounts/parts.tsx";
import { requests } from "../accounts/requests.ts";

/** With sign-in, a calendar app subscribes to an address that is one person's own. */
export function FeedAddress({ slug }: { slug: string }): ReactNode {
  const { t } = useWords();
  const { value, busy, error, change } = useLoaded(() => requests.feed(slug));
  const path = value?.path;
  return (
    <div className={styles.part}>
      <div>
        <b>{t("along.feed")}</b>
        <p className={styles.quiet}>{t("feed.hint")}</p>
      </div>
      {path && <Copyable text={sharedUrl(path)} label={t("along.copy-address")} />}
      <Failure error={error} />
      {value && (
        <Button busy={busy} onClick={() => change(() => (path ? requests.revokeFeed(slug) : requests.renewFeed(slug)))}>
          {t(path ? "feed.revoke" : "feed.create")}
        </Button>
      )}
    </div>
  );
}
