import type { LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import { classes } from "../classes.ts";
import styles from "./status.module.css";

interface Props {
  icon?: LucideIcon;
  title: string;
  /** True when it is the page's only content. */
  page?: boolean;
  /** Shown between the text and the actions. */
  notice?: ReactNode;
  actions?: ReactNode;
  children?: ReactNode;
}

/** Says that there is nothing here, and what to do next. */
export function EmptyState({ icon: Icon, title, page, notice, actions, children }: Props): ReactNode {
  const [Frame, Heading] = page ? (["main", "h1"] as const) : (["div", "h2"] as const);
  return (
    <Frame className={classes(styles.empty, page && styles.page)}>
      {Icon && <Icon />}
      <Heading>{title}</Heading>
      {children && <p>{children}</p>}
      {notice}
      {actions && <div>{actions}</div>}
    </Frame>
  );
}
