// Recognises common files that cannot be imported, so that a refusal can say what the file is and what to do instead.
import { message, Refusal } from "../../trip/message.ts";
import { binaryOf } from "./bytes.ts";
import type { ZipEntry } from "./zip.ts";

/** Older Office files share one container, and differ in the names of its streams, which are in UTF-16. */
const officeStream = (name: string): RegExp => new RegExp(`^\xd0\xcf\x11\xe0.*?${[...name].join("\0")}`, "s");

const SIGNATURES: [code: string, content: RegExp][] = [
  ["error.outlook-message", officeStream("__substg1.0_")],
  ["error.word-file", officeStream("WordDocument")],
  ["error.slides", officeStream("PowerPoint Document")],
  ["error.word-file", /^\{\\rtf|^PK.{28}mimetype.{0,40}opendocument\.text/s],
  ["error.picture-kind", /^(?:GIF8[79]a|II\*\0|MM\0\*|RIFF.{4}WEBP|.{4}ftyp(?:hei[cx]|mif1|avif))/s],
  ["error.recording", /^(?:\0.{3}ftyp|ID3[^ -~]|OggS\0|RIFF.{4}(?:WAVE|AVI ))/s],
  // biome-ignore lint/suspicious/noControlCharactersInRegex: these are the files' signatures
  ["error.archive", /^(?:Rar!\x1a|7z\xbc\xaf|\x1f\x8b)/],
  ["error.web-archive", /^bplist00.{0,200}WebMainResource/s],
];

const ZIP_ENTRIES: [code: string, path: string][] = [
  ["error.word-file", "word/document.xml"],
  ["error.slides", "ppt/presentation.xml"],
];

/** Only an Office file has to be searched beyond its start. */
const HEAD = 256;

export function refuseUnreadable(bytes: Uint8Array): void {
  const content = binaryOf(bytes[0] === 0xd0 && bytes[1] === 0xcf ? bytes : bytes.subarray(0, HEAD));
  const [code] = SIGNATURES.find(([, signature]) => signature.test(content)) ?? [];
  if (code) throw new Refusal(message(code));
}

export function refuseUnreadableZip(entries: readonly ZipEntry[]): void {
  const [code] = ZIP_ENTRIES.find(([, wanted]) => entries.some(({ path }) => path === wanted)) ?? [];
  if (code) throw new Refusal(message(code));
}
