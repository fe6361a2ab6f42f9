import { BookUp, Download, ExternalLink } from "lucide-react";
import { type ReactNode, useState } from "react";
import { journeyPath } from "../../../pages/paths.ts";
import type { Visibility } from "../../../trip/records/roles.ts";
import { readAccount } from "../../data/account.ts";
import { requests } from "../../data/api/accounts.ts";
import { useChanges, useFetched } from "../../data/api/use-fetched.ts";
import { useOpen } from "../../data/overlay.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { useSession, useSessionState } from "../../data/sync/session-context.ts";
import { Button } from "../../ui/button.tsx";
import { Panel } from "../../ui/dialogs/dialog.tsx";
import { PageVisibility } from "../../ui/page-visibility.tsx";
import { ErrorNotice } from "../../ui/status/problem-list.tsx";
import styles from "./accounts.module.css";
import { Invitations, type Member, Members, Removal, type SharingProps } from "./members.tsx";
import { NetworkSetup } from "./network-setup.tsx";
import { Part } from "./parts.tsx";

/** Joining and changing roles make no revision, so the trip's event stream does not announce them. */
const POLLING = { refreshInterval: 2000, revalidateOnFocus: true };

function PageAccess({ slug, sharing: { page }, me, change }: SharingProps): ReactNode {
  const { t } = useWords();
  const hasPage = useSessionState((state) => state.hasPage);
  const choose = (visibility: Visibility): void => change(() => requests.setVisibility(slug, visibility));
  return (
    <Part title={t("share.page")}>
      <PageVisibility
        page={page}
        privateLabel={t("share.page.private")}
        disabled={me.role !== "owner"}
        onChoose={choose}
      >
        <p className={styles.quiet}>{t(hasPage ? "share.page-hint" : "share.unpublished")}</p>
      </PageVisibility>
    </Part>
  );
}

/** The ways to show the plan to someone who has no account. */
function SendCopy(): ReactNode {
  const { t } = useWords();
  const { slug } = useSession();
  const open = useOpen();
  const hasPage = useSessionState((state) => state.hasPage);
  return (
    <Part title={t("share.copy")}>
      <p className={styles.quiet}>{t("share.copy-hint")}</p>
      <div className={styles.entry}>
        {hasPage && (
          <Button icon={ExternalLink} onClick={() => window.open(`/${journeyPath(slug)}`, "_blank", "noopener")}>
            {t("header.journey")}
          </Button>
        )}
        <Button edits icon={BookUp} onClick={() => open({ kind: "publish" })}>
          {t("header.publish")}
        </Button>
        <Button icon={Download} onClick={() => open({ kind: "export" })}>
          {t("header.take-along")}
        </Button>
      </div>
    </Part>
  );
}

/** Manages the open trip's members, its invitations, and who can see its published page. */
export function SharePanel({ onClose }: { onClose(): void }): ReactNode {
  const { t } = useWords();
  const { slug } = useSession();
  const fetched = useFetched(
    slug,
    async () => {
      const { person } = await readAccount();
      return { person, sharing: person && (await requests.sharing(slug)) };
    },
    POLLING,
  );
  const { value } = fetched;
  const { error, busy, change } = useChanges(fetched);
  const [removing, setRemoving] = useState<Member>();
  const me = value?.sharing?.members.find(({ id }) => id === value.person?.id);
  const props = value?.sharing && me && { slug, sharing: value.sharing, me, busy, change };
  return (
    <>
      <Panel title={t("header.share")} onClose={onClose}>
        <ErrorNotice error={error} />
        {value && !value.person && (
          <>
            <SendCopy />
            <Part title={t("share.together")}>
              <p className={styles.quiet}>{t("share.needs-accounts")}</p>
            </Part>
            <NetworkSetup />
          </>
        )}
        {props && <Members {...props} onRemove={setRemoving} />}
        {props && me.role === "owner" && <Invitations {...props} />}
        {props && <PageAccess {...props} />}
        {props && <SendCopy />}
      </Panel>
      {props && removing && <Removal {...props} member={removing} onClose={() => setRemoving(undefined)} />}
    </>
  );
}
