import { requestForText, requestForUnread } from "../../formats/agent-items/request.ts";
import { readMessage } from "../../formats/confirmation/saved-message.ts";
import { dateRangeOf } from "../../formats/input/items-reading.ts";
import { openFile } from "../../formats/input/open.ts";
import type { Actor } from "../../trip/engine/revision.ts";
import { Refusal } from "../../trip/message.ts";
import type { Context } from "../context.ts";
import { openTrip } from "../revisions/state.ts";
import { type DocumentRequest, reviewDocument } from "./documents.ts";

/** A prompt that asks an agent to read a document's unused lines or, if it has none or is refused, its whole text. */
export async function confirmationRequest(context: Context, actor: Actor, request: DocumentRequest): Promise<string> {
  const target = request.trip === undefined ? undefined : await openTrip(context, actor, request.trip, "edit");
  const dates = target && dateRangeOf(target.trip);
  const reviewed = await reviewDocument(context, actor, request).catch((error: unknown) => {
    if (error instanceof Refusal) return undefined;
    throw error;
  });
  const reading = reviewed?.review.reading;
  if (reading?.unread.length) return requestForUnread(reading, dates);
  return requestForText((await readMessage(await openFile(request))).text, dates);
}
