import { Copy } from "lucide-react";
import { type ReactNode, useId } from "react";
import type { TripSummary } from "../../../api/wire.ts";
import { PASSWORD_LENGTH } from "../../../trip/limits.ts";
import styles from "../../data/account.module.css";
import { account } from "../../data/account.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { IconButton } from "../../ui/button.tsx";
import { Select, TextField } from "../../ui/field.tsx";
import { ErrorNotice } from "../../ui/problem-list.tsx";
import { useCopyText } from "../../ui/review/copy-button.tsx";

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

/** A link, a token or a command, to be taken elsewhere. `label` says what pressing its button does. */
export function Copyable({ text, label }: { text: string; label: string }): ReactNode {
  const copy = useCopyText();
  return (
    <p className={styles.command}>
      <code translate="no">{text}</code>
      <IconButton icon={Copy} label={label} onClick={() => copy(text)} />
    </p>
  );
}

/** The origins that would work on another device, the likeliest first. A loopback address would not. */
export function sharedOrigins(): string[] {
  const isLoopback = /^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);
  const addresses = account.get()?.addresses ?? [];
  return isLoopback && addresses.length > 0 ? addresses : [location.origin];
}

export const sharedUrl = (path: string): string => sharedOrigins()[0] + path;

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
