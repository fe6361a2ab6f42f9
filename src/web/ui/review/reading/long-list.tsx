import { type ReactNode, useEffect, useRef, useState } from "react";

const CHUNK = 80;

interface Props<Row> {
  rows: readonly Row[];
  /** The usual height of a row in pixels, which stands in for rows that are not drawn yet. */
  rowHeight: number;
  /** The index of a row that must be drawn, so that it can scroll into view. */
  needed?: number;
  children(row: Row, index: number): ReactNode;
}

function Chunk<Row>({ rows, rowHeight, needed = 0, first, children }: Props<Row> & { first: number }): ReactNode {
  const ref = useRef<HTMLDivElement>(null);
  const [isDrawn, setDrawn] = useState(first === 0);
  if (!isDrawn && Math.abs(needed - first - CHUNK / 2) < CHUNK) setDrawn(true);
  useEffect(() => {
    if (isDrawn || !ref.current) return;
    const observer = new IntersectionObserver((entries) => setDrawn(entries.some((entry) => entry.isIntersecting)));
    observer.observe(ref.current);
    return () => observer.disconnect();
  }, [isDrawn]);
  if (isDrawn) return rows.slice(first, first + CHUNK).map((row, i) => children(row, first + i));
  return <div ref={ref} style={{ height: Math.min(CHUNK, rows.length - first) * rowHeight }} />;
}

/** Draws rows only once they are scrolled to, so that thousands of them open at once. */
export function LongList<Row>(props: Props<Row>): ReactNode {
  const firsts = Array.from({ length: Math.ceil(props.rows.length / CHUNK) }, (_, i) => i * CHUNK);
  return firsts.map((first) => <Chunk key={first} {...props} first={first} />);
}

/** A ref that scrolls its element to the middle of its pane. */
export const centre = (element: HTMLElement | null): void => element?.scrollIntoView({ block: "center" });
