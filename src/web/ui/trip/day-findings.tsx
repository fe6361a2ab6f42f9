import type { ReactNode } from "react";
import { type Finding, findingKey, findingMessage } from "../../../schedule/findings/finding.ts";
import { findingsOf } from "../../../schedule/findings/findings.ts";
import { placesOn } from "../../../schedule/places/whereabouts.ts";
import type { Day, Plan } from "../../../trip/trip.ts";
import { useOpen } from "../../data/overlay.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { useTraveller } from "../../data/traveller.ts";
import { Button } from "../button.tsx";
import { Notice } from "../status/notice.tsx";
import styles from "./day-findings.module.css";

/** More findings than this would push the timeline off the screen. */
const MAX_SHOWN = 3;

/** A finding, with the button that leads to its fix. */
export function FindingNotice({ finding }: { finding: Finding }): ReactNode {
  const { t, say } = useWords();
  const open = useOpen();
  const needsZone = finding.code === "time-zone-unset";
  const remedy = (
    <Button edits onClick={() => open(needsZone ? { kind: "zone" } : { kind: "fix", finding })}>
      {t(needsZone ? "planner.zone.set" : "findings.ways")}
    </Button>
  );
  return (
    <Notice tone={finding.severity === "error" ? "bad" : "warn"} action={remedy}>
      {say(findingMessage(finding))}
    </Notice>
  );
}

/** The findings about this day, its places and the whole trip. */
export function DayFindings({ plan, day }: { plan: Plan; day: Day }): ReactNode {
  const { t } = useWords();
  const open = useOpen();
  const placeIds = new Set(placesOn(plan, [day]).map(({ id }) => id));
  const belongs = ({ dayId, records }: Finding): boolean => {
    if (dayId !== undefined) return dayId === day.id;
    return records[0]?.table === "places"
      ? records.some(({ id }) => placeIds.has(id))
      : records[0]?.table !== "bookings";
  };
  const findings = findingsOf(plan, useTraveller()).filter(belongs);
  const gravest = findings.toSorted((a, b) => Number(b.severity === "error") - Number(a.severity === "error"));
  if (findings.length === 0) return undefined;
  return (
    <ul className={styles.findings} aria-label={t("planner.needs-look")}>
      {gravest.slice(0, MAX_SHOWN).map((finding) => (
        <li key={findingKey(finding)}>
          <FindingNotice finding={finding} />
        </li>
      ))}
      {findings.length > MAX_SHOWN && (
        <li>
          <Button variant="quiet" onClick={() => open({ kind: "findings" })}>
            {t("findings.more", { count: findings.length - MAX_SHOWN })}
          </Button>
        </li>
      )}
    </ul>
  );
}
