import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { completeReply, cutOffAt } from "./continuation.ts";
import { parseJson } from "./parse.ts";

const fenced = (text: string) => `\`\`\`json\n${text}\n\`\`\``;
const seams = (reply: string, rest: string) => completeReply(reply, rest)?.options?.map(({ seam }) => seam);
/** Every text that a person could end with, by any answers. */
const outcomes = (reply: string, rest: string, choices: number[] = []): string[] => {
  const joined = completeReply(reply, rest, choices);
  return joined?.options?.flatMap((_, i) => outcomes(reply, rest, [...choices, i])) ?? (joined ? [joined.json] : []);
};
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
  ["with a part that is all inside a string", '{"title": "', `${fenced("Morning ")}\n${fenced(REST)}`],
  ["by repeating a line with other spacing", START, `    "title":"Morning ${REST}`],
  ["inside a number", '{"title": "Morning walk", "duration": 11', REST.slice(21)],
  ["between two closing braces", START + REST.slice(0, -3), "}]}"],
  ["by starting again", '{"title": "Evening', fenced(START + REST)],
  ["in the same text", `${fenced(START)}\n\ngo on\n\n${fenced(REST)}`, ""],
])("a reply is completed %s", (_how, reply, continuation) => {
  expect(outcomes(reply, continuation).map(parseJson)).toEqual([WALK]);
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

test.each([
  ['{"duration": 14', "140}", ["14140", "140"]],
  ['{"duration": 1', "10}", ["110", "10"]],
  ['{"title": "By the riv', 'river"}', ["river", "rivriver", "riv river"]],
  ['{"title": "See Porto', 'and Braga"}', ["Portoand", "Porto and"]],
  ['{"title": "See Porto ', ' and Braga"}', ["  and", " and"]],
])("%s followed by %s is a question", (reply, rest, expected) => {
  expect(seams(reply, rest)?.map((seam) => seam.trim())).toEqual(expected.map((seam) => seam.trim()));
  expect(completeReply(reply, rest)?.json).toBe(reply);
  expect(outcomes(reply, rest)).toHaveLength(expected.length);
});

test("each doubtful seam of one text is asked about in turn, and the text is cut off until then", () => {
  const reply = ['{"duration": 14', '140, "title": "Porto', 'and Braga"}'].map(fenced).join("\ngo on\n");
  expect(cutOffAt(reply)).toBe('{"duration": 14');
  expect(completeReply(reply, "", [1])?.options).toHaveLength(2);
  expect(completeReply(reply, "", [1, 1])).toEqual({ json: '{"duration": 140, "title": "Porto and Braga"}' });
});

test("a key that the reply uses elsewhere needs no question", () => {
  expect(outcomes('{"a": [{"title": 1}, {"ti', 'tle": 2}]}')).toEqual(['{"a": [{"title": 1}, {"title": 2}]}']);
});

const tainan = JSON.parse(readFileSync(new URL("../travelpages/fixtures/tainan.json", import.meta.url), "utf8"));
const dressed = fc.constantFrom(
  (part: string) => part,
  (part: string) => part.trim(),
  fenced,
  (part: string) => `Here is the next part:\n\n${fenced(part.trim())}\n\nSay "continue" for more.`,
);

/** Spaces at the very start or end of a string do not show, so one that a chat trims there is not asked about. */
const withoutPadding = (json: string) =>
  JSON.parse(JSON.stringify(parseJson(json)), (_, value) => (typeof value === "string" ? value.trim() : value));

test("wherever a document is cut, it comes back exactly or as a question that offers it", () => {
  const words = fc.array(fc.constantFrom("Porto", "and", "river", "ha", "very", "台南", "14", '"a"', "\\"), {
    maxLength: 6,
  });
  const text = words.map((all) => all.join(" "));
  const number = fc.constantFrom(1, 11, 14, 140, 1414, -1.1);
  const stop = fc.record({
    title: text,
    duration: number,
    at: fc.array(fc.array(number, { maxLength: 2 }), { maxLength: 3 }),
  });
  const made = fc.record({ title: text, stops: fc.array(stop, { maxLength: 3 }).map((stops) => [...stops, ...stops]) });
  const documents = fc.oneof({ arbitrary: made, weight: 9 }, fc.constant(tainan));
  const repeats = fc.constantFrom(0, 0, 0, 1, 2, 3, 7, 20, 80);
  const counts = { joined: 0, asked: 0, refused: 0 };
  const place = fc.noBias(fc.nat());
  const law = fc.property(
    documents,
    fc.constantFrom(0, 2),
    place,
    repeats,
    dressed,
    (document, indent, at, repeat, dress) => {
      const json = JSON.stringify(document, null, indent);
      const cut = 12 + (at % (json.length - 12));
      const [reply, rest] = [dress(json.slice(0, cut)), dress(json.slice(Math.max(0, cut - repeat)))];
      const texts = outcomes(reply, rest);
      counts[texts.length === 0 ? "refused" : texts.length === 1 ? "joined" : "asked"]++;
      const whole = texts.filter((one) => cutOffAt(one) === undefined);
      if (texts.length > 0) expect(whole.map(withoutPadding)).toContainEqual(withoutPadding(json));
    },
  );
  fc.assert(law, { seed: 4, numRuns: 2000 });
  expect(counts.refused).toBe(0);
  expect(counts.asked).toBeGreaterThan(100);
  expect(counts.joined).toBeGreaterThan(2 * counts.asked);
});

test("a real document cut in three comes back, when each part repeats the end that the request quotes", () => {
  const place = fc.integer({ min: 0, max: 999 });
  const law = fc.property(fc.constantFrom(0, 2), place, place, dressed, (indent, a, b, dress) => {
    const json = JSON.stringify(tainan, null, indent);
    const first = Math.floor(json.length * (0.1 + a / 3000));
    const second = Math.floor(json.length * (0.6 + b / 3000));
    const goOn = (reply: string, from: number, to?: number) =>
      outcomes(reply, dress(cutOffAt(json.slice(0, from)) + json.slice(from, to)));
    const ends = goOn(dress(json.slice(0, first)), first, second).flatMap((half) => goOn(half, second));
    expect(ends.filter((one) => cutOffAt(one) === undefined).map(parseJson)).toContainEqual(tainan);
  });
  fc.assert(law, { seed: 4, numRuns: 100 });
});
