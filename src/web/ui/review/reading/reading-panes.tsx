// Shows how a file was read: the result beside its source. Selecting either highlights the other.
import { Fragment, type ReactNode, useMemo, useState } from "react";
import type { ReviewRequest } from "../../../../api/wire.ts";
import type { Correction } from "../../../../review/items/corrections.ts";
import { lineId } from "../../../../review/items/kept-lines.ts";
import type { ReadItem, SourceReading } from "../../../../review/items/reading.ts";
import { compareText } from "../../../../trip/queries.ts";
import { useWords } from "../../../data/settings/settings.tsx";
import { Button } from "../../button.tsx";
import { Segments, usePaged } from "../../lists.tsx";
import { Notice } from "../../status/notice.tsx";
import type { ReviewOptions } from "../use-document-review.ts";
import { NarrowColumn } from "../workspace.tsx";
import { AskAboutUnread } from "./ask-agent.tsx";
import { GroupHeading, ItemRow } from "./item-row.tsx";
import { LongList } from "./long-list.tsx";
import styles from "./reading.module.css";
import { SourcePane, shortened } from "./source-pane.tsx";

export interface ReadingControls {
  /** The request of the review that is shown. */
  request: ReviewRequest;
  /** The newest options. While `busy`, the review does not reflect them yet. */
  options: ReviewOptions;
  busy: boolean;
  onReread(options: ReviewOptions): void;
}

const FILTERS = ["all", "guessed", "unread"] as const;

interface Selection {
  side: "source" | "result";
  line?: number;
  items: ReadItem[];
}

const hasGuess = ({ guessed }: ReadItem): boolean => guessed.length > 0;

/** A date, or after every date a key for undated stops and then one for places. */
const groupOf = ({ type, start }: ReadItem): string => start?.date ?? (type === "place" ? "~places" : "undated");

/** Says what needs a look, on a screen that shows the reading only on request. */
export function ReadingNotice({ reading, onOpen }: { reading: SourceReading; onOpen(): void }): ReactNode {
  const { t } = useWords();
  const guesses = reading.items.filter(hasGuess).length;
  const unread = reading.unread.length;
  if (guesses + unread === 0) return null;
  return (
    <Notice tone="warn" action={<Button onClick={onOpen}>{t("reading.check")}</Button>}>
      {guesses > 0 && t("reading.guesses", { count: guesses })} {unread > 0 && t("reading.unread", { count: unread })}
    </Notice>
  );
}

interface UnreadProps {
  reading: SourceReading;
  onSelect(line: number): void;
  onKeep(text: string): void;
}

function UnreadLines({ reading, onSelect, onKeep }: UnreadProps): ReactNode {
  const { t } = useWords();
  const [shown, more] = usePaged(reading.unread, 12);
  return (
    <>
      <div>
        {shown.map((index) => (
          <div key={index} className={styles.unused}>
            <button type="button" className={styles.line} onClick={() => onSelect(index)}>
              <small>{index + 1}</small>
              <span dir="auto">{shortened(reading.lines[index] ?? "")}</span>
            </button>
            <Button onClick={() => onKeep(reading.lines[index] ?? "")}>{t("reading.keep")}</Button>
          </div>
        ))}
      </div>
      {more}
    </>
  );
}

interface Props {
  reading: SourceReading;
  controls: ReadingControls;
  /** Shown above the items. */
  children: ReactNode;
}

