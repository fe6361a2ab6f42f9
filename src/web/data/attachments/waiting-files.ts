// Tickets and photos that are not uploaded yet, by id, in IndexedDB. The service worker reads them too.
import { createStore, del, get, keys, set } from "idb-keyval";

export interface WaitingFile {
  type: string;
  /** Not a Blob, which Safari will not store in a private window. */
  bytes: Uint8Array<ArrayBuffer>;
  addedAt: number;
}

export const WAITING_DATABASE = "wendbook-waiting-files";
const files = createStore(WAITING_DATABASE, "files");

/** Rejects if browser storage is blocked or full. */
export async function storeWaitingFile(id: string, file: WaitingFile): Promise<void> {
  await set(id, file, files);
}

export async function waitingFile(id: string): Promise<WaitingFile | undefined> {
  try {
    return await get(id, files);
  } catch {
    return undefined;
  }
}

export function waitingIds(): Promise<string[]> {
  return keys<string>(files);
}

export async function deleteWaitingFile(id: string): Promise<void> {
  try {
    await del(id, files);
  } catch {}
}

export function blobOf({ bytes, type }: WaitingFile): Blob {
  return new Blob([bytes], { type });
}
