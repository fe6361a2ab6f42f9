import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { SCHEMAS } from "../trip/records/schemas.ts";
import { languageFor, loadCatalogue, loadFirstScreenTexts } from "./catalogue.ts";
import { formattingFor } from "./formatting.ts";
import { wordsFor } from "./words.ts";

const [en, zh] = await Promise.all([loadCatalogue("en"), loadCatalogue("zh-Hant")]);
const source = new URL("..", import.meta.url);
const has = (key) => key in en || `${key}_other` in en;

test("every code that the source speaks has words", () => {
  const files = readdirSync(source, { recursive: true }).filter(
    (name) => /(?<!\.test)\.tsx?$/.test(name) && !name.includes("locales"),
  );
  const used = /["'](?:error|problem|warning|impact|change|value|label|policy|finding|field)\.[\w-]+["']/g;
  const codes = files
    .flatMap((name) => readFileSync(new URL(name, source), "utf8").match(used) ?? [])
    .map((code) => code.slice(1, -1));
  expect(codes.length).toBeGreaterThan(100);
  expect(codes.filter((code) => !has(code))).toEqual([]);
});

test("every table and every field has a name", () => {
  const names = Object.entries(SCHEMAS).flatMap(([table, { shape }]) => [
    `noun.${table}`,
    ...Object.keys(shape).map((field) => `field.${field}`),
  ]);
  expect(names.filter((name) => name !== "field.id" && !has(name))).toEqual([]);
});

test("no key is in two areas", async () => {
  const areas = readdirSync(new URL("messages/locales/en", source)).filter(
    (name) => name !== "index.ts" && name !== "first-screen.ts",
  );
  const loaded = await Promise.all(areas.map((name) => import(`./locales/en/${name.slice(0, -3)}.ts`)));
  const keys = loaded.flatMap((area) => Object.keys(area.default));
  expect(keys.filter((key, i) => keys.indexOf(key) !== i)).toEqual([]);
});

test("the Chinese mentions nothing that the English does not", () => {
  const names = (text) => [...text.matchAll(/\{\{(\w+)/g)].map((match) => match[1]);
  expect(
    Object.keys(zh).filter((key) => names(zh[key]).some((name) => name !== "count" && !names(en[key]).includes(name))),
  ).toEqual([]);
});

test("a person's text stays text", async () => {
  const { say } = await wordsFor("en");
  const label = "{{noun}} $t(noun.days) $& <b>";
  expect(say({ code: "impact.deletes", params: { label, noun: "{{label}}" } })).toBe(
    `Deletes the {{label}} “${label}”`,
  );
});

test("times follow the reader's locale, and never the machine's zone", async () => {
  const [british, american, chinese] = await Promise.all([
    wordsFor("en"),
    wordsFor("en", "en-US"),
    wordsFor("zh-Hant"),
  ]);
  expect([british, american, chinese].map((words) => words.clock(1470).replace(/\s/g, " "))).toEqual([
    "00:30 +1",
    "12:30 AM +1",
    "00:30 +1",
  ]);
  expect([british.day("2027-10-30"), british.duration(65), chinese.duration(65)]).toEqual([
    "Sat 30 Oct",
    "1 h 05",
    "1 小時 5 分",
  ]);
  expect([["fr", "zh-TW", "en"], ["en-US", "zh"], []].map(languageFor)).toEqual(["zh-Hant", "en", "en"]);
});

/** The source of a module and of all that it imports at once. */
function sourcesFrom(url, found = new Map()) {
  if (found.has(url.href)) return found;
  const text = readFileSync(url, "utf8");
  found.set(url.href, text);
  for (const [, path] of text.matchAll(/^import (?!type )[^;]*? from "(\.[^"]+\.tsx?)"/gm)) {
    sourcesFrom(new URL(path, url), found);
  }
  return found;
}

test("first-screen.ts, in each language, has every area that the planner's first screen uses", async () => {
  const code = [...sourcesFrom(new URL("web/app/app.tsx", source)).values()].join("\n");
  const stems = [...code.matchAll(/`([a-z-]+\.[\w.-]*)\$\{/g)].map((match) => match[1]);
  const isUsed = (key) => code.includes(`"${key.replace(/_\w+$/, "")}"`) || stems.some((stem) => key.startsWith(stem));
  for (const [language, whole] of Object.entries({ en, "zh-Hant": zh })) {
    const first = await loadFirstScreenTexts(language);
    const used = Object.keys(whole).filter(isUsed);
    expect(used).toContain("planner.more");
    expect(used.filter((key) => !(key in first))).toEqual([]);
  }
});

test("a text that has not arrived is blank, never its key, and is known to have been missed", async () => {
  const start = async () => wordsFor("en", "en-GB", await loadFirstScreenTexts("en"));
  const [early, patient] = [await start(), await start()];
  expect([early.t("app.close"), early.t("history.created")]).toEqual(["Close", ""]);
  expect([await early.complete(), await patient.complete()]).toEqual([true, false]);
  expect(early.t("history.created")).toBe("Started the trip");
});

test("a Chinese span of dates has a spaced dash between its ends", () => {
  expect(formattingFor("zh-Hant-TW").span("2027-04-06", "2027-04-15")).toMatch(/6日?\s–\s/);
});
