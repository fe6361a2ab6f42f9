// A Chinese, Japanese or Korean PDF may name a standard character map without containing it. PDF.js then asks for two
// of Adobe's tables: from codes to glyph numbers, and from those to Unicode. No glyph is drawn here, so the first is
// made to lead straight to Unicode, and the second changes nothing.

const hex = (code: number): string => `<${code.toString(16).padStart(code > 0xff ? 4 : 2, "0")}>`;
const HIGH_BYTES = Array.from({ length: 256 }, (_, byte) => byte.toString(16).padStart(2, "0"));

/** The character collection and the encoding of each family of maps. */
const FAMILIES: [name: RegExp, collection: string, encoding?: string][] = [
  [/^UniJIS.*-(UCS2|UTF16)-/, "Japan1"],
  [/^UniGB-(UCS2|UTF16)-/, "GB1"],
  [/^UniCNS-(UCS2|UTF16)-/, "CNS1"],
  [/^UniKS-(UCS2|UTF16)-/, "Korea1"],
  [/-RKSJ-/, "Japan1", "shift_jis"],
  [/^GB.*-EUC-/, "GB1", "gbk"],
  [/B5(pc)?-/, "CNS1", "big5"],
  [/^KSC.*-(EUC|UHC)-/, "Korea1", "euc-kr"],
];

const cmap = (codespace: string, kind: string, entries: string[]): string =>
  `begincmap 1 begincodespacerange ${codespace} endcodespacerange 1 begin${kind} ${entries.join("\n")} end${kind} endcmap`;

function legacyMap(encoding: string): string {
  const decoder = new TextDecoder(encoding);
  const isJapanese = encoding === "shift_jis";
  const entries: string[] = [];
  for (let code = 0x20; code < 0xff00; code = code === 0xff ? 0x8140 : code + 1) {
    const text = decoder.decode(code > 0xff ? Uint8Array.of(code >> 8, code) : Uint8Array.of(code));
    if (text.length === 1 && text !== "\ufffd") entries.push(`${hex(code)} ${text.charCodeAt(0)}`);
  }
  const codespace = isJapanese ? "<00> <80> <8140> <9ffc> <a0> <df> <e040> <fcfc>" : "<00> <80> <8140> <fefe>";
  return cmap(codespace, "cidchar", entries);
}

/** Returns a function that gives the text of a map by its name, or nothing for one that cannot be made. One per PDF. */
export function characterMaps(): (name: string) => string | undefined {
  const redirected = new Set<string>();
  return (name) => {
    if (redirected.has(name)) {
      const ranges = HIGH_BYTES.map((high) => `<${high}00> <${high}ff> <${high}00>`);
      return cmap("<0000> <ffff>", "bfrange", ranges);
    }
    const [, collection, encoding] = FAMILIES.find(([pattern]) => pattern.test(name)) ?? [];
    if (!collection) return undefined;
    redirected.add(`Adobe-${collection}-UCS2`);
    return encoding ? legacyMap(encoding) : cmap("<0000> <ffff>", "cidrange", ["<0000> <ffff> 0"]);
  };
}