export function ReadingPanes({ reading, controls, children }: Props): ReactNode {
  const { t } = useWords();
  const { request, options, busy, onReread } = controls;
  const [filter, setFilter] = useState<(typeof FILTERS)[number]>("all");
  const [selection, setSelection] = useState<Selection>({ side: "result", items: [] });
  const unread = useMemo(() => new Set(reading.unread), [reading]);
  const sorted = useMemo(() => reading.items.toSorted((a, b) => compareText(groupOf(a), groupOf(b))), [reading]);
  const guesses = useMemo(() => sorted.filter(hasGuess), [sorted]);
  const rows = { all: sorted, guessed: guesses, unread: [] }[filter];
  const selectedIds = new Set(selection.items.map(({ id }) => id));
  const target = selection.side === "source" ? rows.findIndex(({ id }) => selectedIds.has(id)) : -1;

  const selectLine = (line: number): void => {
    const items = sorted.filter(({ lines }) => lines.includes(line));
    if (items.length > 0 && (filter === "unread" || !items.some(hasGuess))) setFilter("all");
    setSelection({ side: "source", line, items });
  };
  const { corrections = {} } = options;
  const correct = (ids: string[], correction: Correction): void => {
    const changed = ids.map((id) => [id, { ...corrections[id], ...correction }]);
    onReread({ corrections: { ...corrections, ...Object.fromEntries(changed) } });
  };
  const keptIds = Object.keys(corrections).filter((id) => corrections[id]?.keep);
  const counts = { all: 0, guessed: guesses.length, unread: unread.size };
  const filters = FILTERS.filter(
    (value) => value === "all" || value === filter || counts[value] > 0 || (value === "unread" && keptIds.length > 0),
  );
  return (
    <div className={styles.panes}>
      <div className={styles.result}>
        <div>
          {children}
          {filters.length > 1 && (
            <Segments<typeof filter>
              label={t("reading.show")}
              value={filter}
              options={filters.map((value) => ({
                value,
                label: t(`reading.filter.${value}`, { count: counts[value] }),
              }))}
              onChange={setFilter}
            />
          )}
          {filter !== "all" && counts[filter] === 0 && (
            <Notice tone="good">{t(filter === "unread" ? "reading.all-used" : "reading.no-guesses")}</Notice>
          )}
          <div className={styles.items}>
            <LongList key={filter} rows={rows} rowHeight={56} needed={Math.max(target, 0)}>
              {(item, i) => {
                const previous = rows[i - 1];
                const startsGroup = item.type !== "day" && (!previous || groupOf(previous) !== groupOf(item));
                return (
                  <Fragment key={item.id}>
                    {startsGroup && <GroupHeading item={item} />}
                    <ItemRow
                      item={item}
                      isHighlighted={selectedIds.has(item.id)}
                      isTarget={i === target}
                      onSelect={() => setSelection({ side: "result", line: item.lines[0], items: [item] })}
                      onCorrect={(correction) => correct([item.id, ...(item.mergedIds ?? [])], correction)}
                    />
                  </Fragment>
                );
              }}
            </LongList>
          </div>
          {filter === "unread" && unread.size > 0 && (
            <>
              <UnreadLines
                reading={reading}
                onSelect={(line) => setSelection({ side: "result", line, items: [] })}
                onKeep={(text) => correct([lineId(text)], { keep: true })}
              />
              <AskAboutUnread key={request.answers?.length} request={request} busy={busy} onReread={onReread} />
            </>
          )}
          {filter === "unread" && keptIds.length > 0 && (
            <Button onClick={() => correct(keptIds, { keep: false })}>
              {t("reading.remove-kept", { count: keptIds.length })}
            </Button>
          )}
          {filter === "unread" && request.answers && (
            <Button onClick={() => onReread({ answers: undefined })}>{t("reading.remove-answers")}</Button>
          )}
        </div>
      </div>
      {reading.lines.length > 0 && (
        <SourcePane
          lines={reading.lines}
          unread={unread}
          highlighted={new Set([selection.line ?? -1, ...selection.items.flatMap(({ lines }) => lines)])}
          current={selection.line}
          follows={selection.side === "result"}
          onSelect={selectLine}
        />
      )}
    </div>
  );
}

/** A screen's content: above the items if the review has a reading, and otherwise by itself. */
export function ReadingColumn({ reading, controls, children }: Partial<Props>): ReactNode {
  if (!reading || !controls) return <NarrowColumn>{children}</NarrowColumn>;
  return <ReadingPanes {...{ reading, controls }}>{children}</ReadingPanes>;
}
