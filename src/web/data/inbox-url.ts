import { navigate } from "./router.tsx";

/** The current URL with a proposal open. An empty `id` opens the list, and no `id` closes the inbox. */
export function inboxUrl(id?: string): string {
  const { pathname, searchParams } = new URL(location.href);
  if (id === undefined) searchParams.delete("inbox");
  else searchParams.set("inbox", id);
  return searchParams.size > 0 ? `${pathname}?${searchParams}` : pathname;
}

export function showInbox(id?: string): void {
  navigate(inboxUrl(id), { replace: true });
}
