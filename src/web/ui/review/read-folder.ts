import { zipSync } from "fflate";
import { encodeUpload } from "../../../formats/input/upload.ts";
import { findTripFolder, MAX_FOLDER_DEPTH } from "../../../formats/palace/document.ts";
import { LIMITS } from "../../../trip/limits.ts";
import { message, Refusal } from "../../../trip/message.ts";

interface FolderFile {
  path: string;
  size: number;
  file: File;
}

/** A folder with more entries than this cannot be a trip, so the search stops. */
const MAX_ENTRIES = LIMITS.records / 5;
/** The depth of a trip folder's deepest files, such as `actuals/day-1/entry-001.json`. */
const OWN_DEPTH = 2;

async function filesUnder(root: FileSystemDirectoryEntry): Promise<FolderFile[]> {
  const found: FolderFile[] = [];
  const folders = [{ folder: root, parts: [] as string[] }];
  let seen = 0;
  for (const { folder, parts } of folders) {
    const reader = folder.createReader();
    const next = (): Promise<FileSystemEntry[]> =>
      new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    for (let entries = await next(); entries.length > 0; entries = await next()) {
      seen += entries.length;
      if (seen > MAX_ENTRIES) throw new Refusal(message("error.not-a-folder"));
      for (const entry of entries.filter(({ name }) => !name.startsWith("."))) {
        const path = [...parts, entry.name];
        if (entry.isDirectory && path.length <= MAX_FOLDER_DEPTH + OWN_DEPTH) {
          folders.push({ folder: entry as FileSystemDirectoryEntry, parts: path });
        } else if (entry.isFile && /\.json$/i.test(entry.name)) {
          const file = await new Promise<File>((resolve, reject) =>
            (entry as FileSystemFileEntry).file(resolve, reject),
          );
          found.push({ path: path.join("/"), size: file.size, file });
        }
      }
    }
  }
  return found;
}

/** A chosen or dropped trip folder as an uploaded zip, so that the server decodes its files. */
export async function readFolder(name: string, content: FileSystemDirectoryEntry | File[]): Promise<string> {
  const all = Array.isArray(content)
    ? content.map((file) => ({ path: file.webkitRelativePath.slice(name.length + 1), size: file.size, file }))
    : await filesUnder(content).catch((error) => {
        throw error instanceof Refusal ? error : new Refusal(message("reviewing.unreadable", { name }));
      });
  const found = findTripFolder(all, name);
  if (!found) throw new Refusal(message("error.not-a-folder"));
  const files = [...found.files].map(async ([path, { file }]) => {
    const bytes = await file.arrayBuffer().catch(() => {
      throw new Refusal(message("reviewing.unreadable", { name: path }));
    });
    return [`${found.name}/${path}`, new Uint8Array(bytes)];
  });
  return encodeUpload(zipSync(Object.fromEntries(await Promise.all(files)), { level: 1 }));
}
