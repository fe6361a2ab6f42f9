// What a request to the assistant reads and writes: its model, the proposal that it revises, and its own proposal.
import type { AssistantSettings } from "../../providers/assistant-settings.ts";
import { type Actor, ASSISTANT_NAME } from "../../trip/engine/revision.ts";
import { message, Refusal } from "../../trip/message.ts";
import type { Context } from "../context.ts";
import {
  fileDocument,
  getProposal,
  type InboxEntry,
  isAuthor,
  notWaiting,
  reopenProposal,
  withdrawProposal,
} from "../inbox/inbox.ts";
import { assistantSettingsOf, spendAssistantUse } from "./settings.ts";

/** The assistant as the author of proposals. It has no more permissions than its person. */
export function assistantOf({ id }: Actor): Actor {
  return { id, kind: "agent", name: ASSISTANT_NAME };
}

/** The model to call. It counts as one use of the daily limit, so check everything else first. */
export async function reserveModel(context: Context, person: Actor): Promise<AssistantSettings> {
  const settings = await assistantSettingsOf(context);
  if (!settings) throw new Refusal(message("error.assistant-no-model"), [], "conflict");
  await spendAssistantUse(context, person);
  return settings;
}

export interface EarlierProposal {
  entry: InboxEntry;
  text: string;
}

/** Only one that the assistant made for this person and trip: other inbox documents may hold private data. */
export async function requireOwnProposal(
  context: Context,
  person: Actor,
  id: string,
  slug: string | undefined,
): Promise<EarlierProposal> {
  const entry = await getProposal(context, person, id);
  const assistant = assistantOf(person);
  if (!isAuthor(assistant, entry) || entry.author.name !== assistant.name || entry.trip !== slug) {
    throw new Refusal(message("error.no-such-proposal", { id }), [], "missing");
  }
  return { entry, text: await context.store.inbox.text(id) };
}

/** Leaves a proposal waiting, in place of the one that it revises. */
export async function fileForReview(
  context: Context,
  person: Actor,
  document: { text: string; title: string; trip?: string },
  replaces?: string,
): Promise<InboxEntry> {
  const assistant = assistantOf(person);
  const entry = await fileDocument(context, assistant, document);
  if (entry.state === "accepted") throw notWaiting(entry.state);
  // The person declined the same changes before, and has now asked again.
  if (entry.state === "declined") await reopenProposal(context, person, entry.id);
  const old =
    replaces === undefined || replaces === entry.id ? undefined : await getProposal(context, person, replaces);
  if (old?.state === "waiting") await withdrawProposal(context, assistant, old.id);
  return { ...entry, state: "waiting" };
}
