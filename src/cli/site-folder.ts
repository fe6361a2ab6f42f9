// Writes a static site into a folder that may hold other files. A manifest records which files Wendbook wrote.
import { createHash } from "node:crypto";
import {
  mkdirSync,
  readdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmdirSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { refusalOfFile } from "../messages/file-errors.ts";
import { FRONT_PAGE } from "../pages/site.ts";
import { isObject } from "../trip/json.ts";
import { message, problem, Refusal } from "../trip/message.ts";

const MANIFEST = ".wendbook-site.json";
/** Manifest entries outside these paths are ignored, so an edited manifest cannot delete other files. */
const SITE_PATH =
  /^(((journeys|recommendations)\/([a-z0-9-]+\/)?)?index\.html|journeys\/[a-z0-9-]+\/(preview\.png|photo-[a-f\d-]+\.jpg)|page-assets\/\w[\w.-]*)$/;

const digestOf = (content: string | Uint8Array): string => createHash("sha256").update(content).digest("hex");

function contentAt(path: string): Buffer | undefined {
  try {
    return readFileSync(path);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "ENOENT") return undefined;
    throw error;
  }
}

/** The digest of each file that the last build wrote. An unreadable manifest counts as empty. */
function readManifest(out: string): Map<string, unknown> {
  const text = contentAt(join(out, MANIFEST))?.toString() ?? "{}";
  try {
    const { files } = JSON.parse(text);
    return new Map(Object.entries(isObject(files) ? files : {}).filter(([path]) => SITE_PATH.test(path)));
  } catch {
    return new Map();
  }
}

function writeManifest(out: string, files: Iterable<[string, unknown]>): void {
  const path = join(out, MANIFEST);
  writeFileSync(`${path}.new`, `${JSON.stringify({ version: 1, files: Object.fromEntries(files) }, null, 2)}\n`);
  renameSync(`${path}.new`, path);
}

interface BuildResult {
  /** The files of an earlier build that the site no longer has. */
  removed: string[];
  /** Obsolete files that were edited by hand, and so were not deleted. */
  kept: string[];
}

function write(out: string, site: ReadonlyMap<string, string | Uint8Array>): BuildResult {
  const earlier = readManifest(out);
  const digestAt = (path: string): string | undefined => {
    const content = contentAt(join(out, path));
    return content && digestOf(content);
  };
  const files = [...site]
    .map(([path, content]) => ({ path, content, digest: digestOf(content), found: digestAt(path) }))
    // Keep a front page that the user wrote or edited.
    .filter(({ path, digest, found }) => path !== FRONT_PAGE || [undefined, digest, earlier.get(path)].includes(found));
  const foreign = files.filter(({ path, digest, found }) => found && found !== digest && !earlier.has(path));
  if (foreign.length > 0) {
    throw new Refusal(
      message("error.site-in-the-way", { path: out }),
      foreign.map(({ path }) => problem(path, "problem.not-ours")),
    );
  }

  const digests = files.map(({ path, digest }): [string, string] => [path, digest]);
  // Update the manifest first, so that an interrupted build can be run again.
  writeManifest(out, [...digests, ...earlier]);
  for (const { path, content } of files.filter(({ digest, found }) => found !== digest)) {
    mkdirSync(dirname(join(out, path)), { recursive: true });
    writeFileSync(join(out, path), content);
  }
  const built: BuildResult = { removed: [], kept: [] };
  for (const [path, digest] of earlier) {
    const found = site.has(path) ? undefined : digestAt(path);
    if (found === undefined) continue;
    const file = join(out, path);
    const isOurs = found === digest && realpathSync(file) === file;
    built[isOurs ? "removed" : "kept"].push(path);
    if (isOurs) rmSync(file);
    if (isOurs && readdirSync(dirname(file)).length === 0) rmdirSync(dirname(file));
  }
  writeManifest(out, [...digests, ...[...earlier].filter(([path]) => built.kept.includes(path))]);
  return built;
}

/** Refuses before writing anything if it would overwrite a file that is not in the manifest. */
export function writeSite(out: string, site: ReadonlyMap<string, string | Uint8Array>): BuildResult {
  try {
    mkdirSync(out, { recursive: true });
    return write(realpathSync(out), site);
  } catch (error) {
    throw refusalOfFile("error.unwritable", (error as NodeJS.ErrnoException).path ?? out, error);
  }
}
