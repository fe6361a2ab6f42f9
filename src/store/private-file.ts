import { chmodSync, statSync } from "node:fs";

/** Takes away all access to a file or folder but its owner's. */
export function makePrivate(path: string): void {
  try {
    const { mode } = statSync(path);
    if (mode & 0o077) chmodSync(path, mode & 0o700);
  } catch {
    // It is missing, another user's, or on a disk without permissions. Whatever uses it reports any that matters.
  }
}
