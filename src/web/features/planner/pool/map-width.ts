// The width of the planner's map, in pixels. A person's choice is remembered as a share of the window.
import { useState, useSyncExternalStore } from "react";

const STORAGE_KEY = "wendbook.map-share";
const MIN_WIDTH = 300;
/** What the day rail and the timeline need. */
const DAY_WIDTH = 540;
/** What the places need for a column of their own. */
const POOL_WIDTH = 264;

export interface MapWidth {
  width: number;
  min: number;
  max: number;
  /** True if the places go under the map, because there is no room for them beside it. */
  stacked: boolean;
}

function mapWidthFor(windowWidth: number, chosenShare: number | undefined): MapWidth {
  const usualShare = windowWidth >= 1280 && windowWidth < 1700 ? 0.37 : 0.41;
  const max = Math.max(MIN_WIDTH, windowWidth - DAY_WIDTH);
  const width = Math.min(max, Math.max(MIN_WIDTH, Math.round(windowWidth * (chosenShare ?? usualShare))));
  return { width, min: MIN_WIDTH, max, stacked: width > max - POOL_WIDTH };
}

function rememberedShare(): number | undefined {
  try {
    return Number(localStorage.getItem(STORAGE_KEY)) || undefined;
  } catch {
    return undefined;
  }
}

function watchWindow(listener: () => void): () => void {
  addEventListener("resize", listener);
  return () => removeEventListener("resize", listener);
}

/** Resizing to `undefined` restores the default. */
export function useMapWidth(): [MapWidth, (width: number | undefined) => void] {
  const windowWidth = useSyncExternalStore(watchWindow, () => innerWidth);
  const [share, setShare] = useState(rememberedShare);
  const resize = (width: number | undefined): void => {
    const chosen = width && width / windowWidth;
    setShare(chosen);
    try {
      localStorage.setItem(STORAGE_KEY, String(chosen ?? ""));
    } catch {
      // Where storage is blocked, the choice lasts until the view is closed.
    }
  };
  return [mapWidthFor(windowWidth, share), resize];
}
