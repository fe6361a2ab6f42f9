// Writes small PDFs for tests and benchmarks.

const FONTS = `/F1 <</Type/Font/Subtype/Type1/BaseFont/Helvetica/Encoding/WinAnsiEncoding>>`;

/** A font that names one of Adobe's standard character maps, and contains neither that nor its glyphs. */
export function cjkFont(name: string, collection: string, map: string): string {
  const descriptor = "<</Type/FontDescriptor/FontName/Song/Flags 4/FontBBox[0 0 1000 1000]>>";
  const system = `<</Registry(Adobe)/Ordering(${collection})/Supplement 2>>`;
  const glyphs = `<</Type/Font/Subtype/CIDFontType0/BaseFont/Song/CIDSystemInfo${system}/FontDescriptor${descriptor}>>`;
  return `/${name} <</Type/Font/Subtype/Type0/BaseFont/Song/Encoding/${map}/DescendantFonts[${glyphs}]>>`;
}

/** `y` is from the top of the page. */
export function textAt(x: number, y: number, text: string): string {
  return `BT /F1 10 Tf ${x} ${842 - y} Td (${text.replace(/[()\\]/g, "\\$&")}) Tj ET\n`;
}

export function pageOf(lines: readonly string[]): string {
  return lines.map((line, i) => textAt(50, 50 + 14 * i, line)).join("");
}

/** Each page is its drawing commands, in Latin-1. */
export function pdfOf(
  pages: readonly string[],
  { fonts = "", resources = "", trailer = "" } = {},
): Buffer<ArrayBuffer> {
  const stream = (content: string): string => `<</Length ${content.length}>>\nstream\n${content}\nendstream`;
  const objects = [
    "<</Type/Catalog/Pages 2 0 R>>",
    `<</Type/Pages/Count ${pages.length}/Kids[${pages.map((_, i) => `${4 + 2 * i} 0 R`).join(" ")}]>>`,
    `<</Font<<${FONTS}${fonts}>>${resources}>>`,
    ...pages.flatMap((content, i) => [
      `<</Type/Page/Parent 2 0 R/MediaBox[0 0 595 842]/Resources 3 0 R/Contents ${5 + 2 * i} 0 R>>`,
      stream(content),
    ]),
  ];
  let body = "%PDF-1.4\n";
  let table = `xref\n0 ${objects.length + 1}\n0000000000 65535 f \n`;
  for (const [i, object] of objects.entries()) {
    table += `${String(body.length).padStart(10, "0")} 00000 n \n`;
    body += `${i + 1} 0 obj\n${object}\nendobj\n`;
  }
  const end = `trailer<</Size ${objects.length + 1}/Root 1 0 R${trailer}>>\nstartxref\n${body.length}\n%%EOF\n`;
  return Buffer.from(body + table + end, "latin1");
}
