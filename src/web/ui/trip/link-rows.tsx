import { ChevronRight } from "lucide-react";
import type { ReactNode } from "react";
import type { Tone } from "../status/badge.tsx";
import styles from "./link-rows.module.css";
import { PlanLink, type PlanTarget } from "./plan-link.tsx";

export interface LinkRow {
  key: string;
  /** An icon or a thumbnail. */
  picture: ReactNode;
  tone?: Tone;
  title: string;
  detail?: string;
  badge?: ReactNode;
  to: PlanTarget;
}

/** A list whose rows each lead to a place in the plan. */
export function LinkRows({ slug, rows }: { slug: string; rows: readonly LinkRow[] }): ReactNode {
  return (
    <ul className={styles.rows}>
      {rows.map(({ key, picture, tone, title, detail, badge, to }) => (
        <li key={key}>
          <PlanLink slug={slug} to={to}>
            <span className={styles.picture} data-tone={tone}>
              {picture}
            </span>
            <span className={styles.text}>
              <b>{title}</b> {badge} {detail && <small>{detail}</small>}
            </span>
            {!badge && <ChevronRight />}
          </PlanLink>
        </li>
      ))}
    </ul>
  );
}
