import type { ReactNode } from "react";

/** A link to whomever some data is owed. */
export function Credit({ label, url }: { label: string; url: string }): ReactNode {
  return (
    <a href={url} target="_blank" rel="noreferrer">
      {label}
    </a>
  );
}
