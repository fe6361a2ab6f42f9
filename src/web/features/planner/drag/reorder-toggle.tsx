import { Grip } from "lucide-react";
import type { ReactNode } from "react";
import { useWords } from "../../../data/settings/settings.tsx";
import { useStore } from "../../../data/store.ts";
import { Button, type Look } from "../../../ui/button.tsx";
import { touchReorder } from "../../../ui/trip/drag-attributes.ts";

/** The switch for touch reorder mode. */
export function ReorderToggle(props: Pick<Look, "variant"> & { className?: string }): ReactNode {
  const { t } = useWords();
  const on = useStore(touchReorder);
  return (
    <Button edits {...props} icon={Grip} aria-pressed={on} onClick={() => touchReorder.set(!on)}>
      {t("planner.dock.reorder")}
    </Button>
  );
}
