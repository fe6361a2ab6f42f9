// A chosen or dropped folder is represented by an empty `File` with its name. Its contents are read on demand.
const contents = new WeakMap<File, FileSystemDirectoryEntry | File[]>();

export function folderFile(name: string, content: FileSystemDirectoryEntry | File[]): File {
  const file = new File([], name);
  contents.set(file, content);
  return file;
}

export function contentOf(file: File): FileSystemDirectoryEntry | File[] | undefined {
  return contents.get(file);
}

/** The dropped files and folders. Must be called during the drop event. */
export function droppedIn({ items, files }: DataTransfer): File[] {
  const entries = [...items].filter(({ kind }) => kind === "file").map((item) => item.webkitGetAsEntry());
  return [...files].map((file, i) => {
    const entry = entries[i];
    return entry?.isDirectory ? folderFile(entry.name, entry as FileSystemDirectoryEntry) : file;
  });
}
