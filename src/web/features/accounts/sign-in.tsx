import { type ReactNode, useState } from "react";
import { PAGE_PATH } from "../../../pages/paths.ts";
import { requests } from "../../data/api/accounts.ts";
import { useTask } from "../../data/api/use-task.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { Button } from "../../ui/button.tsx";
import { TextField } from "../../ui/fields/field.tsx";
import { ErrorNotice } from "../../ui/status/problem-list.tsx";
import styles from "./accounts.module.css";
import { reloadSignedIn } from "./device.ts";
import { GateCard } from "./parts.tsx";

/** The published page that sent the visitor here. No other address is followed. */
function nextPage(): string | undefined {
  const next = new URLSearchParams(location.search).get("next") ?? "";
  return PAGE_PATH.test(next) ? next : undefined;
}

/** Signs in, then reloads the requested page. `children` replaces the note that accounts are by invitation. */
export function SignIn({ children }: { children?: ReactNode }): ReactNode {
  const { t } = useWords();
  const [email, setEmail] = useState("");
  const [password, setPassword] = useState("");
  const task = useTask();
  const submit = (): unknown => task.run(() => requests.signIn(email, password).then(() => reloadSignedIn(nextPage())));
  return (
    <GateCard title={t("account.sign-in")} onSubmit={submit}>
      <TextField
        type="email"
        autoComplete="username"
        required
        label={t("account.email")}
        value={email}
        onChange={setEmail}
      />
      <TextField
        type="password"
        autoComplete="current-password"
        required
        label={t("account.password")}
        value={password}
        onChange={setPassword}
      />
      <ErrorNotice error={task.error} />
      <Button type="submit" variant="primary" busy={task.busy}>
        {t("account.sign-in")}
      </Button>
      {children ?? <p className={styles.quiet}>{t("account.invited-only")}</p>}
      <p className={styles.quiet}>
        {t("account.forgotten")} <code translate="no">wendbook reset-password</code>
      </p>
    </GateCard>
  );
}
