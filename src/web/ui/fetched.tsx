import type { ReactNode } from "react";
import type { Fetched } from "../data/api/use-fetched.ts";
import { useWords } from "../data/settings/settings.tsx";
import { Button } from "./button.tsx";
import styles from "./lists.module.css";
import { ErrorNotice } from "./status/problem-list.tsx";

/** Shows "Loading" until a fetch has a value, or its error with a retry button. */
export function Pending({ on }: { on: Fetched<unknown> }): ReactNode {
  const { t } = useWords();
  if (on.error !== undefined) {
    return <ErrorNotice error={on.error} action={<Button onClick={on.reload}>{t("app.retry")}</Button>} />;
  }
  return (
    on.value === undefined && (
      <p role="status" className={styles.aside}>
        {t("tools.loading")}
      </p>
    )
  );
}
