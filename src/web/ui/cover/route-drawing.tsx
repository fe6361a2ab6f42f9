import { type ReactNode, useEffect, useMemo, useRef, useState } from "react";
import { drawRoute } from "../../../pages/route-map/draw-route.ts";
import type { Size } from "../../../pages/route-map/frame.ts";
import { loadWorld, type World } from "../../../pages/route-map/world.ts";
import type { Waypoint } from "../../../publish/route.ts";
import { searchDestinations } from "../../../schedule/places/cities.ts";
import { positionOf } from "../../../schedule/places/day-shape.ts";
import { useFetched } from "../../data/api/use-fetched.ts";
import { useWords } from "../../data/settings/settings.tsx";
import styles from "./cover.module.css";

/** A country is framed by this many of its largest towns. */
const FRAMING_TOWNS = 15;

/** For a trip without located places: marks the town that `region` names, or frames its country, or else the world. */
function drawRegion(world: World, region: string, locale: string, size: Size): string {
  const found = searchDestinations(world.towns, region, locale).find(({ isExact }) => isExact);
  const inZone = world.towns.filter(({ zone }) => zone === found?.zone);
  const town = found?.country && inZone.find(({ name }) => name === found.name);
  if (town) return drawRoute(world, [{ ...town.point, name: town.name, day: 1, role: "stay" }], size);
  const inCountry = world.towns.filter(({ country }) => country === inZone[0]?.country).slice(0, FRAMING_TOWNS);
  return drawRoute(world, [], { ...size, around: inCountry.map(({ point }) => positionOf(point)) });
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
  const { locale } = useWords();
  const svg = useMemo(() => {
    if (!world || !size) return "";
    return route.length > 0 ? drawRoute(world, route, size) : drawRegion(world, region, locale, size);
  }, [world, size, route, region, locale]);
  // biome-ignore lint/security/noDangerouslySetInnerHtml: `drawRoute` escapes the names
  return <span ref={frame} className={styles.drawing} dangerouslySetInnerHTML={{ __html: svg }} />;
}
