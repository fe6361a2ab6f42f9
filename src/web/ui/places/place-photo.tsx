import { type ReactNode, useState } from "react";
import { fetchedFactsOf } from "../../../trip/place-facts.ts";
import type { Place } from "../../../trip/trip.ts";
import { photoUrl } from "../../data/api/client.ts";
import { useSession } from "../../data/sync/session-context.ts";
import { useAfterPaint } from "../after-paint.ts";
import { lookOf, type PlaceLook } from "./place-icon.tsx";
import styles from "./place-photo.module.css";

interface Props {
  place: Place | undefined;
  /** What to show while there is no photo, if not the place's own icon and colour. */
  look?: PlaceLook;
  /** A thumbnail's side is `--photo`, or 40 px. */
  size?: "thumbnail" | "wide";
}

/**
 * A place's photo over its icon, which shows while there is none. Its size is fixed, so nothing moves when a photo
 * arrives. It is decoration: the place's name must be beside it, and its panel has the credit.
 */
export function PlacePhoto({ place, look, size = "thumbnail" }: Props): ReactNode {
  const { slug } = useSession();
  const painted = useAfterPaint();
  const file = place && fetchedFactsOf(place)?.photo?.file;
  const [failed, setFailed] = useState<string>();
  const { Icon, style } = look ?? lookOf(place ?? { kind: "activity" });
  return (
    <span className={styles[size]} style={style}>
      <Icon />
      {painted && file && file !== failed && (
        <img
          src={photoUrl(slug, file)}
          alt=""
          loading="lazy"
          decoding="async"
          draggable={false}
          onError={() => setFailed(file)}
        />
      )}
    </span>
  );
}
