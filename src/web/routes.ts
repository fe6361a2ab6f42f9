/** What the planner shows in place of one day. */
type View = "board";

export type Route = { page: "home" } | { page: "planner"; slug: string; dayId?: string; view?: View };

export function routeOf({ pathname, searchParams }: URL): Route {
  const slug = searchParams.get("trip");
  if (!/^\/planner\/?$/.test(pathname) || !slug) return { page: "home" };
  const view = searchParams.get("view") === "board" ? "board" : undefined;
  return { page: "planner", slug, dayId: searchParams.get("day") ?? undefined, view };
}

export const HOME_URL = "/";

export function plannerUrl(slug: string, dayId?: string, view?: View): string {
  return `/planner/?${new URLSearchParams({ trip: slug, ...(dayId !== undefined && { day: dayId }), ...(view && { view }) })}`;
}
