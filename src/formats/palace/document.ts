// A folder is imported and exported as one JSON document: its name, and the text of each file by path.

import { message, Refusal } from "../../trip/message.ts";
import { checkSize } from "../input/limits.ts";
import { PALACE } from "../names.ts";
import { inFolderOrder, roleOf } from "./file-layout.ts";

export const UNREADABLE_REASONS = ["link", "special", "denied", "encoding", "too-large"] as const;

/** A file's text, or why it has none. */
export type FileContent = string | { unreadable: (typeof UNREADABLE_REASONS)[number] };

export interface FolderDocument {
  name: string;
  files: Record<string, FileContent>;
}

export function folderText({ name, files }: FolderDocument): string {
  const sorted = inFolderOrder(Object.keys(files)).map((path) => [path, files[path]]);
  return JSON.stringify({ format: PALACE, name, files: Object.fromEntries(sorted) });
}

export const fileText = (content: unknown): string => `${JSON.stringify(content, null, 2)}\n`;

/** How deep to search for a trip folder: `palaceappsdata/palacetravel/<trip>/`, plus one enclosing folder. */
export const MAX_FOLDER_DEPTH = 4;

/**
 * Finds the trip folder in an archive or an enclosing folder. Returns its name and its files by relative path. Refuses
 * if there are several trips, or if the files are too large.
 */
export function findTripFolder<F extends { path: string; size: number }>(
  all: readonly F[],
  outerName: string,
): { name: string; files: Map<string, F> } | undefined {
  const visible = all.filter(({ path }) => !/(^|\/)(\.|__MACOSX\/)/.test(path));
  for (let depth = 0; depth <= MAX_FOLDER_DEPTH; depth++) {
    const roots = new Map<string, Map<string, F>>();
    for (const file of visible) {
      const parts = file.path.split("/");
      const root = parts.slice(0, depth).join("/");
      const path = parts.slice(depth).join("/");
      if (roleOf(path)) roots.set(root, (roots.get(root) ?? new Map()).set(path, file));
    }
    if (roots.size > 1) throw new Refusal(message("error.several-folders", { names: [...roots.keys()].slice(0, 10) }));
    for (const [root, files] of roots) {
      checkSize([...files.values()].reduce((sum, { size }) => sum + size, 0));
      return { name: root.split("/").at(-1) || outerName, files };
    }
  }
  return undefined;
}
