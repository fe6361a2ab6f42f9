// `planDays` on published team orienteering instances, against their best known scores.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { type PlanProblem, planDays } from "../src/schedule/optimise/plan-days.ts";
import type { Figure } from "./measure.ts";

interface Instance {
  file: string;
  /** Distances are rounded down to this many decimals. */
  decimals: number;
  /** The best known score for each number of days. */
  best: Record<string, number>;
}

/** After two header lines, a line for each point: its number, x, y, duration and score, and last its window. */
function problemOf(text: string, decimals: number): Omit<PlanProblem, "days"> {
  const lines = text.trim().split("\n").slice(2);
  const points = lines.map((line) => line.trim().split(/\s+/).map(Number));
  const scale = 10 ** decimals;
  const distance = ([, x = 0, y = 0]: number[], [, u = 0, v = 0]: number[]): number =>
    Math.floor(Math.hypot(x - u, y - v) * scale + 1e-9) / scale;
  return {
    travel: points.map((from) => points.map((to) => distance(from, to))),
    visits: points.map(([, , , duration = 0, score = 0, ...rest]) => ({
      duration,
      score,
      windows: [rest.slice(-2) as [number, number]],
    })),
  };
}

/** The folder holds the instances, and lists them in `best-known.json`. */
export async function orienteering(folder?: string): Promise<Figure[]> {
  if (!folder) return [];
  const read = (name: string): string => readFileSync(join(folder, name), "utf8");
  const instances: Instance[] = JSON.parse(read("best-known.json"));
  const gaps = instances.flatMap(({ file, decimals, best }) => {
    const problem = problemOf(read(file), decimals);
    return Object.entries(best).map(([days, known]) => {
      const { score } = planDays({ ...problem, days: Number(days), timeLimitMs: 2_000 });
      return 100 * (1 - score / known);
    });
  });
  const mean = gaps.reduce((sum, gap) => sum + gap) / gaps.length;
  return [
    { name: `Mean gap to the best known score, of ${gaps.length} problems`, value: mean, unit: "%", target: 0.3 },
    { name: "The greatest gap", value: Math.max(...gaps), unit: "%" },
  ];
}
