// A conversation with the assistant. It lives outside the panel, so a request goes on while the panel is closed, and is
// stored with the drafts, so it survives a reload and is erased on signing out.
import type { AssistantOutcome } from "../../../api/assistant.ts";
import { equal } from "../../../trip/json.ts";
import { type Message, message, Refusal } from "../../../trip/message.ts";
import type { StreamOptions } from "../api/assistant.ts";
import { readDraft, writeDraft } from "../drafts/storage.ts";
import { randomId } from "../random-id.ts";
import { createStore, type Store } from "../store.ts";

/** A request and its answer. */
export interface Turn extends AssistantOutcome {
  id: string;
  text: string;
}

export interface ConversationState {
  turns: Turn[];
  /** The text in the box. */
  typed: string;
  /** The request that is being answered, and what the assistant has done so far. */
  running?: { text: string; steps: Message[] };
  /** Why the last request has no answer. Its text is back in the box. */
  error?: unknown;
  isStopped?: boolean;
}

export interface Conversation extends Store<ConversationState> {
  type(text: string): void;
  /** Adds a request to the box, after whatever is there. */
  suggest(text: string): void;
  /** Sends the text in the box. Does nothing if it is blank, or while a request is running. Never rejects. */
  send(ask: (text: string, earlier: Turn[], options: StreamOptions) => Promise<AssistantOutcome>): Promise<void>;
  stop(): void;
  /** Forgets the turns. The text in the box stays, and so do their proposals in the inbox. */
  clear(): void;
}

const MAX_TURNS = 20;

const joinLines = (...texts: string[]): string => texts.filter((text) => text.trim()).join("\n");

function stored(key: string): ConversationState {
  try {
    const { turns = [], typed = "", running }: Partial<ConversationState> = JSON.parse(readDraft(key) ?? "{}");
    if (!running) return { turns, typed };
    return { turns, typed: joinLines(running.text, typed), error: new Refusal(message("ask.interrupted")) };
  } catch {
    return { turns: [], typed: "" };
  }
}

export function openConversation(key: string): Conversation {
  const store = createStore(stored(key));
  let request: AbortController | undefined;
  const update = (change: Partial<ConversationState>): void => {
    // Another tab may have added turns.
    const { turns } = stored(key);
    const state = { ...store.get(), turns, ...change };
    const { typed, running } = state;
    const isEmpty = state.turns.length === 0 && !typed && !running;
    writeDraft(key, isEmpty ? undefined : JSON.stringify({ turns: state.turns, typed, running }));
    store.set(state);
  };
  const noFailure = { error: undefined, isStopped: false };

  const send: Conversation["send"] = async (ask) => {
    const text = store.get().typed.trim();
    if (!text || store.get().running) return;
    request = new AbortController();
    const { signal } = request;
    const steps: Message[] = [];
    const onProgress = (step: Message): void => {
      if (!equal(step, steps.at(-1))) steps.push(step);
      update({ running: { text, steps: [...steps] } });
    };
    update({ typed: "", running: { text, steps: [] }, ...noFailure });
    try {
      const { reply, proposal, notice } = await ask(text, store.get().turns, { signal, onProgress });
      const turn = { id: randomId(), text, reply, proposal, notice };
      update({ turns: [...stored(key).turns, turn].slice(-MAX_TURNS), running: undefined });
    } catch (error) {
      const failure = signal.aborted ? { isStopped: true } : { error };
      update({ typed: joinLines(text, store.get().typed), running: undefined, ...failure });
    }
  };

  return {
    ...store,
    send,
    type: (typed) => update({ typed }),
    suggest: (text) => {
      const { typed } = store.get();
      if (!typed.includes(text)) update({ typed: joinLines(typed, text) });
    },
    stop: () => request?.abort(),
    clear: () => update({ turns: [], ...noFailure }),
  };
}

const conversations = new Map<string, Conversation>();

/** The conversation about a trip. Without one, the home page's conversation about a new trip. */
export function conversationOf(tripId = "home"): Conversation {
  const conversation = conversations.get(tripId) ?? openConversation(`${tripId}.assistant`);
  conversations.set(tripId, conversation);
  return conversation;
}
