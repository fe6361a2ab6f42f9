// The detector's models are large: import this module lazily, and never from the browser's code.
import iconv from "iconv-lite";
import { chardet } from "jschardet";

export interface DecodedText {
  text: string;
  encoding: string;
}

/** Returns nothing for binary data, or for text in an encoding that cannot be decoded. */
export function decodeText(bytes: Uint8Array): DecodedText | undefined {
  if (bytes.length === 0) return { text: "", encoding: "ascii" };
  // By default the detector also considers obsolete encodings, and misses a first accent that comes late in the file.
  const detected = chardet.detect(bytes, { encodingEra: chardet.EncodingEra.MODERN_WEB, maxBytes: bytes.length });
  const encoding = detected.encoding?.replace(/-SIG$/i, "");
  if (!encoding || !iconv.encodingExists(encoding)) return undefined;
  return { text: iconv.decode(bytes, encoding), encoding };
}
