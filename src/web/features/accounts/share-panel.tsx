import { type ReactNode, useState } from "react";
import { VISIBILITIES, type Visibility } from "../../../trip/records/roles.ts";
import { readAccount } from "../../data/account.ts";
import { requests } from "../../data/api/accounts.ts";
import { useChanges, useFetched } from "../../data/api/use-fetched.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { sharedUrl } from "../../data/shared-url.ts";
import { useSession, useSessionState } from "../../data/sync/session-context.ts";
import { Button } from "../../ui/button.tsx";
import { Panel } from "../../ui/dialogs/dialog.tsx";
import { Copyable } from "../../ui/review/copy-button.tsx";
import { ErrorNotice } from "../../ui/status/problem-list.tsx";
import styles from "./accounts.module.css";
import { Invitations, type Member, Members, Removal, type SharingProps } from "./members.tsx";
import { NetworkSetup } from "./network-setup.tsx";
import { Part } from "./parts.tsx";
import { SavedSelect } from "./saved-select.tsx";

function PageAccess({ slug, sharing: { page }, me, change }: SharingProps): ReactNode {
  const { t } = useWords();
  const hasPage = useSessionState((state) => state.hasPage);
  const choose = (visibility: Visibility): void => change(() => requests.setVisibility(slug, visibility));
  return (
    <Part title={t("share.page")}>
      <SavedSelect
        label={t("share.page-for")}
        disabled={me.role !== "owner"}
        value={page.visibility}
        options={VISIBILITIES.map((value) => ({ value, label: t(`share.page.${value}`) }))}
        onSave={choose}
      />
      <p className={styles.quiet}>{t(hasPage ? "share.page-hint" : "share.unpublished")}</p>
      {page.visibility !== "private" && <Copyable text={sharedUrl(page.path)} label={t("share.copy-page")} />}
      {page.visibility === "link" && me.role === "owner" && (
        <Button onClick={() => choose("link")}>{t("share.replace-link")}</Button>
      )}
    </Part>
  );
}

/** Manages the open trip's members, its invitations, and who can see its published page. */
export function SharePanel({ onClose }: { onClose(): void }): ReactNode {
  const { t } = useWords();
  const { slug } = useSession();
  const fetched = useFetched(slug, async () => {
    const { person } = await readAccount();
    return { person, sharing: person && (await requests.sharing(slug)) };
  });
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
            <p className={styles.quiet}>{t("share.needs-accounts")}</p>
            <NetworkSetup />
          </>
        )}
        {props && <Members {...props} onRemove={setRemoving} />}
        {props && me.role === "owner" && <Invitations {...props} />}
        {props && <PageAccess {...props} />}
      </Panel>
      {props && removing && <Removal {...props} member={removing} onClose={() => setRemoving(undefined)} />}
    </>
  );
}
