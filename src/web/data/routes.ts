/** `board`, or the name of a section. Without one, the planner shows a single day. */
type View = string;

type Page = { page: "home" } | { page: "planner"; slug: string; dayId?: string; view?: View };

/** `inbox` is the id of the proposal that is open over the page, or empty for the list of them. */
export type Route = Page & { inbox?: string };

export function routeOf({ pathname, searchParams }: URL): Route {
  const slug = searchParams.get("trip");
  const inbox = searchParams.get("inbox") ?? undefined;
  if (!/^\/planner\/?$/.test(pathname) || !slug) return { page: "home", inbox };
  const view = searchParams.get("view") ?? undefined;
  return { page: "planner", slug, dayId: searchParams.get("day") ?? undefined, view, inbox };
}

export const HOME_URL = "/";

export function plannerUrl(slug: string, dayId?: string, view?: View): string {
  return `/planner/?${new URLSearchParams({ trip: slug, ...(dayId !== undefined && { day: dayId }), ...(view && { view }) })}`;
}
