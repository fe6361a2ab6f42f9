import type { Words } from "./words.ts";

/** What repairing a trip would keep and lose. The time is in the device's zone, as in the history. */
export function describeRepair(
  { t, locale }: Words,
  { newest, lastSound: revision, lastSoundAt }: { newest: number; lastSound: number; lastSoundAt?: string },
): string {
  const count = newest - revision;
  const when = lastSoundAt && new Date(lastSoundAt).toLocaleString(locale, { dateStyle: "medium", timeStyle: "short" });
  const sound = when ? t("repair.revision-at", { revision, when }) : t("repair.revision", { revision });
  return t("repair.plan", { outcome: count > 0 ? t("repair.loses", { sound, count }) : t("repair.loses-history") });
}
