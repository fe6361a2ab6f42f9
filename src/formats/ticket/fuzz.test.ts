import { BOARDING, barcodeOf } from "../../../test/barcodes.ts";
import * as harm from "../../../test/fuzz/damage.ts";
import { expectUsable, expectWorded, fuzz } from "../../../test/fuzz/fuzz.ts";
import { pageOf, pdfOf } from "../../../test/pdf.ts";
import { newTripFrom, readDocument } from "../input/read-document.ts";

async function check(content: string | Uint8Array): Promise<void> {
  const { reading } = await readDocument({ bytes: Buffer.from(content) }, { startDate: "2027-05-10" });
  const { trip, warnings } = newTripFrom(reading, "0B9E6F52-7C1D-4A38-9E25-3D4C5B6A7F80");
  expectWorded(warnings);
  expectUsable(trip);
}

const { png, shapes, mask } = await barcodeOf(BOARDING, "Aztec");
const text = pageOf(["Booking reference K4T9PZ", "Flight ZZ 412 Dublin 07:10 - Lisbon 10:00, 14 May 2027"]);
const fields = (values: object) => Object.entries(values).map(([key, value]) => ({ key, label: key, value }));
const PASSES = [
  {
    relevantDate: "2027-05-14T06:30+01:00",
    barcode: { message: BOARDING },
    boardingPass: {
      transitType: "PKTransitTypeAir",
      primaryFields: fields({ from: "DUB", to: "LIS" }),
      auxiliaryFields: fields({ flight: "ZZ412", departs: "23:10", arrives: "02:00" }),
    },
  },
  {
    locations: [{ latitude: 38.7, longitude: -9.1 }],
    eventTicket: { primaryFields: fields({ event: "Fado", date: "2027-05-14T20:00Z", venue: "Coliseu" }) },
  },
];

fuzz("boarding barcodes", { examples: [BOARDING], runs: 40, damage: harm.damageText, check });
fuzz("PDFs and pictures", {
  examples: [pdfOf([text + shapes]), pdfOf([text, mask]), png],
  runs: 15,
  damage: harm.damageBytes,
  check,
});
fuzz("Wallet passes", {
  examples: PASSES.map((pass) => ({ "pass.json": JSON.stringify(pass, null, 1) })),
  runs: 30,
  damage: harm.damageFiles,
  check: (files) => check(harm.zipOf(files)),
});
