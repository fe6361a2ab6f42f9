import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** Gives `work` the path for a private temporary database, and removes it afterwards. */
export async function withScratchFile<T>(work: (path: string) => Promise<T>): Promise<T> {
  const folder = mkdtempSync(join(tmpdir(), "wendbook-"));
  try {
    return await work(join(folder, "scratch.db"));
  } finally {
    rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  }
}
