// Every format, from a file's bytes to the trip that it makes or changes, and on to that trip's exports.
import { readdirSync, readFileSync } from "node:fs";
import { expect } from "vitest";
import { add, update } from "../../test/agent.ts";
import { busyTrip } from "../../test/arbitrary.ts";
import * as harm from "../../test/fuzz/damage.ts";
import { expectUsable, expectWorded, fuzz, unlessRefused } from "../../test/fuzz/fuzz.ts";
import { jpeg, pdf, png, WHERE, webp } from "../../test/pictures.ts";
import { KYOTO_WORKBOOK, rows, workbookOf } from "../../test/workbook.ts";
import { assess } from "../review/assess.ts";
import { applySelection } from "../review/preview.ts";
import { selectWhere } from "../review/selection.ts";
import type { Trip } from "../trip/trip.ts";
import { requestForText } from "./agent-items/request.ts";
import { EXPORT_FORMATS, writeDocument } from "./formats.ts";
import { newTripFrom, readDocument } from "./input/read-document.ts";
import { completeReply, cutOffAt } from "./json/continuation.ts";
import { readMedia } from "./media/media.ts";
import { folderText } from "./palace/document.ts";
import { imported, porto } from "./tpnote/fixtures/trips.ts";
import { changeSet, everything } from "./tpnote-changes/fixtures/changes.ts";

const ROOT = new URL("../../", import.meta.url);
const read = (path: string): string => readFileSync(new URL(path, ROOT), "utf8");
const fixture = (name: string): string => read(`test/fixtures/files/${name}`);
const json = (value: unknown): string => JSON.stringify(value, null, 1);
const CONTEXT = { slug: "trip", revision: 1, now: 0 };
const written = async (trip: Trip, format: string) => (await writeDocument(trip, format, CONTEXT)).text;
const tripIn = async (text: string) => {
  const { reading } = await readDocument({ text }, { zone: "Asia/Taipei" });
  return newTripFrom(reading, reading.about?.id ?? busyTrip.id).trip;
};

/** Reads a file as a new trip, or as changes to `base`, all of which are then taken. */
async function take(content: string | Uint8Array, base: Trip, roll?: harm.Dice): Promise<void> {
  const file = { fileName: "trip.zip", bytes: Buffer.from(content) };
  const options = { zone: roll?.(2) ? undefined : "Europe/Lisbon", startDate: "2027-04-06", correctWeekdays: true };
  const { format, reading } = await readDocument(file, { ...options, dateOrder: "dmy" });
  let trip: Trip;
  if (reading.page) return expectWorded(reading.warnings);
  if (reading.kind !== "changes" && !roll?.(2)) {
    const created = newTripFrom(reading, base.id);
    expectWorded(created.warnings);
    trip = created.trip;
  } else {
    const circumstances = { trip: base, base, deletedRecords: new Map() };
    const drafts = reading.propose({ ...circumstances, slug: "trip", warn: (warning) => expectWorded([warning]) });
    const changes = assess(drafts, circumstances, { strict: format.against !== undefined });
    expectWorded(
      changes.flatMap(({ summary, impact, blocked }) => [summary, ...impact, ...(blocked ? [blocked] : [])]),
    );
    const outcome = applySelection(
      base,
      changes,
      selectWhere(changes, () => true),
    );
    if (outcome.status !== "applied") throw new Error(`What the review offered was ${JSON.stringify(outcome)}`);
    trip = outcome.trip;
  }
  expectWorded(reading.warnings ?? []);
  expectUsable(trip);
  const exported = await written(trip, roll ? harm.pick(roll, EXPORT_FORMATS) : "wendbook");
  if (roll?.(4) === 0) await unlessRefused(() => readDocument({ text: exported }));
}

/** `base` is the trip that the file is about. */
function fuzzFiles(name: string, examples: string[], base = busyTrip): void {
  fuzz(name, { examples, runs: 15, damage: harm.damageFile, check: (text, roll) => take(text, base, roll) });
}

