import { strToU8, zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { agendaOf, bring, proposedBy, refusalOf } from "../../../test/imported-file.ts";
import { applySelection } from "../../review/preview.ts";
import { defaultSelection } from "../../review/selection.ts";
import { tracksOf } from "../../schedule/places/day-shape.ts";
import { writeDocument } from "../formats.ts";

const TOWER = { name: "Torre & Jardim", latitude: 38.6916, longitude: -9.216 };
const kml = (inside) =>
  `<?xml version="1.0"?>\n<kml xmlns="http://www.opengis.net/kml/2.2"><Document>${inside}</Document></kml>`;
const pin = (name, at) => `<Placemark><name>${name}</name><Point><coordinates>${at}</coordinates></Point></Placemark>`;
const KML = kml(pin("Torre &amp; Jardim", "-9.216,38.6916,0"));
const track = (north) =>
  `<gpx><trk><trkseg><trkpt lat="${north}" lon="-9"/><trkpt lat="${north}.01" lon="-9"/></trkseg></trk></gpx>`;
const collection = (...features) => JSON.stringify({ type: "FeatureCollection", features });
const point = (coordinates, properties) => ({ type: "Feature", geometry: { type: "Point", coordinates }, properties });
const zip = (files) => zipSync(Object.fromEntries(Object.entries(files).map(([path, text]) => [path, strToU8(text)])));
const placesIn = async (content) => [...(await bring(content)).trip.plan.places.values()];
const LINK =
  "https://www.google.com/maps/place/Torre+%26+Jardim/@38.7,-9.1,15z/data=!3d38.7!4d-9.1!8m2!3d38.6916!4d-9.216";

async function imported(content, trip) {
  const changes = await proposedBy(content, trip);
  return applySelection(trip, changes, defaultSelection(changes)).trip;
}

test.each([
  ["KML", KML],
  ["KML with a prefix", KML.replace(/<(\/?)(?=\w)/g, "<$1k:")],
  ["KML as people type it", kml(pin("Torre & Jardim", "\n -9.216, 38.6916 "))],
  ["KML in UTF-16", Buffer.from(`\ufeff${KML}`, "utf16le")],
  ["KMZ", zip({ "doc.kml": KML, "images/icon.png": "" })],
  [
    "GPX",
    '<!-- <html> --><gpx><wpt lat="38.6916" lon="-9.216"><time>2020-01-01T10:00:00Z</time><name><![CDATA[Torre & Jardim]]></name></wpt></gpx>',
  ],
  ["GeoJSON", collection(point(["-9.216", 38.6916], { NAME: TOWER.name }))],
  [
    "Takeout's older shape",
    collection(
      point([0, 0], {
        Title: TOWER.name,
        Location: { "Geo Coordinates": { Latitude: "38.6916", Longitude: "-9.216" } },
      }),
    ),
  ],
  [
    "Takeout's newer shape",
    collection(
      point([0, 0], { google_maps_url: "http://maps.google.com/?q=38.6916,-9.216", location: { name: TOWER.name } }),
    ),
  ],
  ["a Takeout list", `Title,Note,URL\n,,\n${TOWER.name},,"${LINK}"`],
  [
    "Takeout's zip",
    zip({ "Takeout/Saved/Lisbon.csv": `Title,Note,URL\n${TOWER.name},,"${LINK}"`, "Takeout/Maps/Settings.json": "{}" }),
  ],
  ["a Google link", `${LINK}\n`],
  ["an Apple link", "https://maps.apple.com/?ll=38.6916,-9.216&q=Torre%20%26%20Jardim"],
  ["a shared link", "Torre & Jardim\nhttps://www.openstreetmap.org/?mlat=38.6916&mlon=-9.216"],
  ["a geo link", "geo:0,0?q=38.6916,-9.216(Torre%20%26%20Jardim)"],
])("%s gives its place, and no day", async (_, content) => {
  const { plan } = (await bring(content)).trip;
  expect([...plan.places.values()]).toMatchObject([TOWER]);
  expect(plan.days.size + plan.stops.size).toBe(0);
});

test("a description is text, a folder is a tag, and a file's own encoding is heeded", async () => {
  const mark =
    "<Placemark><name>\xcc\xee\xf1\xf2</name><description><![CDATA[<b>Old</b><br>stone<script>x</script>]]></description></Placemark>";
  const text = kml(`<Folder><name>Bridges</name>${mark}</Folder>`).replace("?>", ' encoding="windows-1251"?>');
  expect(await placesIn(Buffer.from(text, "latin1"))).toMatchObject([
    { name: "Мост", notes: "Old\nstone", tags: ["Bridges"] },
  ]);
});

test("a line is kept, drawn unbroken across the date line, and exported again", async () => {
  const { trip } = await bring(
    kml(
      "<Placemark><name>Crossing</name><LineString><coordinates>179,-17 -179,-17</coordinates></LineString></Placemark>",
    ),
  );
  expect(tracksOf(trip.plan)).toMatchObject([
    {
      points: [
        [179, -17],
        [181, -17],
      ],
    },
  ]);
  const { text } = await writeDocument(trip, "gpx", { slug: "a", revision: 1, now: 0 });
  expect(agendaOf((await bring(text)).trip)).toEqual(["tray - 60 Crossing"]);
});

describe("importing", () => {
  test("the same list twice makes no duplicates", async () => {
    const list = `Title,Note,URL\nTower,,"${LINK}"\nBakery,,https://www.google.com/maps/place/Bakery/data=!4m2`;
    const { trip } = await bring(list);
    expect(trip.plan.places.size).toBe(2);
    expect(await proposedBy(list, trip)).toEqual([]);
  });

  test("two GPX files with unnamed tracks keeps both", async () => {
    const trip = await imported(track(39), (await bring(track(38), { fileName: "track.gpx" })).trip);
    expect(tracksOf(trip.plan).map(({ points }) => points[0])).toEqual([
      [-9, 38],
      [-9, 39],
    ]);
  });

  test("one unusable item names it, and brings the rest", async () => {
    const { trip, warnings } = await bring(
      collection(point([0, 51.47], { name: "Meridian" }), point([0, 0], {}), point([9, 95], { name: "Off" })),
    );
    expect([...trip.plan.places.values()].map(({ name, longitude }) => [name, longitude])).toEqual([
      ["Meridian", 0],
      ["Off", undefined],
    ]);
    expect(warnings).toEqual([expect.stringContaining("Item 2"), expect.stringContaining("“Off”")]);
  });
});

test.each(["kml", "gpx", "geojson"])("our own %s reads back, and proposes nothing to its trip", async (format) => {
  const { trip } = await bring(
    "Date,Time,Place,Lat,Lon\n2027-05-14,9:00,Tower,38.6916,-9.216\n2027-05-14,14:00,Castle,38.7139,-9.1335",
  );
  const { text } = await writeDocument(trip, format, { slug: "a", revision: 1, now: 0 });
  expect(agendaOf((await bring(text)).trip)).toEqual(agendaOf(trip));
  expect(await proposedBy(text, trip)).toEqual([]);
});

test.each([
  ["entities", `<?xml version="1.0"?><!DOCTYPE kml [<!ENTITY a "aaa">]><kml>${pin("&a;", "1,1")}</kml>`, /entities/],
  ["a cut", KML.slice(0, -20), /ends early, at line 2/],
  ["endless nesting", kml("<Folder>".repeat(100_000)), /64 levels/],
  ["no places", kml(""), /no places or lines/],
  ["no features", collection(), /no places or lines/],
  [
    "only a link to the web",
    kml("<NetworkLink><Link><href>https://example.org/a.kml</href></Link></NetworkLink>"),
    /not fetched/,
  ],
  ["too much in its zip", zip({ "doc.kml": kml(" ".repeat(21 * 2 ** 20)) }), /20 MiB/],
  ["a short link", "https://maps.app.goo.gl/abc123", /short link.*address bar/],
])("a map with %s is refused", async (_, content, cause) => expect(await refusalOf(content)).toMatch(cause));

test("a Garmin route keeps the road between its points", async () => {
  const { trip } = await bring(
    `<gpx xmlns:gpxx="g"><rte><rtept lat="46.5" lon="8.3"><extensions><gpxx:RoutePointExtension>
    <gpxx:rpt lat="46.52" lon="8.33"/></gpxx:RoutePointExtension></extensions></rtept><rtept lat="46.6" lon="8.5"/></rte></gpx>`,
  );
  expect([...trip.plan.stops.values()][0].route.map(([latitude]) => latitude)).toEqual([46.5, 46.52, 46.6]);
});
