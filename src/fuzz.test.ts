// The parsers outside `formats/`: of what people type, of edits, of what services answer, and of backups.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import fc from "fast-check";
import { expect } from "vitest";
import { busyTrip, operation } from "../test/arbitrary.ts";
import { tempFolder } from "../test/databases.ts";
import { damageBytes, damageFile, damageJson, damageText } from "../test/fuzz/damage.ts";
import { expectUsable, fuzz } from "../test/fuzz/fuzz.ts";
import { mockService, motisItinerary, openMeteoDay, osrmRoute, photonFeature } from "../test/mock-service.ts";
import { place } from "../test/plans.ts";
import { amountIn, clockIn, metersIn, minutesIn } from "./formats/palace/quantities.ts";
import { frankfurter } from "./providers/frankfurter.ts";
import { decodeLine, simplifyLine } from "./providers/lines.ts";
import { motis } from "./providers/motis.ts";
import { openMeteo } from "./providers/open-meteo.ts";
import { osrm } from "./providers/osrm.ts";
import { photon } from "./providers/photon.ts";
import { openingsAround } from "./schedule/hours/openings.ts";
import { patchOf, refuseProblems } from "./service/refusals.ts";
import { checkOperations } from "./service/revisions/operation-shapes.ts";
import { withBackup } from "./store/backup/backup.ts";
import { applyEdit } from "./trip/engine/apply.ts";
import { operationSchema } from "./trip/engine/operation-schema.ts";
import { parseAmount, parsePrice, parseRate } from "./trip/money/amounts.ts";
import { priceOf } from "./trip/money/prices.ts";
import { clock, duration, journey } from "./trip/records/fields.ts";
import { SCHEMAS } from "./trip/records/schemas.ts";
import { checkShapes, problemsOf } from "./trip/records/validate.ts";
import { parseCoordinates } from "./trip/text/coordinates.ts";
import { dialLink, safeLink } from "./trip/text/safe-link.ts";
import { parseClock } from "./trip/time/dates.ts";
import { parseDuration } from "./trip/time/duration.ts";
import { formatInstant, parseInstant } from "./trip/time/zone.ts";
import { parseNumber } from "./web/ui/fields/parse-number.ts";

/** A parser that gives nothing for text that it cannot read. Whatever it does give must be `isSound`. */
function fuzzText<T>(name: string, examples: string[], parse: (text: string) => T, isSound: (value: T) => unknown) {
  const check = (text: string, roll: unknown): void => {
    const value = parse(text);
    if (value === undefined ? !roll : !isSound(value)) throw new Error(`It was read as ${JSON.stringify(value)}`);
  };
  fuzz(name, { examples, runs: 200, damage: damageText, check });
}

const fits = (schema) => (value: unknown) => schema.safeParse(value).success;
const isAmount = (value: number) => Number.isFinite(value) && value >= 0;
const isDecimal = fits(SCHEMAS.expenses.shape.amount);
const isPlace = (fields: object) => fits(SCHEMAS.places)(place("p", fields));
const A = { latitude: 38.7139, longitude: -9.1335 };

