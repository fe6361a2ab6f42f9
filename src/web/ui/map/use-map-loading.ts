import { type RefObject, useEffect, useRef, useState } from "react";
import { hasWebGl } from "./webgl.ts";

/** Delays fetching the map's code, so that the planner loads first. */
const LOAD_DELAY_MS = 500;

interface MapLoading {
  /** For the element that will hold the map. */
  room: RefObject<HTMLElement | null>;
  state: "waiting" | "ready" | "unreachable" | "no-webgl";
  retry(): void;
}

/** Fetches a map's code once its room has been visible for a moment. */
export function useMapLoading(preload: () => Promise<boolean>, hidden = false): MapLoading {
  const room = useRef<HTMLElement>(null);
  const [state, setState] = useState<MapLoading["state"]>("waiting");
  useEffect(() => {
    if (hidden || state !== "waiting") return undefined;
    let timer: number | undefined;
    const load = async (): Promise<void> =>
      setState(hasWebGl() ? ((await preload()) ? "ready" : "unreachable") : "no-webgl");
    const observer = new IntersectionObserver((entries) => {
      clearTimeout(timer);
      if (entries.at(-1)?.isIntersecting) timer = window.setTimeout(load, LOAD_DELAY_MS);
    });
    observer.observe(room.current as HTMLElement);
    return () => {
      clearTimeout(timer);
      observer.disconnect();
    };
  }, [preload, hidden, state]);
  return { room, state, retry: () => setState("waiting") };
}
