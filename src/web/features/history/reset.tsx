import { type ReactNode, useMemo, useState } from "react";
import { resetPatch } from "../../../trip/edits/reset.ts";
import { applyPatch } from "../../../trip/engine/patch.ts";
import { api } from "../../data/api/client.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { useSession, useSessionState } from "../../data/sync/session-context.ts";
import { Dialog } from "../../ui/dialogs/dialog.tsx";
import { Pending } from "../../ui/fetched.tsx";
import { RestoreDialog } from "./restore-dialog.tsx";
import { usePlanAt } from "./use-plan-at.ts";

export function Reset({ onClose }: { onClose(): void }): ReactNode {
  const { t } = useWords();
  const { slug } = useSession();
  const trip = useSessionState((state) => state.trip);
  const first = usePlanAt(trip.published ? undefined : 1);
  const source = trip.published ?? first.value;
  const to = useMemo(() => source && applyPatch(trip, resetPatch(trip, source)).plan, [trip, source]);
  // Keep the dialog until the reply arrives, although the reset may show in the trip before that.
  const [sent, setSent] = useState(false);
  if (!to || (to === trip.plan && !sent)) {
    return (
      <Dialog title={t("reset.title")} onClose={onClose}>
        {to ? <p>{t("reset.nothing")}</p> : <Pending on={first} />}
      </Dialog>
    );
  }
  const about = t(trip.published ? "reset.to-published" : "reset.to-first");
  return (
    <RestoreDialog
      to={to}
      words={{ title: t("reset.title"), about, confirm: t("reset.confirm"), done: t("reset.done") }}
      send={(request) => {
        setSent(true);
        return api.reset(slug, request);
      }}
      onDone={onClose}
      onClose={onClose}
    />
  );
}
