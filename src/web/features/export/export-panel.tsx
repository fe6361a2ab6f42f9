import { Download, Printer } from "lucide-react";
import { type ReactNode, useState } from "react";
import { attachmentIdsOf } from "../../../trip/records/attachments.ts";
import { account } from "../../data/account.ts";
import { api, type ExportFormat, tripUrl } from "../../data/api/client.ts";
import { describeError } from "../../data/api/errors.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { useStore } from "../../data/store.ts";
import { useSession, useSessionState } from "../../data/sync/session-context.ts";
import { Button, IconButton } from "../../ui/button.tsx";
import { Panel } from "../../ui/dialogs/dialog.tsx";
import { download } from "../../ui/files/download.ts";
import styles from "../../ui/lists.module.css";
import { Group } from "../../ui/lists.tsx";
import { CopyButton } from "../../ui/review/copy-button.tsx";
import { Notice } from "../../ui/status/notice.tsx";
import { showToast } from "../../ui/status/toast.tsx";
import { FeedAddress } from "./feed-address.tsx";
import { Printout } from "./printout.tsx";

function Row({ name, hint, children }: { name: string; hint: string; children: ReactNode }): ReactNode {
  return (
    <li className={styles.row}>
      <div>
        <b>{name}</b>
        <p className={styles.aside}>{hint}</p>
      </div>
      {children}
    </li>
  );
}

function Export({ format }: { format: ExportFormat }): ReactNode {
  const words = useWords();
  const session = useSession();
  const name = words.t(`along.${format}`);
  const save = async (): Promise<void> => {
    try {
      await session.flush();
      download(await api.exportTrip(session.slug, format));
    } catch (error) {
      showToast({ tone: "bad", text: describeError(words, error) });
    }
  };
  return (
    <Row name={name} hint={words.t(`along.${format}-hint`)}>
      <IconButton variant="secondary" icon={Download} label={words.t("along.download", { name })} onClick={save} />
    </Row>
  );
}

/** The Print and export panel. */
export function ExportPanel({ onClose }: { onClose(): void }): ReactNode {
  const { t } = useWords();
  const { slug } = useSession();
  const hasAccounts = useStore(account)?.accounts;
  const count = useSessionState(({ trip }) => attachmentIdsOf(trip).size);
  const [printing, setPrinting] = useState(false);
  if (printing) return <Printout onClose={() => setPrinting(false)} />;
  return (
    <Panel title={t("header.take-along")} onClose={onClose}>
      <Group title={t("along.group.road")}>
        <Row name={t("along.printout")} hint={t("along.printout-hint")}>
          <Button icon={Printer} onClick={() => setPrinting(true)}>
            {t("along.preview")}
          </Button>
        </Row>
        <Export format="ics" />
        {hasAccounts ? (
          <li className={styles.row}>
            <FeedAddress slug={slug} />
          </li>
        ) : (
          <Row name={t("along.feed")} hint={t("along.feed-hint")}>
            <CopyButton text={() => location.origin + tripUrl(slug, "/calendar.ics")}>
              {t("along.copy-address")}
            </CopyButton>
          </Row>
        )}
        <Export format="csv" />
      </Group>
      <Group title={t("along.group.maps")}>
        <Export format="kml" />
        <Export format="gpx" />
        <Export format="geojson" />
      </Group>
      <Group title={t("along.group.planners")}>
        <Export format="wendbook" />
        <Export format="tpnote" />
        <Export format="travelpages" />
        <Export format="draft" />
        <Export format="palace" />
      </Group>
      {count > 0 && <Notice tone="warn">{t("attachments.left-out", { count })}</Notice>}
    </Panel>
  );
}
