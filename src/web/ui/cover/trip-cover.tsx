import { type ReactNode, useState } from "react";
import { joinWithDots } from "../../../messages/formatting.ts";
import type { Cover } from "../../../publish/cover.ts";
import { safeLink } from "../../../trip/text/safe-link.ts";
import { photoUrl } from "../../data/api/client.ts";
import { useTripAttachmentUrl } from "../../data/attachments/use-attachment-url.ts";
import { classes } from "../classes.ts";
import { inBackground } from "../deferred.tsx";
import styles from "./cover.module.css";

export const RouteDrawing = inBackground(async () => (await import("./route-drawing.tsx")).RouteDrawing);

const NO_COVER: Cover = { route: [] };

interface Props {
  slug: string;
  /** Absent in a trip list that an older release cached. */
  cover: Cover | undefined;
  region?: string;
  /** How a place's photo is credited. Inside a link or a button it can only be text. */
  credit?: "link" | "text";
  className?: string;
}

function OwnPhoto({ slug, id, onError }: { slug: string; id: string; onError(): void }): ReactNode {
  const url = useTripAttachmentUrl(slug, id);
  return url && <img src={url} alt="" loading="lazy" decoding="async" onError={onError} />;
}

/** A trip's cover, as decoration. The caller gives it a size, so nothing moves when the picture arrives. */
export function TripCover({ slug, cover = NO_COVER, region, credit, className }: Props): ReactNode {
  const { photo, attachment, route } = cover;
  const [failed, setFailed] = useState<string>();
  const picture = (): ReactNode => {
    if (attachment && attachment !== failed) {
      return <OwnPhoto slug={slug} id={attachment} onError={() => setFailed(attachment)} />;
    }
    if (!photo || photo.file === failed) return <RouteDrawing route={route} region={region} />;
    const text = joinWithDots(photo.author, photo.license);
    return (
      <>
        <img src={photoUrl(slug, photo.file)} alt="" loading="lazy" onError={() => setFailed(photo.file)} />
        {credit === "text" && <small className={styles.credit}>{text}</small>}
        {credit === "link" && (
          <a className={styles.credit} href={safeLink(photo.url)} target="_blank" rel="noreferrer">
            {text}
          </a>
        )}
      </>
    );
  };
  return <span className={classes(styles.cover, className)}>{picture()}</span>;
}
