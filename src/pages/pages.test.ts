import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { tripOf } from "../../test/plans.ts";
import { readSource } from "../formats/travelpages/read-source.ts";
import { publicView } from "../publish/public-view.ts";
import { indexPage } from "./index-page.ts";
import { journeyPage } from "./journey.ts";
import { languageOfJourney, pageWords, spanOf } from "./language.ts";
import { recommendationsPage } from "./recommendations.ts";
import { layOut, WIDTH } from "./schematic-layout.ts";

const source = () => JSON.parse(readFileSync(new URL("fixtures/iwate.json", import.meta.url), "utf8"));
const journeyOf = (packet = source()) => publicView(readSource(packet, {}).plan);
const search = (query: string) => `https://photos.google.com/search/${encodeURIComponent(query)}"`;

test("every part of a packet shows, each keyword in its own section", () => {
  const packet = source();
  packet.summary.dates = "二〇二六年の秋";
  packet.phases[0].days[1].date = "朝市めぐり";
  const page = journeyPage(journeyOf(packet));
  expect(publicView(readSource(packet, { forPage: true }).plan)).toEqual(journeyOf(packet));
  const days = packet.phases.flatMap((phase) => phase.days);
  const texts = [
    ...days.flatMap(({ date, loc, title, desc, pills, narrative }) => [date, loc, title, desc, ...pills, ...narrative]),
    ...Object.values(packet.exportNotes).flat(),
    ...[
      "二〇二六年の秋",
      "北上川",
      "東京 → 盛岡",
      "夕食 · 18:30 · 予約済み",
      "川の見える席",
      "土曜に見学できるかどうか",
    ],
    ...['href="https://example.org/iron"', 'id="narrative" checked', 'lang="ja"', 'og:title" content="川をたどって'],
    ...["盛岡駅 2026-10-09", "中津川の宿 2026-10-10"].map(search),
  ];
  expect(texts.filter((text) => !page.includes(text))).toEqual([]);
  const parts = page.split('<section class="chapter"');
  const partOf = (term: string) => parts.findIndex((part) => part.includes(search(term)));
  expect([partOf("autumn leaves"), partOf("Morioka OR 盛岡")]).toEqual([0, 1]);
});

test("a stop takes over the link of a pill that it repeats, and a day without pills names each stop once", () => {
  const stops = ["Lunch at the Market", "Barbecue"].map((title, i) => ({ id: `s${i}`, title }));
  const { plan } = tripOf([stops]);
  const day = plan.days.get("d1");
  const apart = (pills?: { label: string }[]) => {
    const page = journeyPage(publicView({ ...plan, days: new Map([["d1", { ...day, pills }]]) }));
    const linked = [...page.matchAll(/<p><a [^>]*>.*?<\/svg>([^<]*)/g)].map(([, title]) => title);
    return [linked, [...page.matchAll(/<li><a href="https:\/\/photos.*?<\/svg>([^<]*)/g)].map(([, label]) => label)];
  };
  expect(apart()).toEqual([["Lunch at the Market", "Barbecue"], []]);
  expect(apart([{ label: "market" }, { label: "Bar" }])).toEqual([["Lunch at the Market"], ["Bar"]]);
});

test("anybody's text stays text, on every kind of page", () => {
  const odd = `"'><i id=typed>\ud800`;
  const day = { phaseId: "p", title: odd, location: odd, description: odd, stay: odd, mapLabel: odd, narrative: [odd] };
  const lists = { pills: [{ label: odd }], links: [{ label: odd, url: "javascript:void(0)" }], uncertainties: [odd] };
  const { plan } = tripOf([[odd]], {
    info: [{ id: "trip", title: odd, region: odd, accent: `red;${odd}`, dayStyle: odd, needsReview: [odd] }],
    phases: [{ id: "p", rank: 0, label: odd, color: "url(typed)", mapLabels: [{ label: odd, x: 0, y: 0 }] }],
    days: [{ ...day, ...lists, reservations: [{ label: odd, status: "__proto__" }] }],
  });
  const item = {
    name: odd,
    why: odd,
    lens: odd,
    evidence: [{ label: odd, url: "data:text/html,", kind: "official" as const }],
  };
  const packet = { slug: "s", title: odd, intro: odd, sections: [{ title: odd, note: odd, items: [item] }] };
  const journey = publicView(plan);
  const index = indexPage({ journeys: [{ slug: "s", journey }], recommendations: [packet] }, { root: "../" });
  for (const page of [journeyPage(journey), recommendationsPage(packet, { addUrl: (name) => name }), index]) {
    expect(page).toContain("&lt;i id=typed&gt;");
    expect(page).not.toMatch(/<i id|url\(|href="(javascript|data|\/)|NaN|undefined|\[object/);
  }
});

test.each([
  ["We end at 金閣寺, by the pond.", "en"],
  ["搭はるか特急進城，傍晚沿著鴨川慢慢走回旅館。", "zh-Hant"],
  ["鴨川に沿って、宿まで歩いて帰る。", "ja"],
])("a trip that says “%s” has a page in %s", (description, language) => {
  expect(languageOfJourney(publicView(tripOf([["清水寺"]], { days: [{ description }] }).plan))).toBe(language);
});

test("the index lists the latest year first, and undated journeys last", () => {
  const journeys = [tripOf([]), tripOf([[]])].map(({ plan }, i) => ({ slug: `s${i}`, journey: publicView(plan) }));
  const page = indexPage(
    { journeys: [{ slug: "iwate", journey: journeyOf() }, ...journeys], recommendations: [] },
    { root: "../" },
  );
  expect([...page.matchAll(/<h2>(.+?)</g)].map((match) => match[1])).toEqual(["2027", "2026", "Undated"]);
});

test("whatever points a packet gives, each day of a schematic is inside it and a finger clear of the others", () => {
  const number = fc.oneof(fc.integer({ min: -5, max: 600 }), fc.double({ noNaN: true, noDefaultInfinity: true }));
  const property = fc.property(
    fc.integer({ min: 1, max: 30 }),
    fc.array(fc.tuple(number, number)),
    (count, mapPoints) => {
      const { markers, height } = layOut(
        { label: "", keywords: [], days: [], mapPoints },
        Array(count).fill("A label"),
      );
      expect(markers.filter(({ x, y }) => x >= 22 && x <= WIDTH - 22 && y >= 22 && y <= height - 22)).toHaveLength(
        count,
      );
      const gaps = markers.flatMap((a, i) => markers.slice(i + 1).map((b) => Math.hypot(a.x - b.x, a.y - b.y)));
      expect(Math.min(...gaps)).toBeGreaterThanOrEqual(44);
    },
  );
  fc.assert(property, { seed: 5, numRuns: 300 });
});

test("English pages write a journey's dates in words", () => {
  expect(spanOf(pageWords("en"), journeyOf())).toMatch(/^9\s?–\s?13 Oct 2026$/);
  expect(spanOf(pageWords("ja"), journeyOf())).toBe("2026.10.9 – 10.13");
});
