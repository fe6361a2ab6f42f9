import { ChevronDown, ChevronLeft, ChevronRight, ChevronUp } from "lucide-react";
import { type KeyboardEvent, type ReactNode, useState } from "react";
import type { Travel } from "../../../schedule/timing/travel.ts";
import { matcher } from "../../../trip/text/search.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { IconButton } from "../../ui/button.tsx";
import { TextField } from "../../ui/fields/field.tsx";
import { ModeIcon } from "../../ui/places/kind-icon.tsx";
import { modeName } from "../../ui/trip/travel-words.ts";
import styles from "./matrix.module.css";

interface Named {
  id: string;
  name: string;
}

/** The most rows, and the most columns, that are drawn at once, however large the trip. */
const SIDE = 8;
const ARROWS = { from: [ChevronUp, ChevronDown], to: [ChevronLeft, ChevronRight] } as const;
const STEPS: Record<string, [number, number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/** The visible rows or columns, and the controls that page through the rest. */
function useSide<T extends Named>(items: T[], side: "from" | "to"): [T[], ReactNode] {
  const { t } = useWords();
  const [{ query, wanted }, setView] = useState({ query: "", wanted: 0 });
  if (items.length <= SIDE) return [items, null];
  const matches = matcher(query);
  const found = query ? items.filter(({ name }) => matches(name)) : items;
  const start = wanted < found.length ? wanted : 0;
  const shown = found.slice(start, start + SIDE);
  const last = start + shown.length;
  const total = found.length;
  const controls = (
    <div className={styles.side}>
      <TextField
        type="search"
        label={t(`matrix.${side}`)}
        placeholder={t("matrix.search")}
        value={query}
        onChange={(text) => setView({ query: text, wanted: 0 })}
      />
      <IconButton
        icon={ARROWS[side][0]}
        label={t(`matrix.previous.${side}`)}
        disabled={start === 0}
        onClick={() => setView({ query, wanted: start - SIDE })}
      />
      <p aria-live="polite">{total > 0 ? t("matrix.range", { first: start + 1, last, total }) : t("tools.no-match")}</p>
      <IconButton
        icon={ARROWS[side][1]}
        label={t(`matrix.next.${side}`)}
        disabled={last >= total}
        onClick={() => setView({ query, wanted: last })}
      />
    </div>
  );
  return [shown, controls];
}

function followArrow(event: KeyboardEvent<HTMLElement>): void {
  const step = STEPS[event.key];
  const cell = event.currentTarget.closest("td");
  if (!step || !cell) return;
  event.preventDefault();
  const row = cell.closest("tr")?.rowIndex ?? 0;
  const column = cell.cellIndex;
  const at = (far: number): HTMLElement | null | undefined =>
    cell.closest("table")?.rows[row + far * step[0]]?.cells[column + far * step[1]]?.querySelector("button");
  // Skip the diagonal, which has no button.
  (at(1) ?? at(2))?.focus();
}

interface CellProps {
  from: Named;
  to: Named;
  travel: Travel;
  own: boolean;
  onChoose(): void;
}

function Cell({ from, to, travel: { minutes, mode, source }, own, onChoose }: CellProps): ReactNode {
  const words = useWords();
  const { t } = words;
  const [time, note] =
    minutes === null
      ? [
          t("matrix.not-considered"),
          t(`matrix.why.${source === "skipped" || source === "no-rule" ? source : "unlocated"}`),
        ]
      : [`${source === "estimate" ? "≈ " : ""}${words.duration(minutes)}`, mode && modeName(words, mode)];
  return (
    <button
      type="button"
      aria-label={t("matrix.cell", { from: from.name, to: to.name, travel: [time, note].filter(Boolean).join(" ") })}
      title={t(`planner.travel.${source}`)}
      data-considered={minutes !== null}
      data-own={own}
      onClick={onChoose}
      onKeyDown={followArrow}
    >
      <span>{time}</span>{" "}
      <small>
        {minutes !== null && mode && <ModeIcon mode={mode} />}
        <span>{note}</span>
      </small>
    </button>
  );
}

interface Props<T> {
  label: string;
  items: T[];
  travelOf(from: T, to: T): Travel;
  /** True if a rule exists for exactly this pair. */
  isOwn(from: T, to: T): boolean;
  onChoose(from: T, to: T): void;
}

/** A grid of travel times between places or areas. Only the visible pairs are computed. */
export function Grid<T extends Named>({ label, items, travelOf, isOwn, onChoose }: Props<T>): ReactNode {
  const { t } = useWords();
  const [rows, rowControls] = useSide(items, "from");
  const [columns, columnControls] = useSide(items, "to");
  const cell = (from: T, to: T): ReactNode => {
    const travel = travelOf(from, to);
    if (travel.source === "same-place") return null;
    return <Cell {...{ from, to, travel }} own={isOwn(from, to)} onChoose={() => onChoose(from, to)} />;
  };
  return (
    <>
      {rowControls && (
        <div className={styles.sides}>
          {rowControls}
          {columnControls}
        </div>
      )}
      <div className={styles.grid}>
        <table aria-label={label}>
          <thead>
            <tr>
              <td />
              {columns.map(({ id, name }) => (
                <th key={id} scope="col">
                  {name}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((from) => (
              <tr key={from.id}>
                <th scope="row">{from.name}</th>
                {columns.map((to) => (
                  <td key={to.id}>{cell(from, to)}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <p className={styles.aside}>{t("matrix.legend")}</p>
    </>
  );
}
