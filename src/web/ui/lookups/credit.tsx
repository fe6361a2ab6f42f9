import type { ReactNode } from "react";

/** An attribution link for a data provider. */
export function Credit({ label, url }: { label: string; url: string }): ReactNode {
  return (
    <a href={url} target="_blank" rel="noreferrer">
      {label}
    </a>
  );
}
