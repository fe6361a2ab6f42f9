import type { ReactNode } from "react";
import type { Place } from "../../../../trip/trip.ts";
import { useWords } from "../../../data/settings/settings.tsx";
import { FieldRow, TextField } from "../../../ui/fields/field.tsx";
import { LinkField } from "../../../ui/fields/link-field.tsx";
import { ListField, TextsField } from "../../../ui/fields/list-field.tsx";
import { Collapsible } from "../../../ui/forms/collapsible.tsx";
import { type FormRecord, formRowOf } from "../../../ui/forms/form-record.ts";
import { FactsField } from "../../../ui/places/facts-field.tsx";

type Dish = NonNullable<Place["picks"]>[number];

/** Rarely used fields. A section starts open if it has a value. */
export function PlaceDetails({ value: place, set, text }: FormRecord<Place>): ReactNode {
  const { t } = useWords();
  const { cost, phone, website, tags, facts, picks } = place;
  return (
    <Collapsible title={t("place.more")} startsOpen={[cost, phone, website, tags, facts, picks].some(Boolean)}>
      <TextField label={t("place.category")} hint={t("place.category-hint")} {...text("category")} />
      <FieldRow>
        <TextField label={t("place.cost")} {...text("cost")} />
        <LinkField label={t("place.phone")} inputMode="tel" {...text("phone")} />
      </FieldRow>
      <LinkField label={t("place.website")} inputMode="url" {...text("website")} />
      <TextsField
        label={t("place.tags")}
        add={t("place.add-tag")}
        value={tags}
        onChange={(rows) => set({ tags: rows })}
      />
      <FactsField value={facts} onChange={(rows) => set({ facts: rows })} />
      <ListField<Dish>
        label={t("place.picks")}
        add={t("place.add-pick")}
        value={picks}
        blank={{ item: "" }}
        onChange={(rows) => set({ picks: rows })}
      >
        {(dish, put) => (
          <FieldRow>
            {(["item", "price", "note"] as const).map((field) => (
              <TextField key={field} label={t(`place.pick-${field}`)} {...formRowOf(dish, put, "item").text(field)} />
            ))}
          </FieldRow>
        )}
      </ListField>
      <FieldRow>
        <TextField label={t("place.provider")} {...text("provider")} />
        <TextField label={t("place.providerId")} {...text("providerId")} />
      </FieldRow>
      <TextField label={t("place.googlePlaceId")} {...text("googlePlaceId")} />
    </Collapsible>
  );
}
