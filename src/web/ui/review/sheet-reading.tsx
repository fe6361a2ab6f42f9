import { Table2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import {
  COLUMN_ROLES,
  type ColumnRole,
  DATE_ORDERS,
  type SheetOptions,
  type SheetPreview,
} from "../../../review/sheet-columns.ts";
import { isDate } from "../../../trip/time/dates.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { DateField, FieldRow, Select } from "../fields/field.tsx";
import { Collapsible } from "../forms/collapsible.tsx";
import styles from "./sheet-reading.module.css";
import { Step } from "./workspace.tsx";

interface Props {
  sheet: SheetPreview;
  /** The user's choices so far. While `busy`, the preview does not reflect them yet. */
  options: SheetOptions;
  busy: boolean;
  /** The columns start collapsed, to leave room for the result. */
  isFolded: boolean;
  onChange(options: SheetOptions): void;
}

function Dates({ sheet: { usesStartDate, ambiguous }, options, onChange }: Props): ReactNode {
  const { t, date } = useWords();
  const [typed, setTyped] = useState(options.startDate ?? "");
  const type = (startDate: string): void => {
    setTyped(startDate);
    if (isDate(startDate)) onChange({ startDate });
  };
  const order = options.dateOrder ?? ambiguous?.order;
  return (
    <FieldRow>
      {usesStartDate && (
        <DateField label={t("sheet.start-date")} hint={t("sheet.start-date-hint")} value={typed} onChange={type} />
      )}
      {ambiguous && (
        <Select
          label={t("sheet.date-order", { written: ambiguous.written })}
          value={order ?? ""}
          options={[
            ...(order ? [] : [{ value: "" as const, label: t("sheet.choose") }]),
            ...DATE_ORDERS.map((value) => ({
              value,
              label: t(`sheet.order.${value}`, { example: date(ambiguous[value]) }),
            })),
          ]}
          onChange={(dateOrder) => dateOrder && onChange({ dateOrder })}
        />
      )}
    </FieldRow>
  );
}

function Columns({ sheet: { columns, tabs, tab }, options, busy, onChange }: Props): ReactNode {
  const { t } = useWords();
  const roles = COLUMN_ROLES.map((value) => ({ value, label: t(`sheet.role.${value}`) }));
  const choose = (letter: string, role: ColumnRole): void => {
    // Put the latest choice last, so that it wins over another column with the same role.
    const { [letter]: _, ...earlier } = options.columns ?? {};
    onChange({ columns: { ...earlier, [letter]: role } });
  };
  return (
    <>
      <p className={styles.hint}>{t("sheet.columns-hint")}</p>
      {tabs && (
        <Select
          label={t("sheet.tab")}
          value={options.tab ?? tab ?? ""}
          options={[
            ...(tab === undefined || options.tab ? [{ value: "", label: t("sheet.tab-best") }] : []),
            ...tabs.map((name) => ({ value: name, label: name })),
          ]}
          onChange={(name) => onChange({ tab: name || undefined, columns: undefined })}
        />
      )}
      <ul className={styles.columns}>
        {columns.map(({ letter, header, samples, role }) => (
          <li key={letter}>
            <Select
              className={styles.column}
              label={header ? `${letter} · ${header}` : t("sheet.column", { letter })}
              hint={samples.join(" · ") || t("sheet.empty-column")}
              value={(busy && options.columns?.[letter]) || role}
              options={roles}
              onChange={(chosen) => choose(letter, chosen)}
            />
          </li>
        ))}
      </ul>
    </>
  );
}

/** Lets the user correct a sheet's column roles and settle its ambiguous dates. */
export function SheetReading(props: Props): ReactNode {
  const { t } = useWords();
  const { sheet, isFolded } = props;
  const dates = (sheet.usesStartDate || sheet.ambiguous) && <Dates {...props} />;
  // A text has dates to settle, but no columns.
  const columns = sheet.columns.length > 0 && <Columns {...props} />;
  return (
    <>
      {dates && <Step title={t("sheet.dates")}>{dates}</Step>}
      {columns && !isFolded && <Step title={t("sheet.columns")}>{columns}</Step>}
      {columns && isFolded && (
        <Collapsible icon={Table2} title={t("sheet.columns")}>
          {columns}
        </Collapsible>
      )}
    </>
  );
}
