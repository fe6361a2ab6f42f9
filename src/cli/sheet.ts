// The flags and prompts for importing a spreadsheet.
import { InvalidArgumentError } from "commander";
import type { Words } from "../messages/words.ts";
import {
  COLUMN_ROLES,
  type ColumnRole,
  type DateOrder,
  type SheetOptions,
  type SheetPreview,
  sheetRefusal,
} from "../review/sheet-columns.ts";
import { isDate } from "../trip/time/dates.ts";
import { ask, type Line } from "./terminal.ts";

export function dateOrderOf({ t }: Words, text: string): DateOrder {
  if (/^(?:dmy|dm|day(?:-first)?)$/i.test(text)) return "dmy";
  if (/^(?:mdy|md|month(?:-first)?)$/i.test(text)) return "mdy";
  throw new InvalidArgumentError(t("cli.sheet.bad-order"));
}

/** `C=title,D=notes`, added to those given earlier. */
export function columnsOf(
  { t }: Words,
  text: string,
  earlier: Record<string, ColumnRole> = {},
): Record<string, ColumnRole> {
  const pairs = text.split(",").map((pair) => {
    const [, letter, roleName] = /^\s*([a-z]{1,2})\s*=\s*([\w-]+)\s*$/i.exec(pair) ?? [];
    const role = COLUMN_ROLES.find((one) => one.toLowerCase() === roleName?.toLowerCase().replace("-", ""));
    if (!letter || !role) throw new InvalidArgumentError(t("cli.sheet.bad-column", { roles: COLUMN_ROLES.join(", ") }));
    return [letter.toUpperCase(), role];
  });
  return { ...earlier, ...Object.fromEntries(pairs) };
}

/** Asks for the missing start date or date order. An empty answer throws the refusal that names the flag to use. */
export async function askAbout({ t }: Words, sheet: SheetPreview): Promise<SheetOptions> {
  const { asks, ambiguous } = sheet;
  for (;;) {
    const question =
      asks === "startDate" ? t("cli.sheet.ask-start") : ambiguous && t("cli.sheet.ask-order", { ...ambiguous });
    const answer = asks !== "columns" && question ? await ask(question) : "";
    if (answer === "") throw sheetRefusal(sheet);
    if (asks === "startDate" && isDate(answer)) return { startDate: answer };
    if (asks === "dateOrder" && /^[12]$/.test(answer)) return { dateOrder: answer === "1" ? "dmy" : "mdy" };
  }
}

export function columnLines({ columns }: SheetPreview): Line[] {
  return columns.map(
    ({ letter, header, samples, role }) => `  ${letter}=${role}  ${(header || samples[0] || "").replace(/\s+/g, " ")}`,
  );
}
