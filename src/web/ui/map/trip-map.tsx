import { Scan } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { Plan } from "../../../trip/trip.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { IconButton } from "../button.tsx";
import { MapCanvas } from "./map-canvas.tsx";
import { TripLayer } from "./trip-layer.tsx";

interface Props {
  plan: Plan;
  onOpenDay(dayId: string): void;
  /** Called if the map's code cannot be fetched. */
  onClose(): void;
}

/** The map of the whole trip, for a page that scrolls. */
export function TripMap({ plan, onOpenDay }: Props): ReactNode {
  const { t } = useWords();
  const [fits, setFits] = useState(0);
  return (
    <MapCanvas
      cooperative
      controls={() => <IconButton icon={Scan} label={t("map.fit-days")} onClick={() => setFits(fits + 1)} />}
    >
      {(map) => <TripLayer {...{ map, plan, fits, onOpenDay }} />}
    </MapCanvas>
  );
}
