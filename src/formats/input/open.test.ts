import { strToU8, zipSync } from "fflate";
import { describe, expect, it } from "vitest";
import { BOARDING, barcodeOf } from "../../../test/barcodes.ts";
import { cjkFont, pageOf, pdfOf, textAt } from "../../../test/pdf.ts";
import { png, webp } from "../../../test/pictures.ts";
import { openFile } from "./open.ts";
import { readDocument } from "./read-document.ts";
import { encodeUpload } from "./upload.ts";

const opened = (...args: Parameters<typeof pdfOf>) => openFile({ text: encodeUpload(pdfOf(...args)) });

describe("a PDF's text", () => {
  it("is in reading order, with a tab between cells, however it was drawn", async () => {
    const page = [
      textAt(300, 64, "07:10"),
      textAt(50, 120, "Thank you"),
      textAt(50.3, 120, "Thank you"),
      textAt(300, 50, "Departs"),
      textAt(80, 64.4, "412"),
      textAt(62, 64, "ZZ"),
      textAt(62, 50, "Flight"),
      "BT /F1 10 Tf 0 1 -1 0 560 700 Tm (Stub) Tj ET",
    ];
    expect((await opened([page.join("")])).text).toBe("Flight\tDeparts\nZZ 412\t07:10\n\nThank you\n\nStub");
  });

  it("gives two columns of prose one after the other", async () => {
    const column = (day: number) => [9, 11, 13, 15].map((hour) => `${hour}:00 A long walk on day ${day} of the trip`);
    const page = [1, 2].flatMap((day) => column(day).map((line, i) => textAt(day * 270 - 220, 50 + 14 * i, line)));
    expect((await opened([page.join("")])).text.split(/\n+/)).toEqual([...column(1), ...column(2)]);
  });

  it.each([
    ["GB1", "UniGB-UCS2-H", "53174eac00470031", "北京G1"],
    ["Japan1", "90ms-RKSJ-H", "938c8b9e31", "東京1"],
    ["CNS1", "ETen-B5-H", "a578a55f", "台北"],
    ["Korea1", "KSCms-UHC-H", "bcadbfef", "서울"],
  ])("is read through the standard %s map", async (collection, map, codes, text) => {
    const fonts = cjkFont("F2", collection, map);
    expect(await opened([`BT /F2 10 Tf 50 700 Td <${codes}> Tj ET`], { fonts })).toMatchObject({ text, warnings: [] });
  });

  it("names a font and pages that it could not read", async () => {
    const fonts = cjkFont("F2", "Japan1", "Identity-H");
    const { text, warnings } = await opened([`${pageOf(["Kyoto"])}BT /F2 10 Tf 50 700 Td <0b9e> Tj ET`, ""], { fonts });
    expect(text).toBe("Kyoto");
    expect(warnings.map(({ code }) => code)).toEqual(["warning.pdf-font", "warning.pdf-pictures"]);
  });
});

it.each(["PDF417", "Aztec", "QRCode", "DataMatrix"])("finds a %s barcode in a picture or a PDF", async (format) => {
  const { png, shapes, image, mask } = await barcodeOf(BOARDING, format);
  expect((await openFile({ bytes: png })).barcodes).toEqual([BOARDING]);
  for (const page of [shapes, image, mask])
    expect((await opened([pageOf(["ZZ 412"]) + page])).barcodes).toEqual([BOARDING]);
});

const office = (stream: string) =>
  Buffer.concat([
    Buffer.from("d0cf11e0a1b11ae1", "hex"),
    Buffer.alloc(64),
    Buffer.alloc(440, 255),
    Buffer.from(stream, "utf16le"),
  ]);
const LOCKED = `/ID[<00><00>]/Encrypt<</Filter/Standard/V 1/R 2/P -4/O<${"ab".repeat(32)}>/U<${"cd".repeat(32)}>>>`;
const huge = png();
huge.writeUInt32BE(60_000_000, 16);

it.each([
  ["pdf-password", pdfOf([pageOf(["Secret"])], { trailer: LOCKED })],
  ["broken-pdf", pdfOf([pageOf(["Half"])]).subarray(0, 300)],
  ["broken-pdf", strToU8("%PDF-1.4\n%%EOF")],
  ["scanned-pdf", pdfOf([""])],
  ["too-many-pages", pdfOf(Array(501).fill(""))],
  ["no-barcode", png()],
  ["broken-picture", png().subarray(0, 40)],
  ["too-many-pixels", huge],
  ["picture-kind", webp()],
  ["picture-kind", strToU8("\0\0\0\x18ftypheic")],
  ["recording", strToU8("\0\0\0\x18ftypmp42")],
  ["word-file", zipSync({ "word/document.xml": strToU8("<w/>") })],
  ["word-file", zipSync({ mimetype: strToU8("application/vnd.oasis.opendocument.text") }, { level: 0 })],
  ["word-file", office("WordDocument")],
  ["word-file", strToU8("{\\rtf1 Day 1}")],
  ["outlook-message", office("__substg1.0_0037001F")],
  ["other-workbook", office("Workbook")],
  ["archive", Buffer.from("1f8b0800", "hex")],
  ["unknown-zip", zipSync({ "notes.bin": strToU8("x") })],
  ["unknown-format", strToU8('{"hello": 1}')],
  ["empty", new Uint8Array()],
])("refuses with its real cause: %s", async (code, bytes) => {
  await expect(readDocument({ text: encodeUpload(bytes) })).rejects.toMatchObject({
    reason: { code: `error.${code}` },
  });
});
