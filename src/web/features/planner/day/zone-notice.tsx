import lookup from "@photostructure/tz-lookup";
import { Globe } from "lucide-react";
import type { ReactNode } from "react";
import { zoneMismatch } from "../../../../schedule/places/local-zone.ts";
import { setDaysZone } from "../../../../trip/edits/set-zone.ts";
import type { Day, Plan } from "../../../../trip/trip.ts";
import { useWords } from "../../../data/settings/settings.tsx";
import { Button } from "../../../ui/button.tsx";
import { Notice } from "../../../ui/status/notice.tsx";
import { useEdit } from "../../../ui/trip/use-edit.ts";
import { zoneTitle } from "../../../ui/trip/zone-words.ts";

/** Offers to set the day's time zone to that of its places. */
export function ZoneNotice({ plan, day }: { plan: Plan; day: Day; onClose(): void }): ReactNode {
  const words = useWords();
  const { t } = words;
  const { edit } = useEdit();
  const mismatch = zoneMismatch(plan, day, lookup);
  if (!mismatch) return null;
  const { zone, days } = mismatch;
  const params = { count: days.length, local: zoneTitle(words, zone), held: zoneTitle(words, day.zone) };
  const action = (
    <Button edits onClick={() => edit(setDaysZone(plan, days, zone, "clocks"), t("editor.zone.switched", params))}>
      {t(days.length > 1 ? "editor.zone.switch-run" : "editor.zone.switch", params)}
    </Button>
  );
  return (
    <Notice icon={Globe} action={action}>
      {t("editor.zone.mismatch", params)}
    </Notice>
  );
}
