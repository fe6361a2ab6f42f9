import { Plus, X } from "lucide-react";
import { type ComponentProps, type ReactNode, useState } from "react";
import { tidy } from "../../../trip/record.ts";
import type { Place } from "../../../trip/trip.ts";
import { useWords } from "../../settings/settings.tsx";
import { Button, IconButton } from "../../ui/button.tsx";
import { FieldRow, TextField } from "../../ui/field.tsx";
import styles from "./place-editor.module.css";

type Fact = NonNullable<Place["facts"]>[number];
type TextName = "category" | "cost" | "phone" | "website" | "provider" | "providerId" | "googlePlaceId";

interface RowsProps<Row> {
  legend: string;
  add: string;
  rows: Row[] | undefined;
  blank: Row;
  nameOf(row: Row): string;
  onChange(rows: Row[]): void;
  children(row: Row, change: (row: Row) => void): ReactNode;
}

function Rows<Row>({ legend, add, rows = [], blank, nameOf, onChange, children }: RowsProps<Row>): ReactNode {
  const { t } = useWords();
  return (
    <fieldset className={styles.rows}>
      <legend>{legend}</legend>
      {rows.map((row, i) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a row has no identity, and its fields keep no state
        <div key={i}>
          {children(row, (changed) => onChange(rows.with(i, changed)))}
          <IconButton
            icon={X}
            label={t("place.remove-row", { label: nameOf(row) || legend })}
            onClick={() => onChange(rows.toSpliced(i, 1))}
          />
        </div>
      ))}
      <Button icon={Plus} onClick={() => onChange([...rows, blank])}>
        {add}
      </Button>
    </fieldset>
  );
}

/** A value that a file gave as a number or a list stays one, for as long as the text still reads as one. */
function valueFrom(text: string, was: Fact["value"]): Fact["value"] {
  try {
    const value = JSON.parse(text);
    return typeof was !== "string" && JSON.stringify(value) === text ? value : text;
  } catch {
    return text;
  }
}

export function withoutBlankRows(place: Place): Place {
  return {
    ...place,
    tags: place.tags?.filter(Boolean),
    facts: place.facts?.filter(({ name, value }) => name !== "" || value !== ""),
    picks: place.picks?.filter(({ item, price, note }) => item || price || note),
  };
}

/** The fields that most places do without. They start open where a place has some. */
export function PlaceDetails({ place, onChange }: { place: Place; onChange(values: Partial<Place>): void }): ReactNode {
  const { t } = useWords();
  const { cost, phone, website, tags, facts, picks } = place;
  const [open] = useState([cost, phone, website, tags, facts, picks].some(Boolean));
  const text = (field: TextName): ComponentProps<typeof TextField> => ({
    label: t(`place.${field}`),
    value: place[field] ?? "",
    onChange: (value: string) => onChange({ [field]: value }),
  });
  return (
    <details className={styles.details} open={open}>
      <summary>{t("place.more")}</summary>
      <div>
        <TextField {...text("category")} hint={t("place.category-hint")} />
        <FieldRow>
          <TextField {...text("cost")} />
          <TextField {...text("phone")} inputMode="tel" />
        </FieldRow>
        <TextField {...text("website")} inputMode="url" />
        <Rows
          legend={t("place.tags")}
          add={t("place.add-tag")}
          rows={tags}
          blank={"" as string}
          nameOf={String}
          onChange={(rows) => onChange({ tags: rows })}
        >
          {(tag, change) => <TextField label={t("place.tag")} value={tag} onChange={change} />}
        </Rows>
        <Rows<Fact>
          legend={t("place.facts")}
          add={t("place.add-fact")}
          rows={facts}
          blank={{ name: "", value: "" }}
          nameOf={({ name }) => name}
          onChange={(rows) => onChange({ facts: rows })}
        >
          {({ name, value }, change) => (
            <>
              <TextField
                label={t("place.fact-name")}
                value={name}
                onChange={(typed) => change({ name: typed, value })}
              />
              <TextField
                label={t("place.fact-value")}
                value={typeof value === "string" ? value : JSON.stringify(value)}
                onChange={(typed) => change({ name, value: valueFrom(typed, value) })}
              />
            </>
          )}
        </Rows>
        <Rows<NonNullable<Place["picks"]>[number]>
          legend={t("place.picks")}
          add={t("place.add-pick")}
          rows={picks}
          blank={{ item: "" }}
          nameOf={({ item }) => item}
          onChange={(rows) => onChange({ picks: rows })}
        >
          {(pick, change) =>
            (["item", "price", "note"] as const).map((field) => (
              <TextField
                key={field}
                label={t(`place.pick-${field}`)}
                value={pick[field] ?? ""}
                onChange={(typed) => change({ item: "", ...tidy<Partial<typeof pick>>({ ...pick, [field]: typed }) })}
              />
            ))
          }
        </Rows>
        <FieldRow>
          <TextField {...text("provider")} />
          <TextField {...text("providerId")} />
        </FieldRow>
        <TextField {...text("googlePlaceId")} />
      </div>
    </details>
  );
}
