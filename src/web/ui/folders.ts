// A chosen or dropped folder is handed about as an empty `File` of its name. What it holds is read only when it is opened.
const contents = new WeakMap<File, FileSystemDirectoryEntry | File[]>();

export function folderFile(name: string, content: FileSystemDirectoryEntry | File[]): File {
  const file = new File([], name);
  contents.set(file, content);
  return file;
}

export function contentOf(file: File): FileSystemDirectoryEntry | File[] | undefined {
  return contents.get(file);
}

/** The file or folder of a drop. It has to be asked for during the event. */
export function droppedIn({ items, files }: DataTransfer): File | undefined {
  const entry = [...items].find(({ kind }) => kind === "file")?.webkitGetAsEntry();
  return entry?.isDirectory ? folderFile(entry.name, entry as FileSystemDirectoryEntry) : files[0];
}
