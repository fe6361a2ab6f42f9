import { chmodSync, existsSync, mkdtempSync, rmSync, statSync, truncateSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/**
 * Gives `work` the path for a private temporary database, and erases it afterwards. libsql keeps a closed database's
 * file open, and Windows cannot delete an open file, so there an empty file may stay in the temporary folder.
 */
export async function withScratchFile<T>(work: (path: string) => Promise<T>): Promise<T> {
  const folder = mkdtempSync(join(tmpdir(), "wendbook-"));
  const path = join(folder, "scratch.db");
  try {
    return await work(path);
  } finally {
    try {
      if (existsSync(path)) truncateSync(path);
      rmSync(folder, { recursive: true, force: true });
    } catch {
      // A failed clean-up must not hide the work's own result or error.
    }
  }
}

/** Removes group and other permissions from a file or folder. */
export function makePrivate(path: string): void {
  try {
    const { mode } = statSync(path);
    if (mode & 0o077) chmodSync(path, mode & 0o700);
  } catch {
    // The path is missing, is another user's, or has no permissions. Opening it reports any real problem.
  }
}
