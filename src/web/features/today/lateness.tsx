import { TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import type { TimedStop } from "../../../schedule/timing/day-schedule.ts";
import { minutesShort } from "../../../schedule/timing/what-if.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { Badge } from "../../ui/status/badge.tsx";
import { latenessText } from "./today-words.ts";

/** A badge for a stop that the plan reaches late, or without its full margin. */
export function Lateness({ timed }: { timed: TimedStop }): ReactNode {
  const words = useWords();
  const minutes = minutesShort(timed);
  if (minutes === 0) return undefined;
  return (
    <Badge tone={timed.overlap > 0 ? "bad" : "warn"} icon={TriangleAlert}>
      {latenessText(words, timed.stop, minutes, timed.margin)}
    </Badge>
  );
}
