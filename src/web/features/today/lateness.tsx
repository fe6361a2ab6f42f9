import { TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import type { TimedStop } from "../../../schedule/timing/day-schedule.ts";
import { minutesShort } from "../../../schedule/timing/what-if.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { Badge } from "../../ui/status/badge.tsx";
import { latenessText } from "./today-words.ts";

/** A badge for a stop that is reached late, or without its full margin: as planned, unless `minutes` is given. */
export function Lateness({ timed, minutes = minutesShort(timed) }: { timed: TimedStop; minutes?: number }): ReactNode {
  const words = useWords();
  if (minutes === 0) return undefined;
  return (
    <Badge tone={minutes > timed.margin ? "bad" : "warn"} icon={TriangleAlert}>
      {latenessText(words, timed.stop, minutes, timed.margin)}
    </Badge>
  );
}
