// What another app shares with the installed one. The service worker stores it, and the home page takes it.
import { createStore, del, get, set } from "idb-keyval";

/** The manifest's `share_target` posts here. */
export const SHARE_PATH = "/share-target";
/** In the home page's address, it says that something is waiting. */
export const SHARED_PARAMETER = "shared";

type Shared = string | { name: string; type: string; bytes: ArrayBuffer };

const store = createStore("wendbook-shared", "shared");
const KEY = "waiting";

export async function storeShared(form: FormData): Promise<void> {
  const files = form
    .getAll("files")
    .filter((file) => file instanceof File)
    .filter(({ size }) => size > 0);
  const [title = "", text = "", url = ""] = ["title", "text", "url"].map((name) => String(form.get(name) ?? "").trim());
  // Apps often repeat the title and the link in the text. Beside files, a title only names them.
  const lines = [files.length > 0 || text.includes(title) ? "" : title, text, text.includes(url) ? "" : url];
  const joined = lines.filter(Boolean).join("\n");
  const read = files.map(async (file) => ({ name: file.name, type: file.type, bytes: await file.arrayBuffer() }));
  const shared: Shared[] = [...(joined ? [joined] : []), ...(await Promise.all(read))];
  await set(KEY, shared, store);
}

export async function takeShared(): Promise<(File | string)[]> {
  const shared = (await get<Shared[]>(KEY, store)) ?? [];
  await del(KEY, store);
  return shared.map((one) => (typeof one === "string" ? one : new File([one.bytes], one.name, { type: one.type })));
}
