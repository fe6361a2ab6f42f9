export type Route = { page: "home" } | { page: "planner"; slug: string; dayId?: string };

export function routeOf({ pathname, searchParams }: URL): Route {
  const slug = searchParams.get("trip");
  if (!/^\/planner\/?$/.test(pathname) || !slug) return { page: "home" };
  return { page: "planner", slug, dayId: searchParams.get("day") ?? undefined };
}

export const HOME_URL = "/";

export function plannerUrl(slug: string, dayId?: string): string {
  return `/planner/?${new URLSearchParams({ trip: slug, ...(dayId !== undefined && { day: dayId }) })}`;
}
