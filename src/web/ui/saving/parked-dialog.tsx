import type { ReactNode } from "react";
import type { Words } from "../../../messages/words.ts";
import { fieldName, shownValue } from "../../../review/values.ts";
import { keepBookedTimes } from "../../../schedule/booked-times.ts";
import type { Conflict } from "../../../trip/engine/batch.ts";
import type { Edit } from "../../../trip/engine/operation.ts";
import { removes } from "../../../trip/engine/record-operations.ts";
import { changedFields, valuesOf } from "../../../trip/records/values.ts";
import { labelOf, nounOf } from "../../../trip/text/labels.ts";
import { type AnyRecord, type RecordRef, type Trip, tableOf } from "../../../trip/trip.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { remainderOf } from "../../data/sync/rejection.ts";
import { useSession, useSessionState } from "../../data/sync/session-context.ts";
import type { Parked } from "../../data/sync/state.ts";
import { Button } from "../button.tsx";
import { Dialog } from "../dialogs/dialog.tsx";
import { Notice } from "../status/notice.tsx";
import styles from "./decisions.module.css";
import { ImpactList, KeepBookedButton } from "./safety-review.tsx";

function valueText({ t, say }: Words, trip: Trip, { table, id }: RecordRef, field: string, value: unknown): string {
  const record = { ...tableOf(trip, table).get(id), [field]: value } as AnyRecord;
  return say(shownValue(trip.plan, table, record, field) ?? t("unsaved.blank"));
}

function Clash({ trip, conflict, parked }: { trip: Trip; conflict: Conflict; parked: Parked }): ReactNode {
  const words = useWords();
  const { t, say } = words;
  const { label, field } = conflict;
  const deletes = conflict.mine === null && parked.edit.operations.some((one) => removes(one, conflict));
  const side = (value: unknown): string =>
    field === undefined
      ? t(value ? "unsaved.kept" : "unsaved.deleted")
      : valueText(words, trip, conflict, field, value);
  return (
    <section className={styles.clash}>
      <h3>{field === undefined ? say(label) : t("unsaved.field-of", { label, field: fieldName(field) })}</h3>
      <dl>
        <div>
          <dt>{t(parked.fromOtherTab ? "unsaved.other-tab" : "unsaved.mine")}</dt>
          <dd>{deletes ? t("unsaved.deleted") : side(conflict.mine)}</dd>
        </div>
        <div>
          <dt>{t("unsaved.theirs")}</dt>
          <dd>{side(conflict.theirs)}</dd>
        </div>
      </dl>
    </section>
  );
}

/** The values that an edit would have written, so that the user can copy them before discarding it. */
function contentsOf(words: Words, trip: Trip, { operations }: Edit, shown: readonly Conflict[]): string[] {
  const lines = (ref: RecordRef, values: object): string[] =>
    Object.entries(values)
      .filter(([field, value]) => !["id", "rank", "raw", "fetched"].includes(field) && value !== undefined)
      .filter(([field]) => !shown.some((one) => one.table === ref.table && one.id === ref.id && one.field === field))
      .map(([field, value]) =>
        words.t("unsaved.value", { field: fieldName(field), value: valueText(words, trip, ref, field, value) }),
      );
  const deletion = ({ table, id }: RecordRef): string[] => {
    const record = tableOf(trip, table).get(id);
    return record ? [words.t("impact.deletes", { noun: nounOf(table), label: labelOf(trip.plan, table, record) })] : [];
  };
  return operations.flatMap((operation) => {
    if (operation.op === "set") return lines(operation, operation.values);
    if (operation.op === "add") return lines({ table: operation.table, id: operation.record.id }, operation.record);
    if (operation.op === "remove") return deletion(operation);
    if (operation.op === "move")
      return operation.ids.flatMap((id) => lines({ table: "stops", id }, { dayId: operation.dayId }));
    if (operation.op !== "patch") return [];
    return operation.patch.flatMap(({ before = {}, after, ...ref }) =>
      after ? lines(ref, valuesOf(after, changedFields(before, after))) : deletion(ref),
    );
  });
}

function Contents({ title, lines }: { title: string; lines: string[] }): ReactNode {
  if (lines.length === 0) return null;
  return (
    <section className={styles.clash}>
      <h3>{title}</h3>
      <p>{lines.join("\n")}</p>
    </section>
  );
}

const TEXTS = {
  conflict: { title: "unsaved.clash", mine: "unsaved.use-mine", theirs: "unsaved.keep-theirs" },
  unconfirmed: { title: "unsaved.affects-more", mine: "safety.confirm", theirs: "unsaved.discard" },
  refused: { title: "unsaved.refused", mine: "app.retry", theirs: "unsaved.discard" },
} as const;

/** Shows why an edit could not be saved, and offers choices. Closing the dialog keeps the edit for later. */
export function ParkedDialog({ parked, onClose }: { parked: Parked; onClose(): void }): ReactNode {
  const words = useWords();
  const { t, say } = words;
  const session = useSession();
  const trip = useSessionState((state) => state.trip);
  const { requestId, edit, rejection, fromOtherTab } = parked;
  const texts = TEXTS[rejection.kind];
  const impact = rejection.kind === "unconfirmed" ? rejection.impact : [];
  const pins = keepBookedTimes(trip.plan, impact);
  const actions = (
    <>
      <Button onClick={() => session.resolve(requestId, "theirs")}>{t(texts.theirs)}</Button>
      <Button variant={pins.length > 0 ? undefined : "primary"} onClick={() => session.resolve(requestId, "mine")}>
        {t(fromOtherTab && rejection.kind === "conflict" ? "unsaved.use-other-tab" : texts.mine)}
      </Button>
      <KeepBookedButton impact={impact} onClick={() => session.resolve(requestId, "mine", pins)} />
    </>
  );
  const conflicts = rejection.kind === "conflict" ? rejection.conflicts : [];
  const safe = contentsOf(words, trip, remainderOf(edit, rejection), conflicts);
  const atStake = contentsOf(words, trip, edit, conflicts).filter((line) => !safe.includes(line));
  return (
    <Dialog alert title={t(texts.title)} actions={actions} onClose={onClose}>
      {conflicts.map((conflict) => (
        <Clash
          key={`${conflict.table} ${conflict.id} ${conflict.field}`}
          trip={trip}
          conflict={conflict}
          parked={parked}
        />
      ))}
      {impact.length > 0 && <ImpactList impact={impact} />}
      {rejection.kind === "refused" && <Notice tone="bad">{rejection.reasons.map(say).join(" ")}</Notice>}
      <Contents title={t(conflicts.length > 0 ? "unsaved.goes-with" : "unsaved.whole-edit")} lines={atStake} />
      <Contents title={t("unsaved.either-way")} lines={safe} />
    </Dialog>
  );
}
