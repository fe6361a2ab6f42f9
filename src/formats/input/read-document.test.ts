import { strToU8, zipSync } from "fflate";
import iconv from "iconv-lite";
import { expect, test } from "vitest";
import { bring } from "../../../test/importing.ts";
import { LOCAL_OWNER } from "../../service/accounts/access.ts";
import { confirmationRequest } from "../../service/imports/confirmation-request.ts";
import { checkDocument } from "../../service/imports/documents.ts";
import { emptyContext } from "../../service/testing.ts";
import { derivedId } from "../../trip/ids.ts";
import { readDocument } from "./read-document.ts";
import { encodeUpload } from "./upload.ts";

const sheet = (titles) => `Date;Title\r\n${titles.map((title) => `2027-05-01;${title}\r\n`).join("")}`;
const POLISH = ["Śniadanie na Starym Mieście", "Spacer po Łazienkach", "Pociąg do Gdańska", "Żuraw nad Motławą"];

test.each([
  ["Windows-1250", POLISH],
  ["Windows-1251", ["Завтрак в гостинице", "Прогулка по Красной площади", "Ночной поезд в Петербург"]],
  ["Windows-1252", ["Petit déjeuner à l’hôtel", "Musée d’Orsay – 16 €", "Dîner près du théâtre"]],
])("a sheet saved as %s opens, and its review names the encoding", async (encoding, titles) => {
  const bytes = iconv.encode(sheet(titles), encoding);
  const { plan, warnings, context } = await bring(encodeUpload(bytes), { timeZone: "UTC" });
  expect([...plan.stops.values()].map(({ title }) => title)).toEqual(titles);
  expect(warnings).toEqual([expect.stringContaining(encoding)]);
  // The file is valid, so `check --strict` must pass it.
  expect((await checkDocument(context, LOCAL_OWNER, { bytes })).warnings).toEqual([]);
});

const text = sheet(POLISH);
const legacy = iconv.encode(text, "Windows-1250");

test.each([
  ["UTF-8", Buffer.from(text), text, undefined],
  ["UTF-8 with a byte order mark", Buffer.from(`\ufeff${text}`), text, undefined],
  ["UTF-16", Buffer.from(`\ufeff${text}`, "utf16le"), text, undefined],
  ["a legacy encoding", legacy, `data:application/octet-stream;base64,${legacy.toString("base64")}`, "Windows-1250"],
])(
  "%s has the digest that earlier imports stored, as bytes or as an upload",
  async (_, bytes, hashed, legacyEncoding) => {
    for (const file of [{ bytes }, { text: encodeUpload(bytes) }]) {
      expect(await readDocument(file)).toMatchObject({ digest: derivedId(hashed), legacyEncoding });
    }
  },
);

test("an uploaded zip of a trip folder is a whole trip, whatever its files' encoding", async () => {
  const meta = Buffer.from(`\ufeff${JSON.stringify({ title: "Gdańsk" })}`, "utf16le");
  const zip = zipSync({ "meta.json": meta, "pack.json": strToU8("[]") });
  const { reading } = await readDocument({ fileName: "coast.zip", text: encodeUpload(zip) });
  expect(reading).toMatchObject({ kind: "trip", about: { name: "coast" } });
  expect([...reading.create("ID").plan.info.values()][0].title).toBe("Gdańsk");
});

test("a confirmation in a legacy encoding is quoted to an agent as text", async () => {
  const page = iconv.encode('<html><meta charset="windows-1251"><p>Ваш билет в Казань</p></html>', "Windows-1251");
  const request = await confirmationRequest(await emptyContext(), LOCAL_OWNER, { text: encodeUpload(page) });
  expect(request).toContain("> Ваш билет в Казань");
});

test("an empty file is refused as empty", async () => {
  await expect(readDocument({ bytes: new Uint8Array() })).rejects.toThrow("error.empty");
});
