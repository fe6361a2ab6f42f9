import fc from "fast-check";
import { expect, test } from "vitest";
import { damageText } from "../../../test/fuzz/damage.ts";
import { fuzz } from "../../../test/fuzz/fuzz.ts";
import { refusalOf } from "../../../test/plans.ts";
import { decodeText } from "../input/decode.ts";
import { parseExact, parseJson } from "./parse.ts";

const value = { title: "Café “Ōno” ``` {a}\u00a0b", days: [1, { n: null }] };
const text = JSON.stringify(value, null, 2);
const read = (content) => parseJson(decodeText(Buffer.from(content)).text);

test.each([
  ["a BOM and CRLF", `\ufeff${text.replaceAll("\n", "\r\n")}`],
  ["UTF-16", Buffer.from(`\ufeff${text}`, "utf16le")],
  ["UTF-16 without a BOM, big-endian", Buffer.from(text, "utf16le").swap16()],
  ["a fence", `\`\`\`json\n${text}\n\`\`\``],
  ["a fence on one line", `\`\`\`json ${JSON.stringify(value)} \`\`\``],
  ["chat around a fence", `Here {as asked}:\r\n\r\n\`\`\`JSON\r\n${text}\r\n\`\`\`\r\nSay "more" for [more].`],
  ["another block first", `Run:\n\`\`\`sh\nls\n\`\`\`\nThen:\n~~~\n${text}\n~~~`],
  ["chat without a fence", `Sure! ${text}\n\nEnjoy.`],
  ["chat that was selected on screen", `Sure!\njson\nCopy code\n${text}\nDone, so "Ōno" is [now] at 2.`],
  ["Markdown escapes", text.replace(/[[\]]/g, "\\$&")],
  ["comments and trailing commas", `// mine\n${text.replace(/\n}$/, ", /* end */\n}")}`],
  ["no-break spaces for indentation", text.replace(/^ +/gm, (spaces) => "\u00a0".repeat(spaces.length))],
])("%s reads like a clean file", (_, content) => expect(read(content)).toEqual(value));

test("a document cut off anywhere is refused, with where it ends", async () => {
  for (let length = 1; length < text.length; length++) {
    const { problems } = await refusalOf(() => parseJson(text.slice(0, length)));
    expect(Object.values(problems)[0], text.slice(0, length)).toMatch(/ends early, at line \d+, column \d+/);
  }
});

test.each([
  ['{"a": 1\n "b": 2}', /line 2, column 2/],
  ["{“a”: 1}", /straight double quotes/],
  ['{"a": 1, "a": 2}', /“a” appears twice/],
  ['{"a": 1}}', /more follows/],
  ['{"a": 1}\nOr, if you like:\n{"a": 2}', /more follows/],
  ['```json\n{"a": 1}\n```\n```json\n{"a": 2}\n```', /second block/],
  ["[".repeat(100_000), /deeper than the limit of 64/],
  ["  ", /nothing in it/],
  ["Dear diary", /No trip, booking or place was recognised/],
  [" ".repeat(21 * 2 ** 20), /20 MiB/],
])("refusal %# names its cause", async (content, cause) => {
  const { message, problems } = await refusalOf(() => parseJson(content));
  expect([message, ...Object.values(problems)].join(" ")).toMatch(cause);
});

test("__proto__ is an ordinary key", () => {
  expect(JSON.stringify(parseJson('{"__proto__": {"a": 1}}'))).toBe('{"__proto__":{"a":1}}');
});

test("any JSON object reads as JSON.parse reads it", () => {
  const objects = fc.json().map((json) => `{"a": ${json}}`);
  fc.assert(
    fc.property(objects, (text) => void expect(parseJson(text)).toEqual(JSON.parse(text))),
    { seed: 3, numRuns: 500 },
  );
});

fuzz("JSON in a chat", {
  examples: ['Here:\n```json\n{"a": [1, -2.5e3, {"b": "c\\n"},], // d\n "e": null}\n```\nDone.', '/* a */ {"b": true}'],
  damage: damageText,
  runs: 500,
  check: parseJson,
});

test("strict JSON reads as it does through the tolerant parser", () => {
  const agrees = fc.property(fc.jsonValue({ maxDepth: 4 }), (value) => {
    const text = JSON.stringify({ 'a\\":': value });
    expect(parseExact(text)).toEqual(parseJson(`// A comment\n${text}`));
  });
  fc.assert(agrees, { seed: 1 });
});

test.each(['{"a":[{"b":1,"\\u0062":2}]}', '{"a":1,}', `${"[".repeat(65)}${"]".repeat(65)}`])(
  "%s is left to the tolerant parser",
  (text) => expect(parseExact(text)).toBeUndefined(),
);
