// Rebuilds a PDF page's lines from the positions of its pieces of text, which a PDF stores in any order.

/** In points from the page's top left corner. `y` is the baseline. */
export interface TextPiece {
  text: string;
  x: number;
  y: number;
  width: number;
  size: number;
}

/** Pieces on one baseline, joined into cells wherever no wide gap parts them. */
type Row = TextPiece[];

/** Gaps, as multiples of the font size. */
const WORD_GAP = 0.15;
const CELL_GAP = 1.2;
const PARAGRAPH_GAP = 2;

/** Side-by-side text counts as two columns, and not as a table, if both sides have this many long lines. */
const COLUMN_LINES = 4;
const LONG_LINE = 28;

/** Han, kana and full-width forms, which may be set wide apart, one at a time, within a word. */
const UNSPACED = /^[\u3001-\u30ff\u3400-\u9fff\uff01-\uff60]{2}$/;

function cellsOf(pieces: TextPiece[]): Row {
  const cells: Row = [];
  let previous: TextPiece | undefined;
  for (const piece of pieces.sort((a, b) => a.x - b.x)) {
    // Bold is sometimes faked by drawing the text twice.
    if (previous?.text === piece.text && piece.x - previous.x < piece.width / piece.text.length / 3) continue;
    previous = piece;
    const cell = cells.at(-1);
    const gap = cell ? (piece.x - cell.x - cell.width) / Math.min(cell.size, piece.size) : 0;
    if (!cell || gap > CELL_GAP) {
      cells.push({ ...piece });
      continue;
    }
    const isSpaced = gap > WORD_GAP && !UNSPACED.test(cell.text.slice(-1) + piece.text);
    cell.text += (isSpaced ? " " : "") + piece.text;
    cell.width = Math.max(cell.width, piece.x + piece.width - cell.x);
  }
  return cells;
}

function rowsOf(pieces: readonly TextPiece[]): Row[] {
  const rows: Row[] = [];
  for (const piece of pieces.toSorted((a, b) => a.y - b.y)) {
    const row = rows.at(-1);
    const first = row?.[0];
    if (first && piece.y - first.y <= Math.min(first.size, piece.size) / 2) row.push(piece);
    else rows.push([piece]);
  }
  return rows.map(cellsOf);
}

/** Puts each stretch of two-column text in reading order: its left column, then its right one. */
function inReadingOrder(rows: Row[], middle: number): Row[] {
  const isLeft = ({ x, width }: TextPiece): boolean => x + width / 2 < middle;
  const straddles = ({ x, width }: TextPiece): boolean => x < middle * 0.9 && x + width > middle * 1.1;
  const isProse = (column: Row[]): boolean => {
    const long = column.filter((row) => row.length === 1 && (row[0]?.text.length ?? 0) >= LONG_LINE);
    return long.length >= Math.max(COLUMN_LINES, column.length / 2);
  };
  const stretches: Row[][] = [[]];
  for (const row of rows) {
    if (row.some(straddles)) stretches.push([row], []);
    else stretches.at(-1)?.push(row);
  }
  return stretches.flatMap((stretch) => {
    const columns = [true, false].map((left) =>
      stretch.map((row) => row.filter((cell) => isLeft(cell) === left)).filter((row) => row.length > 0),
    );
    return columns.every(isProse) ? columns.flat() : stretch;
  });
}

/** Ligatures, and the radicals that some fonts map their Han characters to. */
const LOOKALIKES = /[\u2e80-\u2fdf\ufb00-\ufb06]/g;

function tidied(text: string): string {
  return text
    .replace(LOOKALIKES, (character) => character.normalize("NFKC"))
    .replace(/[\s\p{Cc}\p{Co}]+/gu, " ")
    .trim();
}

/** A tab parts the cells of a line, and a blank line parts paragraphs. */
export function linesOfPage(pieces: readonly TextPiece[], pageWidth: number): string[] {
  const visible = pieces.filter(({ text }) => text.trim());
  const rows = inReadingOrder(rowsOf(visible), pageWidth / 2);
  return rows.flatMap((row, i) => {
    const [cell] = row;
    const above = rows[i - 1]?.[0];
    const line = row.flatMap(({ text }) => tidied(text) || []).join("\t");
    const isInTable = row.length > 1 && (rows[i - 1]?.length ?? 0) > 1;
    return cell && above && !isInTable && Math.abs(cell.y - above.y) > PARAGRAPH_GAP * cell.size ? ["", line] : [line];
  });
}
