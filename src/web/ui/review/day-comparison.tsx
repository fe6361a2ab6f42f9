import { Lock } from "lucide-react";
import { type CSSProperties, memo, type ReactNode } from "react";
import { equal } from "../../../trip/json.ts";
import { dayOffsetOf } from "../../../trip/time/dates.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { classes } from "../classes.ts";
import type { Block, Side } from "./day-blocks.ts";
import styles from "./day-comparison.module.css";
import { type Placed, scaleDay } from "./day-scale.ts";

/** A block's label is a line for its title, one for its times and one for each mark. These match the stylesheet. */
const LINE = 16;
const PADDING = 12;
const INDENT = 12;
const DEEPEST = 3;

function Stop({ block, style }: { block: Block; style?: CSSProperties }): ReactNode {
  const { t, say, clock } = useWords();
  const { clocks, booked, allDay, marks, tone } = block;
  const title = typeof block.title === "string" ? block.title : say(block.title);
  return (
    <li className={classes(styles.block, tone && styles[tone])} style={style}>
      <strong title={title}>
        {booked && <Lock role="img" aria-label={t("flag.booked")} />}
        {title}
      </strong>{" "}
      <span>{allDay ? t("reviewing.all-day") : [...new Set(clocks)].map(clock).join("–")}</span>{" "}
      {marks.map((mark) => (
        <em key={mark.code}>{say(mark)} </em>
      ))}
    </li>
  );
}

function Column({ label, blocks }: { label: string; blocks: Placed<Block>[] }): ReactNode {
  return (
    <ol aria-label={label} className={styles.column}>
      {blocks.map(({ top, height, depth, ...block }) => (
        <Stop
          key={block.id}
          block={block}
          style={{ top, height: height - 2, left: Math.min(depth, DEEPEST) * INDENT }}
        />
      ))}
    </ol>
  );
}

interface Props {
  before: Side;
  after: Side;
  /** The heading of the second side, where there is nothing to select. */
  proposed?: string;
}

function Comparison({ before, after, proposed }: Props): ReactNode {
  const { t, longDay, day, time } = useWords();
  const shown = after ?? before;
  if (!shown) return null;
  const sides = [
    { side: before, label: t("reviewing.now"), absent: t("reviewing.day-new") },
    { side: after, label: proposed ?? t("reviewing.with-selection"), absent: t("reviewing.day-deleted") },
  ];
  const { columns, hours, height } = scaleDay(
    sides.map(({ side }) =>
      (side?.blocks ?? [])
        .filter(({ scheduled }) => scheduled)
        .map((block) => ({ ...block, room: PADDING + LINE * (2 + block.marks.length) })),
    ),
  );
  const redated = before && after && before.date !== after.date;
  return (
    <section className={styles.day} style={{ containIntrinsicSize: `auto ${height + 80}px` }}>
      <h4>
        {longDay(shown.date)} {shown.title && <span className={styles.title}>{shown.title}</span>}
      </h4>
      <div className={styles.heads}>
        {sides.map(({ side, label, absent }) => (
          <div key={label}>
            <h5>{redated && side ? `${label} · ${day(side.date)}` : label}</h5>
            {!side?.blocks.length && <p>{side ? t("reviewing.day-empty") : absent}</p>}
            <ul>{side?.blocks.map((block) => !block.scheduled && <Stop key={block.id} block={block} />)}</ul>
          </div>
        ))}
      </div>
      <div className={styles.scale} style={{ height }}>
        <div aria-hidden>
          {hours.map(({ minutes, top }) => (
            <span key={minutes} className={styles.hour} style={{ top }}>
              {time(minutes)}
              {dayOffsetOf(minutes) !== 0 && <b>{`${minutes > 0 ? "+" : "−"}${Math.abs(dayOffsetOf(minutes))}`}</b>}
            </span>
          ))}
        </div>
        {sides.map(({ label }, i) => (
          <Column key={label} label={label} blocks={columns[i] ?? []} />
        ))}
      </div>
    </section>
  );
}

/** One day before and after. A tick redraws only the days that it affects. */
export const DayComparison = memo(Comparison, equal);
