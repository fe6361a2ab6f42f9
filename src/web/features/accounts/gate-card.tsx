import type { FormEvent, ReactNode } from "react";
import styles from "./accounts.module.css";

interface Props {
  title: string;
  lead?: string;
  children?: ReactNode;
  onSubmit?(): void;
}

/** The one thing on a page that stands before the app. */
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
