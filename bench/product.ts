// The built product, on a data folder of its own.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { sourceOf } from "./trips.ts";

const BIN = "bin/wendbook.js";
export const SIZES = [21, 210] as const;

export interface Server {
  url: string;
  pid: number;
  stop(): Promise<void>;
}

export async function serve(data: string, ...flags: string[]): Promise<Server> {
  const args = [BIN, "serve", "--json", "--port", "0", "--data", data, ...flags];
  const env = { ...process.env, WENDBOOK_OFFLINE: "1" };
  const child = spawn(process.execPath, args, { env, stdio: ["ignore", "pipe", "inherit"] });
  const [line] = await once(createInterface(child.stdout), "line");
  const stop = async (): Promise<void> => {
    child.kill();
    await once(child, "exit");
  };
  return { url: JSON.parse(line).url, pid: child.pid ?? 0, stop };
}

/** Runs `work` with a data folder that holds a trip `days-N` of each size. */
export async function withTrips<T>(work: (data: string) => Promise<T>): Promise<T> {
  const data = mkdtempSync(join(tmpdir(), "wendbook-bench-"));
  try {
    for (const days of SIZES) {
      const args = [BIN, "import", "-", "--yes", "--time-zone", "Europe/Berlin", "--data", data];
      execFileSync(process.execPath, args, { input: sourceOf(days) });
    }
    return await work(data);
  } finally {
    rmSync(data, { recursive: true, force: true });
  }
}
