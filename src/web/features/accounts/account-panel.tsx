import { LogOut } from "lucide-react";
import { type ReactNode, useState } from "react";
import { account, readAccount } from "../../data/account.ts";
import { requests } from "../../data/api/accounts.ts";
import { ApiError } from "../../data/api/errors.ts";
import { useFetched } from "../../data/api/use-fetched.ts";
import { useTask } from "../../data/api/use-task.ts";
import { renewPush } from "../../data/push.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { useStore } from "../../data/store.ts";
import { allQueued } from "../../data/sync/queue-storage.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog, Panel } from "../../ui/dialogs/dialog.tsx";
import { TextField } from "../../ui/fields/field.tsx";
import { FormActions } from "../../ui/forms/form-actions.tsx";
import { Notice } from "../../ui/status/notice.tsx";
import { ErrorNotice } from "../../ui/status/problem-list.tsx";
import { showToast } from "../../ui/status/toast.tsx";
import styles from "./accounts.module.css";
import { signOut } from "./device.ts";
import { NewPassword, Part } from "./parts.tsx";

function PasswordDialog({ email, onClose }: { email: string; onClose(): void }): ReactNode {
  const { t } = useWords();
  const [current, setCurrent] = useState("");
  const [password, setPassword] = useState("");
  const task = useTask();
  const save = async (): Promise<void> => {
    await requests.changePassword(current, password);
    // Changing the password removes all push subscriptions, so register this device's again.
    renewPush().catch(() => undefined);
    onClose();
    showToast({ text: t("account.password-changed") });
  };
  const isWrong = task.error instanceof ApiError && task.error.code === "wrong-password";
  const actions = <FormActions submit={t("account.change-password")} busy={task.busy} onCancel={onClose} />;
  return (
    <Dialog title={t("account.change-password")} actions={actions} onSubmit={() => task.run(save)} onClose={onClose}>
      {/* A password manager needs to know whose password changes. */}
      <input hidden readOnly autoComplete="username" value={email} />
      <TextField
        type="password"
        autoComplete="current-password"
        required
        label={t("account.current-password")}
        value={current}
        onChange={setCurrent}
      />
      <NewPassword label={t("account.new-password")} value={password} onChange={setPassword} />
      {isWrong ? (
        <Notice tone="bad" alert>
          {t("account.wrong-current")}
        </Notice>
      ) : (
        <ErrorNotice error={task.error} />
      )}
    </Dialog>
  );
}

export function AccountPanel({ onClose }: { onClose(): void }): ReactNode {
  const { t } = useWords();
  const { name: saved = "", email = "" } = useStore(account)?.person ?? {};
  const [name, setName] = useState(saved);
  const [changing, setChanging] = useState(false);
  const unsent = useFetched("unsent edits", allQueued).value?.length ?? 0;
  const renaming = useTask();
  const leaving = useTask();
  const rename = (): unknown => renaming.run(() => requests.rename(name).then(readAccount));
  return (
    <>
      <Panel title={t("header.account")} onSubmit={rename} onClose={onClose}>
        <Part title={email}>
          <div className={styles.line}>
            <TextField
              required
              maxLength={80}
              pattern=".*\S.*"
              label={t("account.name")}
              value={name}
              onChange={setName}
            />
            <Button type="submit" busy={renaming.busy} disabled={name.trim() === saved}>
              {t("account.rename")}
            </Button>
          </div>
          <ErrorNotice error={renaming.error} />
          <Button onClick={() => setChanging(true)}>{t("account.change-password")}</Button>
        </Part>
        <Part title={t("account.device")}>
          <p className={styles.quiet}>{t("account.sign-out-hint")}</p>
          {unsent > 0 && <Notice tone="warn">{t("account.unsent", { count: unsent })}</Notice>}
          <ErrorNotice error={leaving.error} />
          <Button
            icon={LogOut}
            variant={unsent > 0 ? "danger" : "secondary"}
            busy={leaving.busy}
            onClick={() => leaving.run(signOut)}
          >
            {t("account.sign-out")}
          </Button>
        </Part>
      </Panel>
      {changing && <PasswordDialog email={email} onClose={() => setChanging(false)} />}
    </>
  );
}
