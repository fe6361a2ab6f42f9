// Serves places' photos, so that a browser contacts no other host.
import { mediaTypeOf, readMedia } from "../../../formats/media/media.ts";
import { serviceFailure } from "../../../providers/service-client.ts";
import type { Actor } from "../../../trip/engine/revision.ts";
import { derivedId } from "../../../trip/ids.ts";
import { message, Refusal } from "../../../trip/message.ts";
import { type Context, timestamp } from "../../context.ts";
import { openTrip } from "../../revisions/state.ts";
import { LookupRound } from "./lookup-round.ts";
import { pictureLookup } from "./wikimedia-facts.ts";

type Picture = Uint8Array<ArrayBuffer>;

const noPhoto = (): Refusal => new Refusal(message("error.no-photo"), [], "missing");

/** The address comes from Commons, never from the trip, which anyone who can edit it may have written. */
async function download(context: Context, file: string): Promise<Picture> {
  const { wikimedia } = context.providers;
  if (!wikimedia) throw noPhoto();
  const answer = (await new LookupRound(context).ask(pictureLookup(wikimedia), [file])).get(file);
  if (!answer) throw serviceFailure("error.service-busy", "Wikimedia");
  if (!answer.value) throw noPhoto();
  const media = readMedia(await wikimedia.download(answer.value.thumbnailUrl));
  if (!media?.type.startsWith("image/")) throw serviceFailure("error.service-nonsense", "Wikimedia");
  return new Uint8Array(media.bytes);
}

/** The photo of one of the trip's places, by its name on Commons. It is a JPEG, PNG or WebP. */
export async function readPlacePhoto(
  context: Context,
  actor: Actor,
  slug: string,
  file: string,
): Promise<{ type: string; bytes: Picture }> {
  const { places } = (await openTrip(context, actor, slug)).trip.plan;
  if (![...places.values()].some(({ fetched }) => fetched?.photo?.file === file)) throw noPhoto();
  const bytes = await commonsPhoto(context, file);
  return { type: mediaTypeOf(bytes) ?? "", bytes };
}

/** A picture by its name on Commons, from the cache if it is there. */
export async function commonsPhoto(context: Context, file: string): Promise<Picture> {
  const id = derivedId("photo", file);
  const cached = async (): Promise<Picture | undefined> => (await context.store.lookups.read([id]))[0]?.bytes;
  const downloadOnce = async (): Promise<Picture> => {
    const earlier = await cached();
    if (earlier) return earlier;
    const fresh = await download(context, file);
    await context.store.lookups.save([{ id, savedAt: timestamp(context), bytes: fresh }]);
    return fresh;
  };
  // Two queues, because Wikimedia allows three connections and its API takes one.
  return (await cached()) ?? (await context.writeQueue.run(`photos ${id.charCodeAt(0) % 2}`, downloadOnce));
}
