import type { ReactNode } from "react";
import { useWords } from "../settings/settings.tsx";
import { Button } from "../ui/button.tsx";
import styles from "./account.module.css";
import { Copyable, Failure, sharedUrl } from "./parts.tsx";
import { requests } from "./requests.ts";
import { useLoaded } from "./use-loaded.ts";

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
