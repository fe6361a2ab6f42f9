// Finds what may be a barcode on a PDF page: its pictures, and its filled shapes drawn as one more picture.
import { type getDocumentProxy, getResolvedPDFJS } from "unpdf";
import type { GreyPicture } from "./barcodes.ts";

export type PdfPage = Awaited<ReturnType<Awaited<ReturnType<typeof getDocumentProxy>>["getPage"]>>;
type Matrix = [a: number, b: number, c: number, d: number, e: number, f: number];

/** Rows of one bit, three bytes or four bytes for each pixel. A mask's `data` may be the id of the real picture. */
interface PdfImage {
  width: number;
  height: number;
  data?: Uint8Array | string;
}

interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
  shade: number;
}

/** Fewer shapes than this are a page's rules and frames. */
const FEWEST_MODULES = 60;
/** In points. Every bar or square of a barcode is thinner than this. */
const THICKEST_MODULE = 16;
const PIXELS_PER_POINT = 4;
const LONGEST_SIDE = 3000;
const MOST_SHAPES = 50_000;
/** How many numbers follow each command of a path: move, line, cubic curve, quadratic curve and close. */
const OPERANDS = [2, 2, 6, 4, 0];

function greyOf({ width, height, data }: PdfImage): GreyPicture | undefined {
  if (!data || typeof data === "string") return undefined;
  const pixels = new Uint8Array(width * height);
  const channels = Math.floor(data.length / pixels.length);
  const rowBytes = Math.ceil(width / 8);
  for (let i = 0; i < pixels.length; i++) {
    if (channels >= 3) pixels[i] = channels === 4 && (data[i * 4 + 3] ?? 0) < 128 ? 255 : (data[i * channels + 1] ?? 0);
    else
      pixels[i] =
        ((data[Math.floor(i / width) * rowBytes + ((i % width) >> 3)] ?? 0) << ((i % width) & 7)) & 128 && 255;
  }
  return { width, height, pixels };
}

/** The bounds of each part of a path, on the page. */
function boxesOf(path: ArrayLike<number>, [a, b, c, d, e, f]: Matrix, shade: number): Box[] {
  const boxes: Box[] = [];
  for (let at = 0; at < path.length; ) {
    const command = path[at++] ?? 0;
    if (command === 0) boxes.push({ left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity, shade });
    const box = boxes.at(-1);
    for (const end = at + (OPERANDS[command] ?? 0); at < end; at += 2) {
      if (!box) continue;
      const [u = 0, v = 0] = [path[at], path[at + 1]];
      const [x, y] = [a * u + c * v + e, -(b * u + d * v + f)];
      [box.left, box.right] = [Math.min(box.left, x), Math.max(box.right, x)];
      [box.top, box.bottom] = [Math.min(box.top, y), Math.max(box.bottom, y)];
    }
  }
  return boxes.filter(({ left, top, right, bottom }) => Math.min(right - left, bottom - top) < THICKEST_MODULE);
}

function drawn(boxes: Box[]): GreyPicture | undefined {
  if (boxes.length < FEWEST_MODULES || boxes.length > MOST_SHAPES) return undefined;
  const left = Math.min(...boxes.map((box) => box.left));
  const top = Math.min(...boxes.map((box) => box.top));
  const across = Math.max(...boxes.map((box) => box.right)) - left;
  const down = Math.max(...boxes.map((box) => box.bottom)) - top;
  const scale = Math.min(PIXELS_PER_POINT, LONGEST_SIDE / Math.max(across, down));
  const [width, height] = [Math.ceil(across * scale), Math.ceil(down * scale)];
  if (!(width * height > 0)) return undefined;
  const pixels = new Uint8Array(width * height).fill(255);
  for (const box of boxes) {
    const [from, to] = [Math.round((box.left - left) * scale), Math.round((box.right - left) * scale)];
    for (let y = Math.round((box.top - top) * scale); y < Math.round((box.bottom - top) * scale); y++) {
      pixels.fill(box.shade, y * width + from, y * width + to);
    }
  }
  return { width, height, pixels };
}

export async function* picturesOn(page: PdfPage): AsyncGenerator<GreyPicture> {
  const { OPS, Util } = await getResolvedPDFJS();
  const { fnArray, argsArray } = await page.getOperatorList();
  const imageOf = (source: string | PdfImage): Promise<PdfImage | null> | PdfImage => {
    const id = typeof source === "string" ? source : source.data;
    if (typeof id !== "string") return source as PdfImage;
    return new Promise((resolve) => (id.startsWith("g_") ? page.commonObjs : page.objs).get(id, resolve));
  };
  const paints = [OPS.paintImageXObject, OPS.paintInlineImageXObject, OPS.paintImageMaskXObject];
  const fills = [OPS.fill, OPS.eoFill, OPS.fillStroke, OPS.eoFillStroke];
  const saved: (typeof state)[] = [];
  let state = { matrix: [1, 0, 0, 1, 0, 0] as Matrix, shade: 0 };
  const transform = (by: Matrix | null): void => {
    if (by) state = { ...state, matrix: Util.transform(state.matrix, by) as Matrix };
  };
  const shapes: Box[][] = [];
  const seen = new Set<string | PdfImage>();
  for (const [i, operator] of fnArray.entries()) {
    const args = argsArray[i];
    if (operator === OPS.save || operator === OPS.paintFormXObjectBegin) saved.push(state);
    if (operator === OPS.restore || operator === OPS.paintFormXObjectEnd) state = saved.pop() ?? state;
    if (operator === OPS.transform) transform(args);
    if (operator === OPS.paintFormXObjectBegin) transform(args[0]);
    if (operator === OPS.setFillRGBColor) state = { ...state, shade: Number.parseInt(args[0].slice(3, 5), 16) };
    if (operator === OPS.constructPath && fills.includes(args[0])) {
      shapes.push(boxesOf(args[1][0] ?? [], state.matrix, state.shade));
    }
    if (paints.includes(operator) && !seen.has(args[0])) {
      seen.add(args[0]);
      const image = await imageOf(args[0]);
      const picture = image && greyOf(image);
      if (picture) yield picture;
    }
  }
  const picture = drawn(shapes.flat());
  if (picture) yield picture;
}