fuzzText("clock times", ["9:30", "0930", "9.30 pm", "下午2:00", "24:00"], parseClock, fits(clock));
fuzzText("durations", ["90", "1:30", "2d 1 h 30", "1.5 hours", "1 小時 30 分"], parseDuration, fits(duration));
fuzzText(
  "timestamps",
  ["2027-04-06T14:00:00+09:00", "2027-10-31 01:30", "2027-04-06T05:00:00.250Z", "2027-04-06"],
  (text) => parseInstant(text, "Europe/Lisbon"),
  (instant) => [instant, undefined].includes(parseInstant(formatInstant(instant, "UTC"))),
);
fuzzText("numbers", ["2.5", "2,5", "1,200.5", "１２"], parseNumber, isAmount);
fuzzText("amounts", ["39,99", "1,200", "¥1.200", "-.5"], (text) => parseAmount(text, "EUR"), isDecimal);
fuzzText("rates", ["0.0061", "1,17"], parseRate, isDecimal);
fuzzText("costs", ["$35", "1.200 EUR", "NT$1,200"], (text) => parsePrice(text, "USD")?.amount, isDecimal);
fuzzText("prices", ["$8–15", "¥800~1200 per person", "12,50 €"], priceOf, ({ low, high }) => isAmount(high - low));
fuzzText("a folder's distances", ["about 1,200.5 mi", "3 公里"], metersIn, isAmount);
fuzzText("a folder's durations", ["1h 15m", "3-4h", "2小時30分"], minutesIn, fits(duration));
fuzzText("a folder's times", ["noon", "~9:30 AM"], clockIn, fits(clock));
fuzzText("a folder's amounts", ["$25", "1,200 (each)"], amountIn, isAmount);
fuzzText(
  "coordinates",
  ["35.01, 135.76", `35°0'36"N 135°45'36"E`, "https://www.google.com/maps/@38.7,-9.1,15z/data=!3d38.69!4d-9.21"],
  parseCoordinates,
  isPlace,
);
fuzzText(
  "polylines",
  ["_p~iF~ps|U_ulLnnqC_mqNvxq`@"],
  (text) => decodeLine(text, 5),
  (line) => fits(journey.route)(simplifyLine(line)),
);
fuzzText(
  "links",
  ["example.org/menu", "desk@example.org", "+44 (0)20 7946 0000", "https://example.org:8/?a#b"],
  safeLink,
  (link) => /^(https?|mailto|tel):/.test(link),
);
fuzzText("phone numbers", ["1-800-FLOWERS", "+1 555 0100 (desk)", "*123#"], dialLink, (link) =>
  /^tel:[\d+*%#]+$/.test(link),
);
fuzzText(
  "opening hours",
  [
    "Tu-Su 09:00-12:00,13:00-17:30; PH off; Dec 25 off",
    "Mo-Fr 9am-5pm, Sat 20:00-03:00",
    "Apr-Oct sunrise-sunset; Su[1] off",
    "9:00-17:00 週一休館",
    "10:00-18:00 第2月曜休",
    "24/7",
  ],
  (hours) => openingsAround(place("p", { hours, ...A }), "2027-04-06", "Europe/Lisbon"),
  (openings) => openings.every(({ open, close }) => open < close && Number.isFinite(close - open)),
);

fuzz("edits", {
  examples: fc.sample(operation, { seed: 1, numRuns: 60 }).filter((one) => checkOperations([one]).length === 0),
  runs: 200,
  leastAccepted: 0.05,
  damage: damageJson,
  check(given, roll) {
    const { data, error } = operationSchema.safeParse(given);
    refuseProblems(error ? problemsOf(error) : checkOperations([data]));
    if (!roll) return;
    const outcome = applyEdit(busyTrip, { operations: [data], confirmed: "all" });
    refuseProblems(checkShapes(patchOf(outcome)));
    expectUsable(outcome.trip);
  },
});

const NOON = Date.UTC(2027, 4, 3, 12);
const AT_ONCE = { perSecond: Infinity, timeoutMs: 30_000 };
const ASKED = new URL(
  `http://localhost/-9.1335,38.7139;-9.1459,38.7069?time=2027-05-03T12:00Z&start_date=2027-05-03&daily=weather_code,temperature_2m_max,temperature_2m_min`,
);

function fuzzReplies(service: string, reply: object, ask: (url: string) => Promise<unknown>, isSound) {
  let [body, url] = ["", ""];
  const check = async (text: string, roll: unknown): Promise<void> => {
    body = text;
    url ||= (await mockService((_url, response) => void response.end(body))).url;
    const answer = await ask(url).catch((error) => {
      // The service has answered, so this can only be a reader that threw.
      throw error.reason?.code === "error.service-silent" ? new Error("The reply made its reader throw") : error;
    });
    if (answer === null ? !roll : !isSound(answer)) throw new Error(`It was read as ${JSON.stringify(answer)}`);
  };
  fuzz(`replies from ${service}`, { examples: [JSON.stringify(reply)], runs: 12, damage: damageFile, check });
}

const isJourney = (found: object) => fits(SCHEMAS.legs)({ id: "l", fromId: "a", toId: "b", ...found });
const RIDE = { legGeometry: { points: "_p~iF~ps|U_ulLnnqC", precision: 5 }, cancelled: false };

fuzzReplies("OSRM", osrmRoute(ASKED, 1130), (url) => osrm({ foot: url }, AT_ONCE).walk.route(A, A, NOON), isJourney);
fuzzReplies(
  "MOTIS",
  { itineraries: [motisItinerary(ASKED, 30, [RIDE])], direct: [] },
  (url) => motis(url, AT_ONCE).route(A, A, NOON),
  isJourney,
);
fuzzReplies(
  "Photon",
  {
    features: [
      photonFeature(38.69, -9.2, { name: "Café", street: "Rua", osm_type: "N", osm_id: 4, osm_value: "cafe" }),
    ],
  },
  (url) => photon(url, AT_ONCE).search({ text: "café", language: "en" }),
  (places) => places.every(isPlace),
);
fuzzReplies(
  "Open-Meteo",
  openMeteoDay(ASKED, { weather_code: 80, temperature_2m_max: 21.4, temperature_2m_min: 9 }),
  (url) => openMeteo(url, AT_ONCE).forecast(A, "2027-05-03"),
  ({ high, low }) => Math.abs(high - low) < 200,
);
fuzzReplies(
  "Frankfurter",
  [{ date: "2027-04-30", base: "EUR", quote: "USD", rate: 1.17 }],
  (url) => frankfurter(url, AT_ONCE).rates("EUR", ["USD"]),
  (rates) => rates.every(({ quote, rate }) => quote === "USD" && rate > 0 && isAmount(rate)),
);

const backup = readFileSync(new URL("../test/fixtures/releases/0.1.0/all.wendbook-backup", import.meta.url));
let folder: string | undefined;
let whole: object | undefined;
fuzz("backups", {
  examples: [backup, gunzipSync(backup)],
  runs: 3,
  damage: damageBytes,
  async check(bytes) {
    folder ??= tempFolder();
    writeFileSync(join(folder, "backup"), bytes);
    const found = await withBackup(join(folder, "backup"), async ({ replace: _, ...contents }) => contents);
    whole ??= found;
    expect(found).toEqual(whole);
  },
});
