import { ArrowLeft, ArrowRight } from "lucide-react";
import type { ReactNode } from "react";
import { dropAt, type Movable, originOf } from "../../../../trip/edits/arrange.ts";
import { useWords } from "../../../data/settings/settings.tsx";
import { useSession } from "../../../data/sync/session-context.ts";
import { IconButton } from "../../../ui/button.tsx";
import { elementOf } from "../../../ui/trip/drag-attributes.ts";
import { describeDrop } from "../../../ui/trip/drag-words.ts";
import { useEdit } from "../../../ui/trip/use-edit.ts";
import styles from "./cards.module.css";

interface Props extends Movable {
  label: string;
  isFirst: boolean;
  isLast: boolean;
}

/** The arrows that move a day or a phase by one place. */
export function Nudges({ kind, id, label, isFirst, isLast }: Props): ReactNode {
  const words = useWords();
  const session = useSession();
  const { edit } = useEdit();
  const nudge = async (step: number): Promise<void> => {
    const { plan } = session.getState().trip;
    const movable = { kind, id };
    const position = { dayId: null, index: (originOf(plan, movable)?.index ?? 0) + step };
    if (!(await edit(dropAt(plan, movable, position, id), describeDrop(words, plan, movable, position)))) return;
    requestAnimationFrame(() => elementOf(movable)?.scrollIntoView({ block: "nearest" }));
  };
  return (
    <span className={styles.nudges}>
      <IconButton
        edits
        icon={ArrowLeft}
        label={words.t("board.earlier", { label })}
        disabled={isFirst}
        onClick={() => nudge(-1)}
      />
      <IconButton
        edits
        icon={ArrowRight}
        label={words.t("board.later", { label })}
        disabled={isLast}
        onClick={() => nudge(1)}
      />
    </span>
  );
}
