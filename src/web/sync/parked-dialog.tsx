import type { ReactNode } from "react";
import type { Words } from "../../messages/words.ts";
import { fieldName, shownValue } from "../../review/values.ts";
import type { Conflict } from "../../trip/batch.ts";
import { labelOf } from "../../trip/labels.ts";
import type { Operation } from "../../trip/operations/operation.ts";
import { type AnyRecord, type RecordRef, type Trip, tableOf } from "../../trip/trip.ts";
import { useWords } from "../settings/settings.tsx";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Notice } from "../ui/notice.tsx";
import styles from "./decisions.module.css";
import { ImpactList } from "./safety-review.tsx";
import { useSession, useSessionState } from "./session-context.ts";
import type { Parked } from "./state.ts";

function valueText({ t, say }: Words, trip: Trip, { table, id }: RecordRef, field: string, value: unknown): string {
  const record = { ...tableOf(trip, table).get(id), [field]: value } as AnyRecord;
  return say(shownValue(trip.plan, table, record, field) ?? t("unsaved.blank"));
}

function Clash({ trip, conflict }: { trip: Trip; conflict: Conflict }): ReactNode {
  const words = useWords();
  const { t, say } = words;
  const { label, field } = conflict;
  const side = (value: unknown): string =>
    field === undefined
      ? t(value ? "unsaved.kept" : "unsaved.deleted")
      : valueText(words, trip, conflict, field, value);
  return (
    <section className={styles.clash}>
      <h3>{field === undefined ? say(label) : t("unsaved.field-of", { label, field: fieldName(field) })}</h3>
      <dl>
        <div>
          <dt>{t("unsaved.mine")}</dt>
          <dd>{side(conflict.mine)}</dd>
        </div>
        <div>
          <dt>{t("unsaved.theirs")}</dt>
          <dd>{side(conflict.theirs)}</dd>
        </div>
      </dl>
    </section>
  );
}

/** What an operation would have written, so that a person can see it and copy it before giving it up. */
function contentsOf(words: Words, trip: Trip, operation: Operation): string[] {
  const lines = (ref: RecordRef, values: object): string[] =>
    Object.entries(values)
      .filter(([field, value]) => !["id", "rank", "raw"].includes(field) && value !== undefined)
      .map(([field, value]) =>
        words.t("unsaved.value", { field: fieldName(field), value: valueText(words, trip, ref, field, value) }),
      );
  if (operation.op === "set") return lines(operation, operation.values);
  if (operation.op === "add") return lines({ table: operation.table, id: operation.record.id }, operation.record);
  if (operation.op === "move")
    return operation.ids.flatMap((id) => lines({ table: "stops", id }, { dayId: operation.dayId }));
  if (operation.op !== "patch") return [];
  return operation.patch.map(({ table, before, after }) =>
    words.say(labelOf(trip.plan, table, (after ?? before) as AnyRecord)),
  );
}

const TEXTS = {
  conflict: { title: "unsaved.clash", mine: "unsaved.use-mine", theirs: "unsaved.keep-theirs" },
  unconfirmed: { title: "unsaved.affects-more", mine: "safety.confirm", theirs: "unsaved.discard" },
  refused: { title: "unsaved.refused", mine: "app.retry", theirs: "unsaved.discard" },
} as const;

/** Shows what kept an edit from being saved, and lets the person choose. Closing it leaves the edit parked. */
export function ParkedDialog({ parked, onClose }: { parked: Parked; onClose(): void }): ReactNode {
  const words = useWords();
  const { t, say } = words;
  const session = useSession();
  const trip = useSessionState((state) => state.trip);
  const { requestId, edit, obstacle } = parked;
  const texts = TEXTS[obstacle.kind];
  const actions = (
    <>
      <Button onClick={() => session.resolve(requestId, "theirs")}>{t(texts.theirs)}</Button>
      <Button variant="primary" onClick={() => session.resolve(requestId, "mine")}>
        {t(texts.mine)}
      </Button>
    </>
  );
  const contents = edit.operations.flatMap((operation) => contentsOf(words, trip, operation));
  const saidAlready = obstacle.kind === "conflict" && contents.length <= obstacle.conflicts.length;
  return (
    <Dialog alert title={t(texts.title)} actions={actions} onClose={onClose}>
      {obstacle.kind === "conflict" &&
        obstacle.conflicts.map((conflict) => (
          <Clash key={`${conflict.table} ${conflict.id} ${conflict.field}`} trip={trip} conflict={conflict} />
        ))}
      {obstacle.kind === "unconfirmed" && <ImpactList impact={obstacle.impact} />}
      {obstacle.kind === "refused" && <Notice tone="bad">{obstacle.reasons.map(say).join(" ")}</Notice>}
      {contents.length > 0 && !saidAlready && (
        <section className={styles.clash}>
          <h3>{t("unsaved.whole-edit")}</h3>
          <p>{contents.join("\n")}</p>
        </section>
      )}
    </Dialog>
  );
}
