import { type ReactNode, useId } from "react";
import type { Point } from "../../../schedule/places/geo.ts";
import { placesOn } from "../../../schedule/places/whereabouts.ts";
import { whenOf } from "../../../schedule/today/actuals.ts";
import { save } from "../../../trip/edits/basic.ts";
import { atPlace, journalTime, onDay } from "../../../trip/edits/journal.ts";
import { LIMITS } from "../../../trip/limits.ts";
import { daysOf } from "../../../trip/queries.ts";
import { JOURNAL_KINDS } from "../../../trip/records/kinds.ts";
import type { JournalEntry } from "../../../trip/records/log.ts";
import { changedFields } from "../../../trip/records/values.ts";
import { parseCoordinates } from "../../../trip/text/coordinates.ts";
import { useRecordDraft } from "../../data/drafts/use-draft.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { usePlan } from "../../data/sync/session-context.ts";
import { FieldRow, Select, TextArea, TextField } from "../../ui/fields/field.tsx";
import { TextsField } from "../../ui/fields/list-field.tsx";
import { ParsedField } from "../../ui/fields/parsed-field.tsx";
import { TimeField, WholeDateField } from "../../ui/fields/time-fields.tsx";
import { useValidity } from "../../ui/fields/use-validity.ts";
import { Collapsible } from "../../ui/forms/collapsible.tsx";
import { EditorPanel, focusFirst } from "../../ui/forms/editor-panel.tsx";
import { type FormRecord, useFormRecord } from "../../ui/forms/form-record.ts";
import { useEdit } from "../../ui/trip/use-edit.ts";
import { PhotoField } from "./photo.tsx";

const RATINGS = [10, 9, 8, 7, 6, 5, 4, 3, 2, 1];

/** Changing the date moves the entry to that date's day. */
function WhenFields({ value: entry, set }: FormRecord<JournalEntry>): ReactNode {
  const { t } = useWords();
  const days = daysOf(usePlan());
  const { date, clock } = whenOf(entry);
  return (
    <FieldRow>
      <WholeDateField
        required
        label={t("editor.date")}
        value={date}
        onChange={(next) =>
          next && set({ time: journalTime(next, clock ?? 0), ...onDay(days.find((day) => day.date === next)) })
        }
      />
      <TimeField
        required
        label={t("editor.time")}
        value={clock}
        onChange={(next) => date && next !== undefined && set({ time: journalTime(date, next) })}
      />
    </FieldRow>
  );
}

/** Free text. The day's places are suggested, and choosing one copies its coordinates. */
function WhereField({ value: entry, set }: FormRecord<JournalEntry>): ReactNode {
  const { t } = useWords();
  const plan = usePlan();
  const list = useId();
  const day = plan.days.get(entry.dayId ?? "");
  const places = day ? placesOn(plan, [day]) : [];
  const rename = (placeName: string): void => {
    const [was, now] = [entry.placeName, placeName].map((name) => places.find((place) => place.name === name));
    const isBorrowed = was && was.latitude === entry.latitude && was.longitude === entry.longitude;
    set(now ? atPlace(now) : { placeName, ...(isBorrowed && { latitude: undefined, longitude: undefined }) });
  };
  return (
    <>
      <TextField label={t("planner.stop.place")} list={list} value={entry.placeName ?? ""} onChange={rename} />
      <datalist id={list}>
        {places.map(({ id, name }) => (
          <option key={id} value={name} />
        ))}
      </datalist>
    </>
  );
}

interface Props {
  seen: JournalEntry;
  isNew?: true;
  onClose(): void;
}

export function EntryEditor({ seen, isNew, onClose }: Props): ReactNode {
  const { t, say } = useWords();
  const { edit } = useEdit();
  const draft = useRecordDraft("journal", seen.id, isNew, seen.dayId, seen.title);
  const copy = useFormRecord(draft, seen);
  const { value: entry, set, text } = copy;
  const { title, rating, latitude, longitude, items, tags } = entry;
  const isLong = title !== seen.title && [...title].length > LIMITS.journalTitle;
  const tooLong = isLong ? t("journal.title-long", { limit: LIMITS.journalTitle }) : undefined;
  const name = useValidity(title.trim() === "" ? t("journal.title-needed") : tooLong);
  const ratings = [...new Set([...RATINGS, seen.rating ?? 1])].sort((a, b) => b - a);

  const remove = (): Promise<boolean> =>
    edit([{ op: "remove", table: "journal", id: seen.id }], t("planner.removed", { label: seen.title }));
  return (
    <EditorPanel
      draft={draft}
      title={t(isNew ? "journal.write" : "journal.edit")}
      changed={changedFields(seen, entry).length > 0}
      onSave={() => edit(save("journal", isNew ? undefined : seen, entry))}
      onDelete={isNew ? undefined : remove}
      onClose={onClose}
    >
      <TextField
        {...name.input}
        onBlur={undefined}
        {...(seen.title === "" && focusFirst(true))}
        label={t("journal.title")}
        error={tooLong ?? name.error}
        {...text("title")}
      />
      <TextArea rows={4} {...(seen.title !== "" && focusFirst(isNew))} label={t("journal.body")} {...text("body")} />
      <FieldRow>
        <Select
          label={t("planner.stop.kind")}
          value={entry.kind}
          options={JOURNAL_KINDS.map((value) => ({ value, label: t(`journal.kind.${value}`) }))}
          onChange={(kind) => set({ kind })}
        />
        <Select
          label={t("journal.rating")}
          value={String(rating ?? "")}
          options={[
            { value: "", label: t("editor.not-set") },
            ...ratings.map((one) => ({ value: String(one), label: t("journal.rated", { rating: String(one) }) })),
          ]}
          onChange={(one) => set({ rating: Number(one) || undefined })}
        />
      </FieldRow>
      <WhenFields {...copy} />
      <WhereField {...copy} />
      <PhotoField title={title} {...text("photo")} />
      <Collapsible
        title={t("editor.more")}
        summary={say([...(items ?? []), ...(tags ?? [])]) || t("journal.more-hint")}
      >
        <TextsField
          label={t("journal.items")}
          add={t("journal.add-item")}
          value={items}
          onChange={(rows) => set({ items: rows })}
        />
        <TextsField
          label={t("place.tags")}
          add={t("place.add-tag")}
          value={tags}
          onChange={(rows) => set({ tags: rows })}
        />
        <ParsedField<Point>
          label={t("place.coordinates")}
          hint={t("place.coordinates-hint")}
          unreadable={t("place.bad-coordinates")}
          parse={parseCoordinates}
          format={(point) => `${point.latitude}, ${point.longitude}`}
          value={latitude === undefined || longitude === undefined ? undefined : { latitude, longitude }}
          onChange={(point) => set({ latitude: point?.latitude, longitude: point?.longitude })}
        />
      </Collapsible>
    </EditorPanel>
  );
}
