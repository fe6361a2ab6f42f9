import { existsSync, mkdtempSync, rmSync, truncateSync } from "node:fs";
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
