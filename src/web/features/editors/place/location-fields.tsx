import { MapPin, Search } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { Point } from "../../../../schedule/places/geo.ts";
import { nearestLocatedPlace } from "../../../../schedule/places/whereabouts.ts";
import type { FoundPlace } from "../../../../trip/edits/places.ts";
import { isLocated } from "../../../../trip/queries.ts";
import { parseCoordinates } from "../../../../trip/text/coordinates.ts";
import type { Place, Plan } from "../../../../trip/trip.ts";
import { useWords } from "../../../data/settings/settings.tsx";
import { useServices } from "../../../data/use-services.ts";
import { Button } from "../../../ui/button.tsx";
import { TextArea } from "../../../ui/fields/field.tsx";
import { ParsedField } from "../../../ui/fields/parsed-field.tsx";
import { PinMap } from "../../../ui/map/lazy-maps.ts";
import { hasWebGl } from "../../../ui/map/webgl.ts";
import { NameLookup } from "../../../ui/places/name-lookup.tsx";
import { reveal } from "../../../ui/reveal.ts";
import { Notice } from "../../../ui/status/notice.tsx";
import styles from "./place-editor.module.css";

interface Props {
  plan: Plan;
  place: Place;
  dayId: string | undefined;
  onChange(values: Partial<Place>): void;
}

/** A place's coordinates: typed, pasted as a map link, looked up by name, or picked on the map. */
export function LocationFields({ plan, place, dayId, onChange }: Props): ReactNode {
  const { t } = useWords();
  const services = useServices();
  const [looking, setLooking] = useState(false);
  const [pinning, setPinning] = useState(false);
  // Incremented when a point comes from the map, to reset the typed text.
  const [located, setLocated] = useState(0);
  const locate = (values: Partial<Place>): void => {
    setLocated(located + 1);
    onChange(values);
  };
  const take = ({ latitude, longitude, provider, providerId, address, category }: FoundPlace): void => {
    setLooking(false);
    const own = { address: place.address || address, category: place.category || category };
    locate({ latitude, longitude, provider, providerId, ...own });
  };
  return (
    <>
      <TextArea
        rows={1}
        label={t("place.address")}
        value={place.address ?? ""}
        onChange={(address) => onChange({ address })}
      />
      <ParsedField<Point>
        key={located}
        label={t("place.coordinates")}
        hint={t("place.coordinates-hint")}
        unreadable={t("place.bad-coordinates")}
        parse={parseCoordinates}
        format={({ latitude, longitude }) => `${latitude}, ${longitude}`}
        value={isLocated(place) ? place : undefined}
        onChange={(point) => onChange({ latitude: point?.latitude, longitude: point?.longitude })}
      />
      <div className={styles.ways}>
        <Button icon={MapPin} aria-expanded={pinning} onClick={() => setPinning(!pinning)}>
          {t("place.pick")}
        </Button>
        {services?.placeSearch && (
          <Button
            icon={Search}
            aria-expanded={looking}
            disabled={place.name.trim().length < 2}
            onClick={() => setLooking(!looking)}
          >
            {t("place.find")}
          </Button>
        )}
      </div>
      {looking && <NameLookup name={place.name} dayId={dayId} onChoose={take} />}
      {pinning && !hasWebGl() && <Notice>{t("pool.map.no-webgl")}</Notice>}
      {pinning && hasWebGl() && (
        <figure ref={reveal} className={styles.pinning}>
          <div>
            <PinMap
              point={isLocated(place) ? place : undefined}
              near={nearestLocatedPlace(plan, dayId)}
              onChange={locate}
              onClose={() => setPinning(false)}
            />
          </div>
          <figcaption>{t("place.pick-hint")}</figcaption>
        </figure>
      )}
    </>
  );
}
