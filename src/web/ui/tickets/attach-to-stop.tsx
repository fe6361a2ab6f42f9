import { Paperclip } from "lucide-react";
import { type ReactNode, useState } from "react";
import { attachTicket } from "../../../schedule/timing/booking-draft.ts";
import { daysOf, stopsOf, trayOf } from "../../../trip/queries.ts";
import { useTask } from "../../data/api/use-task.ts";
import { addAttachment } from "../../data/attachments/attachments.ts";
import { randomId } from "../../data/random-id.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { usePlan, useSession } from "../../data/sync/session-context.ts";
import { Button } from "../button.tsx";
import { Select } from "../fields/field.tsx";
import { ErrorNotice } from "../status/problem-list.tsx";
import { useEdit } from "../trip/use-edit.ts";
import styles from "./tickets.module.css";

/** Offers to keep a file that could not be imported, as a ticket of one of the open trip's stops. */
export function AttachToStop({ file, onAttached }: { file: File; onAttached(): void }): ReactNode {
  const { t } = useWords();
  const session = useSession();
  const plan = usePlan();
  const { edit } = useEdit();
  const { busy, error, run } = useTask();
  const [stopId, setStopId] = useState("");
  const planned = daysOf(plan).flatMap(({ id, date }) =>
    stopsOf(plan, id).map(({ id: value, title }) => ({ value, label: t("attach.option", { date, title }) })),
  );
  const options = [...planned, ...trayOf(plan).map(({ id: value, title: label }) => ({ value, label }))];
  if (options.length === 0) return undefined;
  const stop = plan.stops.get(stopId);
  const attach = (): Promise<void> =>
    run(async () => {
      if (!stop) return;
      const ticket = { name: file.name, ...(await addAttachment(session.slug, file)) };
      const operations = attachTicket(session.getState().trip.plan, stop, ticket, randomId());
      if (await edit(operations, t("attach.done", { title: stop.title }))) onAttached();
    });
  return (
    <div className={styles.attach}>
      <Select
        label={t("attach.stop", { name: file.name })}
        value={stopId}
        options={[{ value: "", label: t("attach.choose") }, ...options]}
        onChange={setStopId}
      />
      <Button variant="primary" icon={Paperclip} busy={busy} disabled={!stop} onClick={attach}>
        {t("attach.button")}
      </Button>
      {error !== undefined && <ErrorNotice error={error} />}
    </div>
  );
}
