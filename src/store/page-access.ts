// The two columns that hold a page's visibility, in `trips` and in `recommendations`.
import type { PageAccess } from "./store.ts";

interface AccessColumns {
  visibility: string | null;
  page_key: string | null;
}

export function accessOf({ visibility, page_key: key }: AccessColumns): PageAccess | undefined {
  if (visibility === null) return undefined;
  return key === null ? { visibility: "public" } : { visibility: "link", key };
}

export function accessColumns(access: PageAccess | undefined): AccessColumns {
  return { visibility: access?.visibility ?? null, page_key: access?.visibility === "link" ? access.key : null };
}
