import { EllipsisVertical, ListChecks, Pencil, PinOff, Route } from "lucide-react";
import type { ReactNode } from "react";
import { type DaySchedule, scheduledIn } from "../../../../schedule/timing/day-schedule.ts";
import { unfixTimes } from "../../../../trip/edits/unfix-times.ts";
import type { Plan } from "../../../../trip/trip.ts";
import { useNarrowScreen } from "../../../data/narrow-screen.ts";
import { useOpen } from "../../../data/overlay.ts";
import { toggleSelecting, useSelecting } from "../../../data/selection.ts";
import { useWords } from "../../../data/settings/settings.tsx";
import { Button } from "../../../ui/button.tsx";
import { Menu, MenuItem } from "../../../ui/menu.tsx";
import { useEdit } from "../../../ui/trip/use-edit.ts";
import { ReorderToggle } from "../drag/reorder-toggle.tsx";
import styles from "./day.module.css";

interface Props {
  plan: Plan;
  schedule: DaySchedule;
  isEmpty: boolean;
}

/** Actions on the whole day: buttons on a wide screen, and a menu on a narrow one, to leave room for the stops. */
export function DayTools({ plan, schedule, isEmpty }: Props): ReactNode {
  const { t } = useWords();
  const { edit } = useEdit();
  const open = useOpen();
  const selecting = useSelecting();
  const isNarrow = useNarrowScreen();
  const { day } = schedule;
  const unpin = unfixTimes(plan, day.id);
  const tools = [
    isNarrow && { icon: Pencil, label: t("planner.edit-day"), run: () => open({ kind: "day", day }) },
    scheduledIn(schedule).length > 1 && {
      icon: Route,
      label: t("findings.suggest-order"),
      run: () => open({ kind: "order", dayId: day.id }),
    },
    unpin.length > 0 && {
      icon: PinOff,
      label: t("day.flow"),
      hint: t("day.flow-hint"),
      run: () => edit(unpin, t("day.flowed")),
    },
    (!isEmpty || selecting) && { icon: ListChecks, label: t("select.start"), pressed: selecting, run: toggleSelecting },
  ].filter((tool) => tool !== false);
  if (isNarrow) {
    return (
      <Menu iconOnly icon={EllipsisVertical} label={t("header.day-tools")} className={styles.menu}>
        {tools.map(({ icon, label, hint, run }) => (
          <MenuItem key={label} icon={icon} hint={hint} onSelect={run}>
            {label}
          </MenuItem>
        ))}
      </Menu>
    );
  }
  return (
    <div className={styles.tools}>
      {tools.map(({ icon, label, hint, pressed, run }) => (
        <Button key={label} icon={icon} title={hint} aria-pressed={pressed} onClick={run}>
          {label}
        </Button>
      ))}
      <ReorderToggle className={styles.reorder} />
    </div>
  );
}
