// Opens a PDF as its text and its barcodes. PDF.js is large: import this module lazily.
import { getDocumentProxy, getResolvedPDFJS } from "unpdf";
import { ELEMENT_LIMITS, LIMITS } from "../../trip/limits.ts";
import { message, type Problem, problem, Refusal } from "../../trip/message.ts";
import { checkElements, elementCounter } from "./limits.ts";
import { characterMaps } from "./pdf-cmaps.ts";
import { linesOfPage, type TextPiece } from "./pdf-layout.ts";
import { type PdfPage, picturesOn } from "./pdf-pictures.ts";

// Node 20 lacks this, and without it PDF.js silently drops everything that a page draws after its first text.
if (!("transferToFixedLength" in ArrayBuffer.prototype)) {
  Object.defineProperty(ArrayBuffer.prototype, "transferToFixedLength", {
    value(this: ArrayBuffer, length: number): ArrayBuffer {
      return this.slice(0, length);
    },
  });
}

export interface PdfContent {
  text: string;
  barcodes: string[];
  /** Names what could not be read as text. */
  warnings: Problem[];
}

/** Decoding pictures is slow, so only a page with hardly any text, or with a flight number, is searched for barcodes. */
const SCANT_TEXT = 200;
const FLIGHT_NUMBER = /\b(?:[A-Z][A-Z\d]|\d[A-Z])[A-Z]?[ \t-]?\d{1,4}\b/;

async function textOf(page: PdfPage): Promise<string> {
  const { Util } = await getResolvedPDFJS();
  const { items } = await page.getTextContent();
  const runs = items.filter((item) => "str" in item);
  const quarterOf = ({ transform: [a, b] }: { transform: number[] }): number =>
    (Math.round(Math.atan2(b ?? 0, a ?? 1) / (Math.PI / 2)) + 4) % 4;
  // Text that runs in another direction, such as a ticket's stub, is laid out by itself.
  const blocks = [0, 1, 2, 3].map((quarter) => {
    const viewport = page.getViewport({ scale: 1, rotation: quarter * 90 });
    const pieces = runs
      .filter((run) => quarterOf(run) === quarter)
      .map(({ str: text, transform, width }): TextPiece => {
        const [, , c, d, x, y] = Util.transform(viewport.transform, transform);
        return { text, x, y, width, size: Math.hypot(c, d) || 1 };
      });
    return linesOfPage(pieces, viewport.width).join("\n");
  });
  return blocks.filter(Boolean).join("\n\n");
}

async function barcodesOn(page: PdfPage): Promise<string[]> {
  const found: string[] = [];
  for await (const picture of picturesOn(page)) {
    found.push(...(await (await import("./barcodes.ts")).barcodesInPixels(picture)));
  }
  return found;
}

async function contentOf(bytes: Uint8Array): Promise<PdfContent> {
  const mapNamed = characterMaps();
  let lacksMap = false;
  class BinaryDataFactory {
    async fetch({ kind, filename }: { kind: string; filename: string }): Promise<Uint8Array> {
      const text = kind === "cMapUrl" ? mapNamed(filename) : undefined;
      if (text) return new TextEncoder().encode(text);
      lacksMap ||= kind === "cMapUrl";
      throw new Error(`${filename} is not bundled`);
    }
  }
  // PDF.js takes over the buffer that it is given, so it gets a copy.
  const pdf = await getDocumentProxy(new Uint8Array(bytes), {
    verbosity: 0,
    maxImageSize: ELEMENT_LIMITS.pixels,
    useWorkerFetch: false,
    cMapPacked: false,
    BinaryDataFactory,
  });
  try {
    checkElements("pages", pdf.numPages);
    const countCharacters = elementCounter("pdf-text");
    const texts: string[] = [];
    const barcodes: string[] = [];
    const pictured: number[] = [];
    let searched = 0;
    for (let number = 1; number <= pdf.numPages; number++) {
      const page = await pdf.getPage(number);
      const text = await textOf(page);
      countCharacters(text.length);
      texts.push(text);
      const mayHoldPass = text.length < SCANT_TEXT || FLIGHT_NUMBER.test(text);
      const found = mayHoldPass && searched++ < LIMITS.barcodePages ? await barcodesOn(page) : [];
      barcodes.push(...found);
      if (!text && found.length === 0) pictured.push(number);
      page.cleanup();
    }
    const warnings = [
      ...(lacksMap ? [problem("", "warning.pdf-font")] : []),
      ...(pictured.length > 0
        ? [problem("", "warning.pdf-pictures", { count: pictured.length, pages: pictured })]
        : []),
    ];
    return { text: texts.filter(Boolean).join("\n\n"), barcodes: [...new Set(barcodes)], warnings };
  } finally {
    await pdf.destroy();
  }
}

export async function openPdf(bytes: Uint8Array): Promise<PdfContent> {
  try {
    return await contentOf(bytes);
  } catch (error) {
    if (error instanceof Refusal) throw error;
    const isLocked = error instanceof Error && error.name === "PasswordException";
    throw new Refusal(message(isLocked ? "error.pdf-password" : "error.broken-pdf"));
  }
}
