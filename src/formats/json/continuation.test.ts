import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { completeReply, cutOffAt } from "./continuation.ts";
import { parseJson } from "./parse.ts";

const fenced = (text: string) => `\`\`\`json\n${text}\n\`\`\``;
const read = (text?: string) => (text === undefined ? undefined : parseJson(text));
const WALK = { title: "Morning walk", duration: 110, stops: [{ at: { n: 1 } }] };
const START = '{"title": "Morning ';
const REST = 'walk", "duration": 110, "stops": [{"at": {"n": 1}}]}';

test.each([
  ["inside a string", START, REST],
  [
    "between fences and chat",
    `Here it is:\n${fenced(START)}\nShall I go on?`,
    `Sure [part 2]:\n${fenced(REST)}\nDone!`,
  ],
  ["with a fence that only the second part closes", `\`\`\`json\n${START}`, `${REST}\n\`\`\`\nAnything else?`],
  ["with chat and no fences", `好的：\n${START}\n\n（未完，待續）`, `以下是剩下的部分：\n\n${REST}\n\n完成。`],
  ["with a mark where it stops", fenced(`${START}\n// continued…`), fenced(REST)],
  ["with Windows line ends", `${fenced(START)}\n`.replaceAll("\n", "\r\n"), fenced(REST).replaceAll("\n", "\r\n")],
  ["by repeating the string", START, `"Morning ${REST}`],
  ["by repeating a line with other spacing", START, `    "title":"Morning ${REST}`],
  ["inside a number whose digit comes again", '{"title": "Morning walk", "duration": 1', REST.slice(20)],
  ["between two closing braces", START + REST.slice(0, -3), "}]}"],
  ["by starting again", '{"title": "Evening', fenced(START + REST)],
  ["in the same text", `${fenced(START)}\n\ngo on\n\n${fenced(REST)}`, ""],
])("a reply is completed %s", (_how, reply, continuation) => {
  expect(read(completeReply(reply, continuation))).toEqual(WALK);
});

test.each([
  ["only chat", START, "Sorry, I cannot go on [yet]."],
  ["a part from further on", START, '"duration": 110}'],
  ["another document", START, fenced('{"version": 2}')],
  ["anything, after a whole reply", START + REST, REST],
  ["nothing", START, " \n"],
])("%s is no continuation", (_what, reply, continuation) => {
  expect(completeReply(reply, continuation)).toBeUndefined();
});

test("only JSON that stops early is cut off", () => {
  expect(cutOffAt(`Here:\n${fenced('{\n  "title": "Mor')}\nMore?`)).toBe('{ "title": "Mor');
  const others = ["", "Hello", fenced(START + REST), '{"a" 1, "b": [', `${fenced(START)}\n${fenced(REST)}`];
  expect(others.map(cutOffAt)).toEqual(others.map(() => undefined));
});

test("a real document comes back exactly, wherever it is cut in three and however the parts are sent", () => {
  const trip = JSON.parse(readFileSync(new URL("../travelpages/fixtures/tainan.json", import.meta.url), "utf8"));
  const dressed = fc.constantFrom(
    (part: string) => part,
    fenced,
    (part: string) => `Here is the next part:\n\n${fenced(part)}\n\nSay "continue" for more.`,
  );
  const repeated = fc.constantFrom(0, 0, 60, 300);
  const place = fc.integer({ min: 0, max: 999 });
  const law = fc.property(fc.constantFrom(0, 2), place, place, dressed, repeated, (indent, a, b, dress, repeat) => {
    const json = JSON.stringify(trip, null, indent);
    const first = Math.floor(json.length * (0.1 + a / 3000));
    const second = Math.floor(json.length * (0.6 + b / 3000));
    const half = completeReply(dress(json.slice(0, first)), dress(json.slice(Math.max(0, first - repeat), second)));
    expect(cutOffAt(half)).toBeDefined();
    expect(read(completeReply(half, dress(json.slice(second - repeat))))).toEqual(trip);
  });
  fc.assert(law, { seed: 4, numRuns: 150 });
});
