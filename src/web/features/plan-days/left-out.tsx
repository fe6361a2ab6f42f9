import { Bookmark } from "lucide-react";
import type { ReactNode } from "react";
import type { LeftOut } from "../../../schedule/optimise/plan/options.ts";
import type { Plan } from "../../../trip/trip.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { Collapsible } from "../../ui/forms/collapsible.tsx";
import { Badge } from "../../ui/status/badge.tsx";
import styles from "./choices.module.css";
import { LocateButton } from "./locate-button.tsx";

const isMust = ({ priority }: LeftOut): boolean => priority === "must";

/** What the plan has no room for, and why. It starts open if a must is among them. */
export function LeftOutList({ plan, leftOut }: { plan: Plan; leftOut: LeftOut[] }): ReactNode {
  const { t, say } = useWords();
  if (leftOut.length === 0) return null;
  const sorted = [...leftOut.filter(isMust), ...leftOut.filter((one) => !isMust(one))];
  const names = sorted.slice(0, 3).map(({ name }) => name);
  return (
    <div className={styles.card}>
      <Collapsible
        key={String(leftOut.some(isMust))}
        icon={Bookmark}
        title={t("planning.left-out", { count: leftOut.length })}
        summary={say(names) + (sorted.length > names.length ? " …" : "")}
        startsOpen={leftOut.some(isMust)}
      >
        <ul className={styles.rows}>
          {sorted.map((one) => {
            const place = plan.places.get(one.placeId ?? "");
            return (
              <li key={one.stopId ?? one.placeId}>
                <span>
                  {one.name} {isMust(one) && <Badge tone="warn">{t("priority.must")}</Badge>}
                  <small>{t(`left-out.${one.reason}`)}</small>
                </span>
                {one.reason === "unlocated" && place && <LocateButton name={one.name} place={place} />}
              </li>
            );
          })}
        </ul>
      </Collapsible>
    </div>
  );
}
