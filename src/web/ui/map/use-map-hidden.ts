import { useState } from "react";

const HIDDEN = "wendbook.map-hidden";

/** Whether the person has hidden the map on this device. */
export function useMapHidden(): [boolean, (hidden: boolean) => void] {
  const [hidden, setHidden] = useState(() => {
    try {
      return localStorage.getItem(HIDDEN) === "true";
    } catch {
      return false;
    }
  });
  const choose = (chosen: boolean): void => {
    setHidden(chosen);
    try {
      localStorage.setItem(HIDDEN, String(chosen));
    } catch {
      // Where storage is blocked, the choice lasts until the page is closed.
    }
  };
  return [hidden, choose];
}
