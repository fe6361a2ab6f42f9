import type { Words } from "../../../messages/words.ts";
import type { Fit } from "../../../schedule/optimise/fit.ts";

/** What a stop would add to the open day, and where. Nothing if the way to it is not known. */
export function fitText({ t }: Words, { minutes, after, isLast, trouble }: Fit): string | undefined {
  if (trouble) return t(`fit.${trouble}`);
  if (minutes === null) return undefined;
  const travel = minutes > 0 ? t("pool.adds", { minutes }) : t("fit.on-the-way");
  if (isLast) return after ? t("fit.last", { travel }) : travel;
  return after ? t("fit.after", { travel, label: after.title }) : t("fit.first", { travel });
}
