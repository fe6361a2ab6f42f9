import { strToU8, zipSync } from "fflate";
import { expect, test } from "vitest";
import { workbookOf } from "../../../test/workbook.ts";
import { readJson } from "../../server/input.ts";
import { ELEMENT_LIMITS, LIMITS } from "../../trip/limits.ts";
import { parseJson } from "../json/parse.ts";
import { readDocument } from "./read-document.ts";
import { encodeUpload } from "./upload.ts";

const zipped = (files: Record<string, string>) =>
  encodeUpload(
    zipSync(Object.fromEntries(Object.entries(files).map(([path, text]) => [path, strToU8(text)])), { level: 1 }),
  );
const mail = (type: string, body: string) =>
  `From: inn@example.com\nTo: guest@example.com\nSubject: Booking\nContent-Type: ${type}\n\n${body}`;

test.for<[string, keyof typeof ELEMENT_LIMITS, (count: number) => string | Promise<string>]>([
  ["KML", "xml", (n) => `<kml>${"<a/>".repeat(n)}</kml>`],
  ["GPX attributes", "xml", (n) => `<gpx ${"a ".repeat(n)}></gpx>`],
  ["KMZ", "xml", (n) => zipped({ "doc.kml": `<kml ${"a ".repeat(n)}></kml>` })],
  ["KML coordinates", "points", (n) => `<kml><coordinates>${"1,1,0 ".repeat(n)}</coordinates></kml>`],
  [
    "a KML description",
    "html",
    (n) => `<kml><Placemark><description><![CDATA[${"<br>".repeat(n)}]]></description></Placemark></kml>`,
  ],
  [
    "XLSX",
    "cells",
    (n) =>
      zipped(workbookOf({ Plan: `<sheetData>${'<row><c r="IV1"><v>1</v></c></row>'.repeat(n / 255)}</sheetData>` })),
  ],
  ["CSV", "cells", (n) => `Date,Place\n${",".repeat(n)}`],
  ["HTML", "html", (n) => `<html><body>${"<br>".repeat(n)}`],
  ["JSON-LD", "json-ld", (n) => `<html><script type="application/ld+json">${"1".repeat(n)}</script>`],
  ["JSON", "json", (n) => `[${"1,".repeat(n)}1]`],
  ["JSON with comments", "json", (n) => `/* " */ [${"1,".repeat(n)}1]`],
  ["iCalendar", "calendar", (n) => `BEGIN:VCALENDAR\n${"A:\n".repeat(n)}`],
  ["iCalendar's dates", "dates", (n) => `BEGIN:VCALENDAR\nEXDATE:20270101${",20270102".repeat(n)}`],
  ["an email's lines", "mail-lines", (n) => mail("text/plain", "a\n".repeat(n))],
  ["an email's parts", "mail-parts", (n) => mail("multipart/mixed; boundary=b", "--b\n\n".repeat(n))],
  ["a zip", "zip", (n) => zipped(Object.fromEntries(Array.from({ length: n }, (_, i) => [`${i}.kml`, ""])))],
])("%s past the limit is refused, and the limit is named", async ([, kind, make]) => {
  const limit = ELEMENT_LIMITS[kind];
  const read = async () => readDocument({ text: await make(limit + 1) });
  await expect(read()).rejects.toMatchObject({
    kind: "too-large",
    reason: { code: `error.too-many-${kind}`, params: { limit } },
  });
});

test("our own file may hold another format's deepest value inside a record", () => {
  const deepest = "[".repeat(LIMITS.depth) + "]".repeat(LIMITS.depth);
  const file = (format: string) => `{"format":"${format}","plan":{"stops":[{"raw":{"other":${deepest}}}]}}`;
  expect(parseJson(file("wendbook"))).toHaveProperty("plan.stops.0.raw.other");
  expect(() => parseJson(file("other"))).toThrow();
});

test("a request's body is held to the limit on JSON values", async () => {
  const body = `[${"1,".repeat(ELEMENT_LIMITS.json)}1]`;
  const request = new Request("http://127.0.0.1/", {
    method: "POST",
    headers: { "content-type": "application/json" },
    body,
  });
  await expect(readJson(request)).rejects.toMatchObject({ reason: { code: "error.too-many-json" } });
});
