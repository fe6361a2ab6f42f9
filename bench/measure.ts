export interface Figure {
  name: string;
  value: number;
  unit: "ms" | "MiB" | "kB" | "×" | "%" | "";
  /** The most that it should be. */
  target?: number;
}

export function percentile(values: number[], percent: number): number {
  return values.toSorted((a, b) => a - b)[Math.floor((values.length * percent) / 100)] ?? Number.NaN;
}

export function median(values: number[]): number {
  return percentile(values, 50);
}

/** The median time of `work` in milliseconds, after a fifth as many runs to warm up. */
export async function timeOf(runs: number, work: (run: number) => unknown): Promise<number> {
  const times: number[] = [];
  const warmUp = Math.ceil(runs / 5);
  for (let run = 0; run < warmUp + runs; run++) {
    const start = performance.now();
    await work(run);
    times.push(performance.now() - start);
  }
  return median(times.slice(warmUp));
}

/** The heap that one result of `make` holds on to, in MiB, averaged over several. */
export async function heapOf(make: () => Promise<unknown>): Promise<number> {
  const used = (): number => {
    globalThis.gc?.();
    return process.memoryUsage().heapUsed;
  };
  await make();
  const before = used();
  const kept: unknown[] = [];
  while (kept.length < 10) kept.push(await make());
  return (used() - before) / kept.length / 2 ** 20;
}
