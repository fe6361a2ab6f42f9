import { type ReactNode, useEffect, useState } from "react";
import { discardUnsentEdits, readUnsentEdits, type UnsentEdits, unsentEdits } from "../../data/offline/lost-trips.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { useStore } from "../../data/store.ts";
import { Button } from "../button.tsx";
import { Confirm } from "../dialogs/confirm.tsx";
import { Notice } from "../status/notice.tsx";

/** Reports queued edits whose trip no longer exists: for one trip or, without a slug, for all. */
export function UnsentEditsNotice({ slug }: { slug?: string }): ReactNode {
  const { t } = useWords();
  const trips = useStore(unsentEdits).filter((trip) => trip.slug === (slug ?? trip.slug));
  const [asked, setAsked] = useState<UnsentEdits>();
  useEffect(() => void readUnsentEdits(), []);
  return (
    <>
      {trips.map((trip) => (
        <Notice key={trip.id} tone="warn" action={<Button onClick={() => setAsked(trip)}>{t("lost.discard")}</Button>}>
          {t("lost.unsent", { title: trip.title, count: trip.count })}
        </Notice>
      ))}
      {asked && (
        <Confirm
          title={t("lost.discard-ask", { title: asked.title })}
          confirm={t("lost.discard-confirm")}
          onConfirm={() => discardUnsentEdits(asked.id).then(() => setAsked(undefined))}
          onClose={() => setAsked(undefined)}
        >
          <p>{t("lost.discard-hint")}</p>
        </Confirm>
      )}
    </>
  );
}
