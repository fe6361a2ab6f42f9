// The built product, on a data folder of its own.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type Running, startServer } from "../test/running.ts";
import { sourceOf } from "./trips.ts";

export const BIN = "bin/wendbook.js";
export const SIZES = [21, 210] as const;

export async function serve(data: string, ...flags: string[]): Promise<Running & { pid: number }> {
  const server = await startServer(["--data", data, ...flags]);
  return { ...server, pid: server.child.pid ?? 0 };
}

export async function inFolder<T>(work: (data: string) => Promise<T>): Promise<T> {
  const data = mkdtempSync(join(tmpdir(), "wendbook-bench-"));
  try {
    return await work(data);
  } finally {
    rmSync(data, { recursive: true, force: true });
  }
}

/** Runs `work` with a data folder that holds a trip `days-N` of each size. */
export function withTrips<T>(work: (data: string) => Promise<T>): Promise<T> {
  return inFolder((data) => {
    for (const days of SIZES) {
      const args = [BIN, "import", "-", "--yes", "--time-zone", "Europe/Berlin", "--data", data];
      execFileSync(process.execPath, args, { input: sourceOf(days) });
    }
    return work(data);
  });
}
