import { type FormEvent, type ReactNode, useId } from "react";
import type { NewAccount } from "../../../api/accounts.ts";
import type { TripSummary } from "../../../api/wire.ts";
import { PASSWORD_LENGTH } from "../../../trip/limits.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { Select, TextField } from "../../ui/fields/field.tsx";
import styles from "./accounts.module.css";

interface Props {
  title: string;
  lead?: string;
  children?: ReactNode;
  onSubmit?(): void;
}

/** The card that holds a sign-in, invitation or consent form. */
export function GateCard({ title, lead, children, onSubmit }: Props): ReactNode {
  const submit = (event: FormEvent): void => {
    event.preventDefault();
    onSubmit?.();
  };
  return (
    <form className={styles.card} onSubmit={submit}>
      <title>{`${title} · Wendbook`}</title>
      <h1>{title}</h1>
      {lead && <p>{lead}</p>}
      {children}
    </form>
  );
}

export function Part({ title, children }: { title: string; children: ReactNode }): ReactNode {
  const id = useId();
  return (
    <section className={styles.part} aria-labelledby={id}>
      <h3 id={id}>{title}</h3>
      {children}
    </section>
  );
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

export function NewAccountFields({
  account,
  onChange,
}: {
  account: NewAccount;
  onChange(account: NewAccount): void;
}): ReactNode {
  const { t } = useWords();
  const field = (key: keyof NewAccount): Control => ({
    value: account[key],
    onChange: (value) => onChange({ ...account, [key]: value }),
  });
  return (
    <>
      <TextField
        autoComplete="name"
        required
        maxLength={80}
        pattern=".*\S.*"
        label={t("account.name")}
        hint={t("account.name-hint")}
        {...field("name")}
      />
      <TextField
        type="email"
        autoComplete="username"
        required
        label={t("account.email")}
        hint={t("account.email-hint")}
        {...field("email")}
      />
      <NewPassword label={t("account.password")} {...field("password")} />
    </>
  );
}

/** Chooses which trips an agent may access. The value is a slug, or empty for all trips. */
export function TripAccessSelect({ trips, ...control }: Control & { trips: TripSummary[] }): ReactNode {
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
