// A handoff going out, and an agent's result coming back.
import { writeDocument } from "../src/formats/formats.ts";
import { readDocument } from "../src/formats/input/read-document.ts";
import { assess } from "../src/review/assess.ts";
import { open } from "./core.ts";
import { type Figure, timeOf } from "./measure.ts";
import { sourceOf } from "./trips.ts";

async function handoffOf(days: number) {
  const [trip, slug] = [await open(sourceOf(days)), `days-${days}`];
  return { trip, slug, text: (await writeDocument(trip, "handoff", { slug, revision: 1, now: 0 })).text };
}

/** Every seventh day has a stop moved in both halves, another lengthened, one added and its description reworded. */
async function timeResult(days: number): Promise<number> {
  const { trip, slug, text } = await handoffOf(days);
  const { trip: source, draft } = JSON.parse(text);
  for (let d = 0; d < days; d += 7) {
    const { blocks } = draft.days[d];
    for (const list of [blocks, source.planning.dayPlans[d + 1]]) list.push(list.shift());
    blocks[0].duration += 15;
    blocks.push({ id: `rest-${d}`, type: "flex", title: "Rest", duration: 30 });
    source.phases[d / 7].days[0].desc = "An easier day.";
  }
  const result = JSON.stringify({ schemaVersion: "travelpages-agent-result-v1", trip: source, draft }, null, 2);
  return timeOf(9, async () => {
    const circumstances = { trip, base: trip, deletedRecords: new Map(), slug };
    const changes = assess((await readDocument({ text: result })).reading.propose(circumstances), circumstances, {
      strict: false,
    });
    if (changes.length !== 4 * Math.ceil(days / 7) + 1) throw new Error("The review is not whole");
  });
}

export async function roundTrip(): Promise<Figure[]> {
  return [
    { name: "Review an agent's result, 210 days", value: await timeResult(210), unit: "ms", target: 500 },
    { name: "A handoff, 21 days", value: Buffer.byteLength((await handoffOf(21)).text) / 1000, unit: "kB" },
  ];
}
