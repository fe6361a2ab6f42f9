import { UserMinus } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { SharingReply } from "../../../api/accounts.ts";
import { ROLES, type Role } from "../../../trip/records/roles.ts";
import { requests } from "../../data/api/accounts.ts";
import type { Changes } from "../../data/api/use-fetched.ts";
import { useTask } from "../../data/api/use-task.ts";
import { eraseLostTrip } from "../../data/offline/lost-trips.ts";
import { navigate } from "../../data/router.tsx";
import { HOME_URL } from "../../data/routes.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { sharedUrl } from "../../data/shared-url.ts";
import { Button, IconButton } from "../../ui/button.tsx";
import { Confirm } from "../../ui/dialogs/confirm.tsx";
import { Select } from "../../ui/fields/field.tsx";
import { SavedSelect } from "../../ui/fields/saved-select.tsx";
import { Copyable } from "../../ui/review/copy-button.tsx";
import { Badge } from "../../ui/status/badge.tsx";
import { Notice } from "../../ui/status/notice.tsx";
import { ErrorNotice } from "../../ui/status/problem-list.tsx";
import styles from "./accounts.module.css";
import { Part } from "./parts.tsx";

export type Member = SharingReply["members"][number];

export interface SharingProps extends Pick<Changes, "change" | "busy"> {
  slug: string;
  sharing: SharingReply;
  me: Member;
}

export function Members({
  slug,
  sharing,
  me,
  change,
  onRemove,
}: SharingProps & { onRemove(member: Member): void }): ReactNode {
  const { t } = useWords();
  const options = ROLES.map((value) => ({ value, label: t(`role.${value}`) }));
  return (
    <Part title={t("share.people")}>
      <ul>
        {sharing.members.map((member) => {
          const { id, name, email, role, founder } = member;
          const isManaged = me.role === "owner" && !founder && id !== me.id;
          return (
            <li key={id} className={styles.entry}>
              <p>
                <b>{id === me.id ? t("share.you", { name }) : name}</b> <small>{email}</small>
              </p>
              {isManaged ? (
                <>
                  <SavedSelect
                    className={styles.role}
                    label={t("share.role-of", { name })}
                    value={role}
                    options={options}
                    onSave={(next) => change(() => requests.setRole(slug, id, next))}
                  />
                  <IconButton
                    icon={UserMinus}
                    label={t("share.remove-of", { name })}
                    onClick={() => onRemove(member)}
                  />
                </>
              ) : (
                <Badge>{t(`role.${role}`)}</Badge>
              )}
            </li>
          );
        })}
      </ul>
      {!me.founder && <Button onClick={() => onRemove(me)}>{t("share.leave")}</Button>}
    </Part>
  );
}

export function Invitations({ slug, sharing, change, busy }: SharingProps): ReactNode {
  const { t, locale } = useWords();
  const [role, setRole] = useState<Role>("editor");
  const [path, setPath] = useState<string>();
  const options = (["editor", "viewer"] as const).map((value) => ({ value, label: t(`role.${value}`) }));
  const withdraw = (id: string): void => change(() => requests.withdraw(slug, id).then(() => setPath(undefined)));
  return (
    <Part title={t("share.invite")}>
      <div className={styles.line}>
        <Select<Role> label={t("share.invite-as")} value={role} options={options} onChange={setRole} />
        <Button
          variant="primary"
          busy={busy}
          onClick={() => change(async () => setPath((await requests.invite(slug, role)).path))}
        >
          {t("share.make-link")}
        </Button>
      </div>
      <p className={styles.quiet}>{t(role === "viewer" ? "share.viewer-hint" : "share.editor-hint")}</p>
      {path && (
        <>
          <Notice tone="good" alert>
            {t("share.link-made")}
          </Notice>
          <Copyable text={sharedUrl(path)} label={t("share.copy-invitation")} />
        </>
      )}
      {sharing.invitations.length > 0 && (
        <ul>
          {sharing.invitations.map(({ id, role: given, expiresAt }) => {
            const when = new Date(expiresAt).toLocaleString(locale, { dateStyle: "medium", timeStyle: "short" });
            return (
              <li key={id} className={styles.entry}>
                <p>
                  <b>{t("share.waiting", { role: t(`role.${given}`) })}</b> <small>{t("share.until", { when })}</small>
                </p>
                <Button onClick={() => withdraw(id)}>{t("share.withdraw")}</Button>
              </li>
            );
          })}
        </ul>
      )}
    </Part>
  );
}

export function Removal({
  slug,
  me,
  member,
  change,
  onClose,
}: SharingProps & { member: Member; onClose(): void }): ReactNode {
  const { t } = useWords();
  const task = useTask();
  const isLeaving = member.id === me.id;
  const remove = async (): Promise<void> => {
    await requests.removeMember(slug, member.id);
    if (!isLeaving) return change(async () => onClose());
    await eraseLostTrip(slug);
    navigate(HOME_URL);
  };
  return (
    <Confirm
      title={isLeaving ? t("share.leave-ask") : t("share.remove-ask", { name: member.name })}
      confirm={t(isLeaving ? "share.leave" : "share.remove")}
      busy={task.busy}
      onConfirm={() => task.run(remove)}
      onClose={onClose}
    >
      <p>{t(isLeaving ? "share.leave-hint" : "share.remove-hint")}</p>
      <ErrorNotice error={task.error} />
    </Confirm>
  );
}
