import { type ReactNode, useEffect, useMemo, useRef, useState } from "react";
import { drawRoute } from "../../../pages/route-map/draw-route.ts";
import type { Size } from "../../../pages/route-map/frame.ts";
import { loadWorld, type World } from "../../../pages/route-map/world.ts";
import type { Waypoint } from "../../../publish/route.ts";
import { isNamed } from "../../../schedule/places/cities.ts";
import { nameKey } from "../../../trip/text/names.ts";
import { useFetched } from "../../data/api/use-fetched.ts";
import styles from "./cover.module.css";

/** The towns that a region such as "Kyoto, Osaka" names. */
function townsNamed({ towns }: World, region: string): Waypoint[] {
  return region.split(/[,&·/、，]| and /).flatMap((part): Waypoint[] => {
    const key = nameKey(part);
    const town = key ? towns.find((one) => isNamed(one, key)) : undefined;
    return town ? [{ ...town.point, name: town.name, day: 1, role: "stay" }] : [];
  });
}

/** Fills its parent. It is drawn for its size, once it is near the screen. Without a route it shows `region`, or the world. */
export function RouteDrawing({ route, region = "" }: { route: readonly Waypoint[]; region?: string }): ReactNode {
  const frame = useRef<HTMLSpanElement>(null);
  const [size, setSize] = useState<Size>();
  useEffect(() => {
    const observer = new IntersectionObserver(
      (entries) => {
        const { width = 0, height = 0 } = entries.find((entry) => entry.isIntersecting)?.boundingClientRect ?? {};
        if (width === 0 || height === 0) return;
        setSize({ width: Math.round(width), height: Math.round(height) });
        observer.disconnect();
      },
      { rootMargin: "200px" },
    );
    if (frame.current) observer.observe(frame.current);
    return () => observer.disconnect();
  }, []);
  const world = useFetched(size && "world", loadWorld, { shared: true, compare: Object.is }).value;
  const svg = useMemo(
    () => (world && size ? drawRoute(world, route.length > 0 ? route : townsNamed(world, region), size) : ""),
    [world, size, route, region],
  );
  // biome-ignore lint/security/noDangerouslySetInnerHtml: `drawRoute` escapes the names
  return <span ref={frame} className={styles.drawing} dangerouslySetInnerHTML={{ __html: svg }} />;
}
