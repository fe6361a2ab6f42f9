import type { ReactNode } from "react";
import { type Overlay, requestedOverlay } from "../../data/overlay.ts";
import { Link } from "../../data/router.tsx";
import { plannerUrl } from "../../data/routes.ts";

export interface PlanTarget {
  dayId?: string;
  view?: string;
  /** Opens over the day on arriving. */
  overlay?: Overlay;
  /** The id of a proposal to open, or empty for the list of them. */
  inbox?: string;
}

interface Props {
  slug: string;
  to: PlanTarget;
  className?: string;
  children: ReactNode;
}

/** A link to a place in a trip's plan, from inside or outside the trip. */
export function PlanLink({ slug, to: { dayId, view, overlay, inbox }, ...rest }: Props): ReactNode {
  const url = plannerUrl(slug, dayId, view);
  return (
    <Link
      {...rest}
      href={inbox === undefined ? url : `${url}&${new URLSearchParams({ inbox })}`}
      onFollow={() => requestedOverlay.set(overlay && { ...overlay, slug })}
    />
  );
}