const tainan = read("src/formats/travelpages/fixtures/tainan.json");
const [published, oporto] = [await tripIn(tainan), imported()];
const handoff = JSON.parse(await written(published, "handoff"));
const utah = Object.fromEntries(
  readdirSync(new URL("examples/utah-canyons", ROOT), { recursive: true, encoding: "utf8" })
    .filter((path) => path.endsWith(".json"))
    .sort()
    .map((path) => [path.replaceAll("\\", "/"), read(`examples/utah-canyons/${path}`)]),
);
const canyons = await tripIn(folderText({ name: "utah", files: utah }));
const CHANGES = [
  add("place", { name: "Café", kind: "meal", duration: 45, latitude: 35, longitude: 135 }, { id: "cafe" }),
  add("day", { title: "Rest", start: "10:00" }, { id: "rest", after: "d2" }),
  add("stop", { day: "2027-04-06", place: "cafe", pin: "12:30" }, { id: "lunch", after: "s2", reason: "Hungry" }),
  add("booking", { stop: "lunch", title: "Table", start: "2027-04-06T12:30", end: "2027-04-06T13:30:00+09:00" }),
  add("leg", { from: "s2", to: "lunch", minutes: 5 }),
  add("rule", { scope: "places", a: "cafe", b: "p0", cost: { minutes: 9 } }),
  add("expense", { title: "Tea", amount: "4.50", currency: "JPY" }),
  add("journal", { title: "Rain", time: "2027-04-06T08:00:00" }),
  update("trip", undefined, { title: "Spring", zone: "Asia/Seoul", startDate: "2027-04-08", endDate: "2027-04-14" }),
  update("stop", "s3", { pin: "00:30+1", details: null }),
  { action: "move", type: "phase", id: "f1", after: "start" },
  { action: "delete", type: "day", id: "d4" },
];
const proposal = (fields: object): string => json({ format: "wendbook-proposal", ...fields });
const ITEM = {
  name: "Kiln",
  why: "Quiet",
  lat: 35,
  lng: 135,
  evidence: [{ label: "Site", url: "https://example.com", kind: "official" }],
};
const PAGE = {
  schemaVersion: "travelpages-recommendations-v1",
  slug: "kilns",
  title: "Kilns",
  sections: [{ title: "East", items: [ITEM] }],
};

fuzzFiles("Wendbook files", [
  await written(busyTrip, "wendbook"),
  await written({ ...oporto, id: busyTrip.id }, "wendbook"),
]);
fuzzFiles("proposals", [
  proposal({ trip: "trip", revision: 1, changes: CHANGES }),
  proposal({
    newTrip: { title: "New", zone: "Asia/Tokyo", startDate: "2027-04-06", endDate: "2027-04-08" },
    changes: [CHANGES[0]],
  }),
]);
fuzzFiles("Travelpages sources", [tainan], published);
fuzzFiles(
  "Travelpages drafts and results",
  [json(handoff.draft), json({ trip: handoff.trip, draft: handoff.draft })],
  published,
);
fuzzFiles("recommendations", [json(PAGE)]);
fuzzFiles("TPNote files", [json(porto())], oporto);
fuzzFiles("TPNote change sets", [json(changeSet(everything()))], oporto);
fuzzFiles("calendars", [fixture("faroes.ics"), fixture("faroes.ics"), await written(busyTrip, "ics")]);
fuzzFiles("confirmations", [
  fixture("faroes.eml"),
  fixture("faroes.jsonld"),
  `<html><script type="application/ld+json">${fixture("faroes.jsonld")}</script><p>Takk fyri</p>`,
  "<p>Booking reference: Q4T7PZ<table><tr><th>Flight<th>Departs<th>Arrives<tr><td>RC 453<td>10 Jun 2027 09:15 (CPH)<td>10:30 (FAE)</table>",
  "Booking number: 88123\nHarbour Hotel\nCheck-in: 10.06.2027 15:00\nCheck-out: 12.06.2027\nTotal: 240,00 EUR",
]);
fuzzFiles("maps", [
  ...["lisbon.kml", "lisbon.gpx", "lisbon.geojson"].map(fixture),
  "Torre\nhttps://www.google.com/maps/place/Torre+%26+Jardim/@38.7,-9.1,15z/data=!8m2!3d38.6916!4d-9.216",
  "https://www.google.com/maps/dir/Sintra/38.7,-9.1/data=!2m2!1d-9.39!2d38.8\ngeo:0,0?q=38.6916,-9.216(Torre)",
]);
fuzzFiles("itineraries and lists as text", [
  "# Lisbon 2027\n\n## Day 1 (Tue, April 6): Baixa\n**Morning (9-11am):**\n- **Castle.** Go early.\n  - Open 9:00\n- Stay: Casa Azul\n\n## Days 2-3\n| Time | Activity |\n|---|---|\n| 23:00-1:00 | Fado |",
  "## 第1天 2027年4月6日\n上午：城堡，看風景。\n下午2點 電車\n<h2>7 April 2027</h2><p>Visit <b>Sintra</b>. Overnight in Porto.</p>",
  "Plan for 2027\n\n| Date | Place |\n|---|---|\n| 6 April | Castle |\n| 7 April | Tiles |\n\nEnjoy!",
  "# To see\n1. **Torre de Belém** – a tower\n2. Livraria Lello\n- Café Majestic (busy)",
]);
fuzzFiles("sheets", [
  fixture("lisbon.csv"),
  await written(busyTrip, "csv"),
  "Time;6.4.2027;7.4.2027\n9-11am;Castle;\n下午2:00;Tiles;Beach\nHotel;Casa Azul;",
  "Date,Description,Category,Cost,Currency,A,B,C\n2027-04-06,Boat,General,100.00,EUR,20.00,30.00,-50.00",
  "Who paid,Amount,For whom,Split amounts,Purpose\nA,$30,A;B,10;20,Tea\nB,-4.5,,,Refund",
  "Day 1-2,,Day 3,\n0900-1100,Lunch,7 PM EDT (sunset),Pier",
  "Hotel,Check-in,Check-out\nCasa Azul,6.4.2027,8.4.2027",
  "Day 1 - 4/6\nTime\tFrom\tTo\n9時半\tBaixa\tBelém\nDay 2\n23:00~25:15\tBelém\tPorto",
]);

