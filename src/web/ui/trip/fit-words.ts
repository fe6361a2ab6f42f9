import type { Words } from "../../../messages/words.ts";
import type { Fit } from "../../../schedule/optimise/fit.ts";

/** Describes where a stop fits in the open day and the time it adds. Undefined if the travel time is unknown. */
export function fitText({ t }: Words, { minutes, after, isLast, trouble }: Fit): string | undefined {
  if (trouble) return t(`fit.${trouble}`);
  if (minutes === null) return undefined;
  const travel = minutes > 0 ? t("pool.adds", { minutes }) : t("fit.on-the-way");
  if (isLast) return after ? t("fit.last", { travel }) : travel;
  return after ? t("fit.after", { travel, label: after.title }) : t("fit.first", { travel });
}
