import { type ReactNode, useId } from "react";
import type { TripSummary } from "../../../api/wire.ts";
import { PASSWORD_LENGTH } from "../../../trip/limits.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { Select, TextField } from "../../ui/field.tsx";
import { ErrorNotice } from "../../ui/problem-list.tsx";
import styles from "./accounts.module.css";

export function Part({ title, children }: { title: string; children: ReactNode }): ReactNode {
  const id = useId();
  return (
    <section className={styles.part} aria-labelledby={id}>
      <h3 id={id}>{title}</h3>
      {children}
    </section>
  );
}

export function Failure({ error }: { error: unknown }): ReactNode {
  return error !== undefined && <ErrorNotice error={error} />;
}

interface Control {
  value: string;
  onChange(value: string): void;
}

export function NewPassword({ label, ...control }: Control & { label: string }): ReactNode {
  const { t } = useWords();
  const { least } = PASSWORD_LENGTH;
  return (
    <TextField
      type="password"
      autoComplete="new-password"
      required
      minLength={least}
      label={label}
      hint={t("account.password-hint", { least })}
      {...control}
    />
  );
}

/** Its value is a slug, or empty for every trip. */
export function Reach({ trips, ...control }: Control & { trips: TripSummary[] }): ReactNode {
  const { t } = useWords();
  const options = trips.map(({ slug, title }) => ({ value: slug, label: title || t("label.untitled") }));
  return (
    <Select
      label={t("access.reach")}
      options={[{ value: "", label: t("access.all-trips") }, ...options]}
      {...control}
    />
  );
}
