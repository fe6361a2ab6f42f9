// Reads several files that were given together. Those of items become one document, and the others wait their turn.
import type { DateRange, ImportedItems } from "../../review/items/items.ts";
import { inFile, joinItems } from "../../review/items/several-files.ts";
import { derivedId } from "../../trip/ids.ts";
import { message, type Problem, problem, Refusal } from "../../trip/message.ts";
import { capped } from "../../trip/problems.ts";
import type { ItemsReading, ReadOptions } from "../format.ts";
import { readMedia } from "../media/media.ts";
import { itemsReading } from "./items-reading.ts";
import type { InputFile } from "./open.ts";
import { identityOf, type ParsedDocument, readDocument } from "./read-document.ts";
import { uploadedBytes } from "./upload.ts";

interface ReadFile extends ParsedDocument {
  index: number;
  fileName?: string;
}

type ItemsFile = ReadFile & { reading: ItemsReading };

const hasItems = (file: ReadFile): file is ItemsFile => file.reading.kind === "items";

function itemsOf({ reading: { items } }: ItemsFile, range?: DateRange): ImportedItems {
  return typeof items === "function" ? items(range) : items;
}

function isAttachable(input: InputFile): boolean {
  const bytes = "bytes" in input ? input.bytes : (uploadedBytes(input.text) ?? new TextEncoder().encode(input.text));
  return readMedia(bytes) !== undefined;
}

async function readEach(
  inputs: readonly InputFile[],
  options: ReadOptions,
): Promise<{ files: ReadFile[]; failures: Problem[]; attachable: number[] }> {
  const files: ReadFile[] = [];
  const failures: Problem[] = [];
  const attachable: number[] = [];
  for (const [index, input] of inputs.entries()) {
    const { fileName } = input;
    // The review shows the columns of the first sheet only, so a choice of columns is about that one.
    const isLaterSheet = files.some((file) => hasItems(file) && file.reading.sheet?.columns.length);
    const own = isLaterSheet ? { ...options, columns: undefined, tab: undefined } : options;
    try {
      files.push({ ...(await readDocument(input, { ...own, mayAsk: true })), index, fileName });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (fileName && isAttachable(input)) attachable.push(index);
      const name = fileName ?? message("files.pasted");
      failures.push(problem("", "warning.file-skipped", { name, reason: error.reason }));
      failures.push(...error.problems.slice(0, 3).map((one) => inFile(fileName, one)));
    }
  }
  return { files, failures, attachable };
}

function joined(files: ItemsFile[], first: ItemsFile, options: ReadOptions): ParsedDocument {
  const digest = derivedId(files.map((file) => file.digest).sort());
  const within = (range?: DateRange): ImportedItems =>
    joinItems(files.map((file) => ({ fileName: file.fileName, items: itemsOf(file, range) })));
  const identity = identityOf(digest, options);
  const reading = itemsReading(within, { ...options, identity, fileName: first.fileName });
  return { format: first.format, reading, digest };
}

function firstDateOf(files: readonly ReadFile[]): string | undefined {
  return files
    .filter(hasItems)
    .flatMap((file) => {
      const { days = [], events = [] } = itemsOf(file);
      return [...days, ...events.flatMap(({ start }) => start ?? [])].map(({ date }) => date);
    })
    .sort()[0];
}

/** Whole trips are reviewed first, since the items may be meant for them. Refuses only if no file can be read. */
export async function readSeveral(inputs: readonly InputFile[], options: ReadOptions): Promise<ParsedDocument> {
  const asks = (file: ReadFile): string | undefined => (hasItems(file) ? file.reading.sheet?.asks : undefined);
  let { files, failures, attachable } = await readEach(inputs, options);
  // A file without a year takes it from the others, as it would from a trip.
  const tripStart = options.tripStart === undefined && files.some(asks) ? firstDateOf(files) : undefined;
  if (tripStart) ({ files, failures, attachable } = await readEach(inputs, { ...options, tripStart }));

  const sheets = files.filter((file) => hasItems(file) && file.reading.sheet?.columns.length);
  const items = files.filter(hasItems).filter((file) => asks(file) !== "columns" || file === sheets[0]);
  const first = files.find(({ reading }) => reading.kind === "trip") ?? items[0] ?? files[0];
  if (!first) throw new Refusal(message("error.no-file-read"), capped(failures));
  const now: ReadFile[] = hasItems(first) && items.length > 0 ? items : [first];
  const asking = now.find(asks);
  // Reading it again without leave to ask throws the refusal that says what is missing.
  if (asking && !options.mayAsk) await readDocument(inputs[asking.index] as InputFile, options);

  const encodings = now.flatMap(({ fileName = "", legacyEncoding: encoding }) =>
    encoding ? [problem(fileName, "warning.encoding", { encoding })] : [],
  );
  const document = hasItems(first) ? joined(now.filter(hasItems), first, options) : first;
  // A ticket that cannot be read comes up again by itself, and is then offered for attaching.
  const later = [...files.filter((file) => !now.includes(file)).map(({ index }) => index), ...attachable];
  return { ...document, legacyEncoding: undefined, several: { later, warnings: [...failures, ...encodings] } };
}
