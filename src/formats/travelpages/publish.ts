// Publishing, shared by the service and the preview. It is in this folder because a published edition must be a valid
// Travelpages source.

import { withPagePhotos } from "../../publish/page-photos.ts";
import { type Journey, publicView } from "../../publish/public-view.ts";
import { type DayChoice, nextEdition, withChoices } from "../../publish/publication.ts";
import { withFormerSecrets } from "../../trip/privacy/former-secrets.ts";
import type { Editions } from "../../trip/privacy/masking.ts";
import type { PagePhoto } from "../../trip/records/info.ts";
import type { Plan } from "../../trip/trip.ts";
import { withoutInvalidRaw, withSlugIds } from "./strict.ts";

type Published = Editions & { published: Plan };

/** The chosen pills and photos go into the plan, and the plan becomes the edition. */
export function afterPublishing(trip: Editions, choices: readonly DayChoice[] = [], photos?: PagePhoto[]): Published {
  const plan = withoutInvalidRaw(withSlugIds(withChoices(withPagePhotos(trip.plan, photos), choices)));
  const published = nextEdition({ plan, published: trip.published && withSlugIds(trip.published) });
  return withFormerSecrets(trip, { plan, published });
}

/**
 * The page for a result of `afterPublishing`. The choices are applied separately because they change on each keystroke.
 */
export function previewJourney({ plan, published }: Published, choices: readonly DayChoice[] = []): Journey {
  return publicView(withChoices(published, choices), plan);
}