fuzz("PalaceTravel folders", {
  examples: [utah],
  runs: 6,
  damage: harm.damageFiles,
  check: (files, roll) => take(folderText({ name: "utah", files }), canyons, roll),
});

const day = rows(["Time", "Activity"], ["9:00", "Castle"]);
const ARCHIVES = [
  KYOTO_WORKBOOK,
  workbookOf({ "Day 1": day, "Day 2": day }),
  { "doc.kml": fixture("lisbon.kml") },
  {
    "Takeout/Maps/Saved.json": fixture("lisbon.geojson"),
    "Takeout/Saved/Lisbon.csv": "Title,URL\nTorre,geo:38.69,-9.21",
  },
  { "utah/meta.json": utah["meta.json"], "utah/days/day-4.json": utah["days/day-4.json"] },
];
fuzz("files in workbooks and other zips", {
  examples: ARCHIVES,
  runs: 15,
  damage: harm.damageFiles,
  check: (files, roll) => take(harm.zipOf(files), busyTrip, roll),
});
fuzz("zips and encodings", {
  examples: [
    ...ARCHIVES.map(harm.zipOf),
    Buffer.from(`\ufeff${fixture("lisbon.csv")}`, "utf16le"),
    Buffer.from(fixture("faroes.ics"), "latin1"),
    Buffer.from("93fa95742c975c92e80a323032372d30352d31342c90b490858e9b", "hex"),
  ],
  runs: 20,
  damage: harm.damageBytes,
  check: (bytes, roll) => take(bytes, busyTrip, roll),
});

fuzz("texts for an agent", {
  examples: [fixture("faroes.eml")],
  runs: 6,
  damage: harm.damageText,
  check: async (text) => expect(requestForText(text)).toMatch(/The text.*:\n\n(> .*[\r\n\u2028\u2029])+$/),
});

fuzzFiles("an agent's items", [/\{[^`]+\}/.exec(requestForText(""))[0]]);

fuzz("replies that were cut off", {
  examples: [`Here it is:\n\n\`\`\`json\n${json(PAGE)}\n\`\`\`\nAnything else?`],
  runs: 100,
  damage: harm.damageText,
  check(text, roll = () => 90) {
    const cut = roll(text.length);
    cutOffAt(text.slice(0, cut));
    expect(completeReply(text.slice(0, cut), text.slice(cut))?.json.length ?? 0).toBeLessThanOrEqual(text.length);
  },
});

fuzz("pictures and tickets", {
  examples: [jpeg(WHERE), png(WHERE), webp(WHERE), pdf()],
  runs: 500,
  damage: harm.damageBytes,
  check(bytes, roll) {
    const media = readMedia(bytes);
    if (!roll) expect(Buffer.from(media.bytes).includes(WHERE)).toBe(false);
    // What is kept has nothing left to strip.
    if (media) expect(Buffer.compare(readMedia(media.bytes).bytes, media.bytes)).toBe(0);
  },
});
