import { type ComponentProps, type MouseEvent, type ReactNode, useMemo } from "react";
import { plannerUrl, type Route, routeOf } from "./routes.ts";
import { createStore, useStore } from "./store.ts";

const address = createStore(location.href);
addEventListener("popstate", () => address.set(location.href));

/** Goes to another address of the app without loading the page again. */
export function navigate(url: string, { replace = false } = {}): void {
  history[replace ? "replaceState" : "pushState"](null, "", url);
  address.set(location.href);
  if (!replace) scrollTo(0, 0);
}

export function useRoute(): Route {
  const href = useStore(address);
  return useMemo(() => routeOf(new URL(href)), [href]);
}

/** A link within the app. A click with a modifier key is left to the browser. */
export function Link({ replace, ...props }: ComponentProps<"a"> & { href: string; replace?: boolean }): ReactNode {
  const follow = (event: MouseEvent): void => {
    if (event.metaKey || event.ctrlKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    navigate(props.href, { replace });
  };
  return <a {...props} href={props.href} onClick={follow} />;
}

/** Changes the planner's day or its view, and keeps the rest of the address. Another view is a step in the history. */
export function showInPlanner(change: Pick<Extract<Route, { page: "planner" }>, "dayId" | "view">): void {
  const route = routeOf(new URL(location.href));
  if (route.page !== "planner") return;
  const { slug, dayId, view } = { ...route, ...change };
  navigate(plannerUrl(slug, dayId, view), { replace: view === route.view });
}

/** Where the planner shows one day and it is none of these, turns to the first of them. */
export function showOneOf(dayIds: readonly string[]): void {
  const route = routeOf(new URL(location.href));
  if (route.page !== "planner" || route.view || route.inbox !== undefined) return;
  if (dayIds.length > 0 && !dayIds.some((id) => id === route.dayId)) showInPlanner({ dayId: dayIds[0] });
}
