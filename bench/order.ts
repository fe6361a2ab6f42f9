// The best order, beside nearest-neighbour with 2-opt, which is the usual method and knows nothing of time windows.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { findBestOrder } from "../src/schedule/optimise/find-best-order.ts";
import type { OrderProblem } from "../src/schedule/optimise/library-problem.ts";
import { type Figure, timeOf } from "./measure.ts";

/** Twelve stops scattered over a town, every other one with opening hours. */
function usualDay(seed: number): OrderProblem {
  const random = (i: number): number => Math.abs(Math.sin(seed * 997 + i * 131) * 43_758) % 1;
  const points = Array.from({ length: 13 }, (_, i) => [random(i) * 40, random(i + 50) * 40] as const);
  const opens = (i: number): number => random(i + 100) * 300;
  return {
    travel: points.map((a) => points.map((b) => Math.round(Math.hypot(a[0] - b[0], a[1] - b[1])))),
    visits: points.map((_, i) => ({ duration: i && 30, windows: [i % 2 ? [opens(i), opens(i) + 300] : [0, 1440]] })),
  };
}

/** A count n, an n × n matrix that includes the time at each place, then n windows. */
function instanceOf(text: string): OrderProblem {
  const [n = 0, ...numbers] = text.replace(/#.*/g, "").trim().split(/\s+/).map(Number);
  const travel = Array.from({ length: n }, (_, i) => numbers.slice(i * n, (i + 1) * n));
  const windowOf = (i: number) => numbers.slice(n * n + 2 * i, n * n + 2 * i + 2) as [number, number];
  return { travel, visits: travel.map((_, i) => ({ duration: 0, windows: [windowOf(i)] })) };
}

function judge({ travel, visits }: OrderProblem, order: readonly number[]): { minutes: number; broken: number } {
  let [at, time, minutes, broken] = [0, 0, 0, 0];
  for (const next of [...order, 0]) {
    const [way, [first = 0, last = 0] = []] = [travel[at]?.[next] ?? 0, visits[next]?.windows[0]];
    [at, time, minutes] = [next, Math.max(time + way, first), minutes + way];
    if (time > last + 1e-6) broken++;
  }
  return { minutes, broken };
}

function nearestWithTwoOpt(problem: OrderProblem): number[] {
  let order: number[] = [];
  for (let left = problem.visits.map((_, i) => i).slice(1); left.length > 0; left = left.slice(1)) {
    const row = problem.travel[order.at(-1) ?? 0] ?? [];
    order.push(left.sort((a, b) => (row[a] ?? 0) - (row[b] ?? 0))[0] as number);
  }
  for (let last: number[] = []; last !== order; ) {
    last = order;
    for (let a = 0; a < order.length; a++) {
      for (let b = a + 2; b <= order.length; b++) {
        const turned = order.toSpliced(a, b - a, ...order.slice(a, b).reverse());
        if (judge(problem, turned).minutes < judge(problem, order).minutes - 1e-9) order = turned;
      }
    }
  }
  return order;
}

/** The folder holds `.txt` instances and, optionally, `best-known.json`: a list of `{file, best}`. */
function instances(folder: string): Figure[] {
  const list = join(folder, "best-known.json");
  const known: { file: string; best: number }[] = existsSync(list) ? JSON.parse(readFileSync(list, "utf8")) : [];
  const files = readdirSync(folder).filter((name) => name.endsWith(".txt"));
  const rows = files.map((file) => {
    const problem = instanceOf(readFileSync(join(folder, file), "utf8"));
    const started = performance.now();
    const found = findBestOrder({ ...problem, timeLimitMs: 1_000 });
    const ms = performance.now() - started;
    const ours = found ? judge(problem, found.order) : { minutes: Infinity, broken: 0 };
    const best = known.find((entry) => entry.file === file)?.best ?? ours.minutes;
    return { ms, best, ours, usual: judge(problem, nearestWithTwoOpt(problem)) };
  });
  const sum = (value: (row: (typeof rows)[number]) => number): number => rows.reduce((all, row) => all + value(row), 0);
  const count = (name: string, value: number, target?: number): Figure => ({ name, value, unit: "", target });
  const share = (who: "ours" | "usual"): number => (100 * sum((row) => row[who].minutes)) / sum(({ best }) => best);
  return [
    count(
      `Instances above the best known value, of ${rows.length}`,
      sum(({ ours, best }) => Number(ours.minutes > best + 0.005)),
      0,
    ),
    { name: "The slowest instance", value: Math.max(...rows.map(({ ms }) => ms)), unit: "ms", target: 1_000 },
    { name: "Travel over the best known", value: share("ours"), unit: "%" },
    count(
      "Windows broken",
      sum(({ ours }) => ours.broken),
      0,
    ),
    { name: "Nearest-neighbour with 2-opt: travel over the best known", value: share("usual"), unit: "%" },
    count(
      "Nearest-neighbour with 2-opt: windows broken",
      sum(({ usual }) => usual.broken),
    ),
  ];
}

export async function order(folder?: string): Promise<Figure[]> {
  const proof = await timeOf(50, (run) => {
    if (findBestOrder(usualDay(run))?.proven !== true) throw new Error("The order was not proven");
  });
  return [{ name: "12 stops proven best", value: proof, unit: "ms", target: 50 }, ...(folder ? instances(folder) : [])];
}
