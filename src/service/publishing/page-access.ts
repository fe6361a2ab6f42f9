// Who can open a published page, whether it is a journey or recommendations.
import type { PageAccess } from "../../store/store.ts";
import type { Visibility } from "../../trip/records/roles.ts";
import { newSecret } from "../accounts/credentials.ts";

export interface PageLink {
  visibility: Visibility;
  path: string;
}

/** Each time that `link` is chosen the page gets a new key, and the last link stops working. */
export function accessFor(visibility: Visibility): PageAccess | undefined {
  if (visibility === "private") return undefined;
  return visibility === "link" ? { visibility, key: newSecret() } : { visibility };
}

export function pageLink(path: string, access: PageAccess | undefined): PageLink {
  const query = access?.visibility === "link" ? `?key=${access.key}` : "";
  return { visibility: access?.visibility ?? "private", path: path + query };
}
