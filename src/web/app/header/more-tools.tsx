import { Ellipsis } from "lucide-react";
import type { ReactNode } from "react";
import { useWords } from "../../data/settings/settings.tsx";
import { inBackground } from "../../ui/deferred.tsx";
import { Menu } from "../../ui/menu.tsx";
import styles from "./header.module.css";

const ToolItems = inBackground(async () => (await import("./tool-items.tsx")).ToolItems);

/** The menu of less frequent actions. */
export function MoreTools(): ReactNode {
  const { t } = useWords();
  return (
    <Menu label={t("planner.more")} icon={Ellipsis} className={styles.more}>
      <ToolItems />
    </Menu>
  );
}
