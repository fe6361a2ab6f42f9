import { joinWithDots } from "../../../messages/formatting.ts";
import type { Words } from "../../../messages/words.ts";
import type { Fit } from "../../../schedule/optimise/fit.ts";

/** Describes where a stop fits in the open day and the time it adds. Undefined if the travel time is unknown. */
export function fitText({ t }: Words, { minutes, after, isLast, pin, trouble }: Fit): string | undefined {
  if (trouble) return t(`fit.${trouble}`);
  const opens = pin === undefined ? undefined : t("fit.opens", { time: pin });
  if (minutes === null) return opens;
  const travel = joinWithDots(opens, minutes > 0 ? t("pool.adds", { minutes }) : t("fit.on-the-way"));
  if (isLast) return after ? t("fit.last", { travel }) : travel;
  return after ? t("fit.after", { travel, label: after.title }) : t("fit.first", { travel });
}
