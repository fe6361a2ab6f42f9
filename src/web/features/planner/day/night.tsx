import { BedDouble, Moon } from "lucide-react";
import type { ReactNode } from "react";
import { joinWithDots } from "../../../../messages/formatting.ts";
import { stayName } from "../../../../trip/queries.ts";
import { stayOn } from "../../../../trip/stays.ts";
import { addDays, daysBetween } from "../../../../trip/time/dates.ts";
import type { Day, Plan } from "../../../../trip/trip.ts";
import { useOpen } from "../../../data/overlay.ts";
import { useWords } from "../../../data/settings/settings.tsx";
import styles from "./timeline.module.css";

/** Where the day's night is spent, and which night of the stay it is. */
export function Night({ plan, day }: { plan: Plan; day: Day }): ReactNode {
  const { t } = useWords();
  const open = useOpen();
  const stay = stayOn(plan, day.date);
  const facts = stay && [
    stay.nights > 1 && t("day.night-of", { night: daysBetween(stay.checkIn, day.date) + 1, nights: stay.nights }),
    t("day.check-out", { date: addDays(stay.checkIn, stay.nights) }),
  ];
  return (
    <div className={styles.night}>
      <p>{t("day.night")}</p>
      <Moon />
      <button type="button" onClick={() => open({ kind: "stay", day })}>
        <BedDouble />
        <span>
          <b>{stayName(plan, day)}</b> {facts && joinWithDots(...facts)}
        </span>
      </button>
    </div>
  );
}
