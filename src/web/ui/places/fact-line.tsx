import type { LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import styles from "./place-facts.module.css";

interface Props {
  icon: LucideIcon;
  label: string;
  text: string | undefined;
  href?: string;
  /** Where it comes from, if nobody typed it. */
  source?: ReactNode;
}

/** One detail of a place, such as its phone number. Nothing if `text` is empty. */
export function FactLine({ icon: Icon, label, text, href, source }: Props): ReactNode {
  if (!text) return undefined;
  return (
    <p className={styles.line}>
      <Icon role="img" aria-label={label} />
      {href ? (
        <a href={href} target={href.startsWith("http") ? "_blank" : undefined} rel="noreferrer">
          {text.replace(/^https?:\/\/(www\.)?|\/$/g, "")}
        </a>
      ) : (
        <span>{text}</span>
      )}
      {source}
    </p>
  );
}
