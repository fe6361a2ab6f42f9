// A folder travels as one JSON document: its name, and its files' texts by path. The doors make it and take it apart.

import { message, Refusal } from "../../trip/message.ts";
import { checkSize } from "../input/limits.ts";
import { inFolderOrder, roleOf } from "./file-layout.ts";
import { NAME } from "./name.ts";

export const OBSTACLES = ["link", "special", "denied", "encoding", "too-large"] as const;

/** A file's text, or why it has none. */
export type Saved = string | { unreadable: (typeof OBSTACLES)[number] };

export interface Folder {
  name: string;
  files: Record<string, Saved>;
}

export function folderText({ name, files }: Folder): string {
  const sorted = inFolderOrder(Object.keys(files)).map((path) => [path, files[path]]);
  return JSON.stringify({ format: NAME, name, files: Object.fromEntries(sorted) });
}

export const fileText = (content: unknown): string => `${JSON.stringify(content, null, 2)}\n`;

/** How far down a trip folder is looked for: `palaceappsdata/palacetravel/<trip>/` inside one more. */
export const DEEPEST = 4;

/**
 * Finds the trip folder among the files of an archive, or of a folder that may only contain it. Gives its name, and
 * its files by their paths within it. Several trips, or too much to read, are refused.
 */
export function locate<F extends { path: string; size: number }>(
  all: readonly F[],
  outerName: string,
): { name: string; files: Map<string, F> } | undefined {
  const visible = all.filter(({ path }) => !/(^|\/)(\.|__MACOSX\/)/.test(path));
  for (let depth = 0; depth <= DEEPEST; depth++) {
    const roots = new Map<string, Map<string, F>>();
    for (const file of visible) {
      const parts = file.path.split("/");
      const [root, path] = [parts.slice(0, depth).join("/"), parts.slice(depth).join("/")];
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
