import { type ReactNode, useState } from "react";
import { fetchedFactsOf } from "../../../trip/place-facts.ts";
import type { Place } from "../../../trip/trip.ts";
import { photoUrl } from "../../data/api/client.ts";
import { useSession } from "../../data/sync/session-context.ts";
import { PlaceIcon } from "./place-icon.tsx";
import styles from "./place-photo.module.css";

/**
 * A place's photo over its icon, which shows while there is none. Its size is fixed, so nothing moves when a photo
 * arrives. It is decoration: the place's name must be beside it, and its panel has the credit.
 */
export function PlacePhoto({ place, size = "thumbnail" }: { place: Place; size?: "thumbnail" | "wide" }): ReactNode {
  const { slug } = useSession();
  const file = fetchedFactsOf(place)?.photo?.file;
  const [failed, setFailed] = useState<string>();
  return (
    <span className={styles[size]}>
      <PlaceIcon place={place} />
      {file && file !== failed && (
        <img src={photoUrl(slug, file)} alt="" loading="lazy" draggable={false} onError={() => setFailed(file)} />
      )}
    </span>
  );
}
