// How `info.cover` and `info.pagePhotos` refer to a picture: `place:ID` for a place's photo, or `attachment:ID`.

/** The value of `info.cover` that asks for the drawn route. */
export const MAP_COVER = "map";

const PLACE_PREFIX = "place:";

export function placePhotoRef(placeId: string): string {
  return PLACE_PREFIX + placeId;
}

/** The place whose photo this refers to, if any. The place may have been deleted since. */
export function photoPlaceId(ref: string | undefined): string | undefined {
  return ref?.startsWith(PLACE_PREFIX) ? ref.slice(PLACE_PREFIX.length) : undefined;
}
