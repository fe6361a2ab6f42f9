// Which places may be looked up in outside services without a person asking for each.
import { isLocated } from "../queries.ts";
import type { Place, Plan } from "../trip.ts";
import { publicName } from "./addresses.ts";
import { withoutSecrets } from "./masking.ts";

const HOME_CATEGORY =
  /^(home|house|apartments?|flat|residential|detached|semidetached house|terrace|bungalow|private)$/i;
const HOME_NAME =
  /^(at |back )?home\b(?! of)|\b(my|our)\b.*\b(home|house|flat|apartment|place|office)\b|['’]s? (home|house|flat|apartment|place)\b|\bairbnb\b|^家$|(我|我們|的|老|回|媽|爸|婆|公|嬤|友)家|住家|住處|自宅|実家/i;
const HOTEL = /\b(h[oô]tel|hostel|motel|inn|resort|ryokan|guest ?house|camp ?site)\b|飯店|酒店|旅館|旅店|ホテル/i;

/** A stay counts as a home unless it is plainly a hotel. */
function mayBeHome(place: Place): boolean {
  const { name, kind, category = "" } = place;
  if (publicName(place) === undefined || HOME_CATEGORY.test(category)) return true;
  if (kind === "stay" && !HOTEL.test(`${name} ${category}`)) return true;
  // A category such as "museum" tells Rembrandt's house from a friend's.
  return category === "" && HOME_NAME.test(name);
}

/** The located places, except homes, street addresses, names that quote a booking, and those that a person excluded. */
export function placesToLookUp(plan: Plan): Place[] {
  const places = [...plan.places.values()].filter((place) => isLocated(place) && !place.noLookup && !mayBeHome(place));
  const masked = withoutSecrets(
    [plan],
    places.map(({ name }) => name),
  );
  return places.filter(({ name }, i) => name === masked[i]);
}
