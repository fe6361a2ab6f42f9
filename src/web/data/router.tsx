import { type ComponentProps, type MouseEvent, type ReactNode, useMemo } from "react";
import { plannerUrl, type Route, routeOf } from "./routes.ts";
import { createStore, useStore } from "./store.ts";

const address = createStore(location.href);

/**
 * Each open panel or dialog adds a history entry, so that Back closes it. Closing a panel in another way leaves its
 * entry, because `history.back()` would race with the next navigation. Back skips such leftover entries.
 */
interface PanelEntry {
  screen: number;
  depth: number;
}

/** The close function of each open panel, topmost last. */
const panels: (() => void)[] = [];
let entry: PanelEntry | null = history.state;

addEventListener("popstate", () => {
  const left = entry;
  entry = history.state;
  if (!entry || entry.screen !== left?.screen) return address.set(location.href);
  // The day may have been changed since this entry was made.
  history.replaceState(entry, "", address.get());
  if (entry.depth > left.depth) return history.forward();
  if (panels.length <= entry.depth) return history.back();
  for (const close of panels.slice(entry.depth).reverse()) close();
});

/** Makes Back call `close` instead of leaving the screen, until the returned function is called. */
export function closeOnBack(close: () => void): () => void {
  panels.push(close);
  if (!entry) {
    entry = { screen: Math.random(), depth: 0 };
    history.replaceState(entry, "");
  }
  while (entry.depth < panels.length) {
    entry = { screen: entry.screen, depth: entry.depth + 1 };
    history.pushState(entry, "");
  }
  return () => void panels.splice(panels.indexOf(close), 1);
}

/** Goes to another address of the app without loading the page again. */
export function navigate(url: string, { replace = false } = {}): void {
  if (!replace) entry = null;
  history[replace ? "replaceState" : "pushState"](entry, "", url);
  address.set(location.href);
  if (!replace) scrollTo(0, 0);
}

export function useRoute(): Route {
  const href = useStore(address);
  return useMemo(() => routeOf(new URL(href)), [href]);
}

interface LinkProps extends ComponentProps<"a"> {
  href: string;
  replace?: boolean;
  /** Called when the link is followed in this tab. */
  onFollow?(): void;
}

/** A link within the app. A click with a modifier key is left to the browser. */
export function Link({ replace, onFollow, ...props }: LinkProps): ReactNode {
  const follow = (event: MouseEvent): void => {
    if (event.metaKey || event.ctrlKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    navigate(props.href, { replace });
    onFollow?.();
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

/** If the planner is showing a single day that is not among `dayIds`, switches to the first of them. */
export function showOneOf(dayIds: readonly string[]): void {
  const route = routeOf(new URL(location.href));
  if (route.page !== "planner" || route.view || route.inbox !== undefined) return;
  if (dayIds.length > 0 && !dayIds.some((id) => id === route.dayId)) showInPlanner({ dayId: dayIds[0] });
}
