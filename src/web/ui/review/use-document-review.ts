import { useEffect, useMemo, useRef, useState } from "react";
import type { EditReply, ReviewRequest } from "../../../api/wire.ts";
import type { Review } from "../../../review/review.ts";
import { defaultSelection } from "../../../review/selection.ts";
import { fromData } from "../../../trip/records/data.ts";
import { emptyTrip, type Trip } from "../../../trip/trip.ts";
import { api } from "../../data/api/client.ts";
import { ApiError } from "../../data/api/errors.ts";
import { useDraft } from "../../data/drafts/use-draft.ts";
import { randomId } from "../../data/random-id.ts";
import { createStore, useStore } from "../../data/store.ts";
import { carryOver } from "./carry-over.ts";
import { readFile } from "./read-file.ts";

export type ReviewOptions = Omit<ReviewRequest, "text">;

/** A review, the trip that it was worked out against, and the person's choice so far. */
export interface Opened {
  request: ReviewRequest;
  review: Review;
  trip: Trip;
  selected: ReadonlySet<string>;
  /** Set once the review has been made again under the person's eyes: the changes that came out differently. */
  revised?: ReadonlySet<string>;
}

export interface DocumentState {
  /** What was pasted, or the text of the file. It survives a refusal. */
  text: string;
  fileName?: string;
  /** A further message that is not part of `text` yet: the rest of a cut-off reply, or an agent's reading of it. */
  followUp: string;
  /** How the document was last asked to be read. */
  options: ReviewOptions;
  opened?: Opened;
  /** What the person has to say of it, for the agent. */
  comment: string;
  busy?: "reviewing" | "applying";
  error?: unknown;
}

export interface DocumentActions {
  type(text: string): void;
  typeFollowUp(text: string): void;
  /** Drops what the device keeps of it. Applying does that too. */
  discardDraft(): void;
  /** Reviews a new document. */
  open(source: File | string): Promise<void>;
  /** Reviews the same document, read in another way. */
  reread(options: ReviewOptions): Promise<void>;
  /** Reviews it against the trip's newest revision, keeping the person's ticks. */
  refresh(): Promise<void>;
  /** Leaves the review, and keeps the document. */
  leave(): void;
  select(choose: (selected: ReadonlySet<string>) => ReadonlySet<string>): void;
  comment(text: string): void;
  /** Resolves with nothing if it failed, or if the review has reopened. */
  apply(): Promise<EditReply | undefined>;
}

/** Whoever works out a review and lands it. */
export type Reviewer = Pick<typeof api, "review" | "import">;

/** Asks again if an edit lands between the two answers, so that they are of one revision. */
async function obtain(
  reviewer: Reviewer,
  request: ReviewRequest,
): Promise<Pick<Opened, "request" | "review" | "trip">> {
  for (;;) {
    const review = await reviewer.review(request);
    if (review.revision === 0) return { request, review, trip: emptyTrip(review.trip.id) };
    const { revision, trip } = await api.openTrip(review.trip.slug);
    if (revision === review.revision) return { request, review, trip: fromData(trip) };
  }
}

function reopened(old: Opened, fresh: Pick<Opened, "request" | "review" | "trip">): Opened {
  const { selected, revised } = carryOver(old.review.changes, old.selected, fresh.review.changes);
  return { ...fresh, selected, revised: new Set([...(old.revised ?? []), ...revised]) };
}

export interface Setting {
  /** The slug of the trip that the document is expected to be about. */
  trip?: string;
  only?: ReviewOptions["only"];
  /** The document that is there at first. */
  kept?: Pick<DocumentState, "text" | "fileName">;
  /** The name under which what is typed or pasted stays on the device, until it is applied or dismissed. */
  draftName?: string;
  /** Runs before the server is asked anything. */
  prepare?(): Promise<void>;
  /** For a document that the server holds already. */
  reviewer?: Reviewer;
}

const BLANK = { text: "", comment: "", followUp: "" };

/** Gets a document reviewed and applied. Only the answer to the latest question counts. */
export function useDocumentReview({
  trip,
  only,
  kept,
  draftName,
  prepare,
  reviewer = api,
}: Setting): [DocumentState, DocumentActions] {
  const draft = useDraft(draftName);
  const [store] = useState(() =>
    createStore<DocumentState>({ ...draft.restore("document", BLANK), ...kept, options: { trip, only } }),
  );
  const state = useStore(store);
  // A file can be chosen again, and may be too large to store.
  const pasted = kept || state.fileName ? "" : state.text;
  const { comment, followUp } = state;
  useEffect(() => {
    draft.keep("document", { base: BLANK, typed: { text: pasted, comment, followUp } });
  }, [draft, pasted, comment, followUp]);
  const latest = useRef(0);
  const actions = useMemo((): DocumentActions => {
    const set = (change: Partial<DocumentState>): void => store.set({ ...store.get(), ...change });
    // Sending the same choice again after a lost answer must not apply it twice.
    const requestIds = new WeakMap<Opened, string>();

    const review = async (read: () => Promise<string> | string, keepTicks = false): Promise<void> => {
      const turn = ++latest.current;
      const settle = (change: Partial<DocumentState>): void => void (turn === latest.current && set(change));
      set({ busy: "reviewing", error: undefined });
      try {
        const text = await read();
        settle({ text });
        await prepare?.();
        const fresh = await obtain(reviewer, { ...store.get().options, text, fileName: store.get().fileName });
        const old = keepTicks && store.get().opened;
        const opened = old ? reopened(old, fresh) : { ...fresh, selected: defaultSelection(fresh.review.changes) };
        settle({ busy: undefined, opened });
      } catch (error) {
        settle({ busy: undefined, error });
      }
    };
    const refresh = (): Promise<void> => review(() => store.get().text, true);

    return {
      type: (text) => set({ text, fileName: undefined }),
      typeFollowUp: (followUp) => set({ followUp }),
      discardDraft: draft.discard,
      open: async (source) => {
        if (store.get().busy === "applying") return;
        const isText = typeof source === "string";
        if (source !== store.get().text) set({ comment: "", followUp: "" });
        set({ options: { trip, only }, opened: undefined, fileName: isText ? undefined : source.name });
        await review(() => (isText ? source : readFile(source)));
      },
      reread: (options) => {
        set({ options: { ...store.get().options, ...options } });
        return review(() => store.get().text);
      },
      refresh,
      leave: () => {
        if (store.get().busy === "applying") return;
        latest.current++;
        set({ opened: undefined, busy: undefined, error: undefined });
      },
      select: (choose) => {
        const { opened, busy } = store.get();
        if (opened && busy !== "applying") set({ opened: { ...opened, selected: choose(opened.selected) } });
      },
      comment: (comment) => set({ comment }),
      apply: async () => {
        const { opened } = store.get();
        if (!opened) return undefined;
        const requestId = requestIds.get(opened) ?? randomId();
        requestIds.set(opened, requestId);
        const accept = opened.review.changes.flatMap(({ id, seen }) => (opened.selected.has(id) ? { id, seen } : []));
        set({ busy: "applying", error: undefined });
        try {
          await prepare?.();
          const reply = await reviewer.import({ ...opened.request, requestId, accept });
          draft.discard();
          return reply;
        } catch (error) {
          if (error instanceof ApiError && error.code === "review-changed") await refresh();
          else set({ busy: undefined, error });
          return undefined;
        }
      },
    };
  }, [store, draft, trip, only, prepare, reviewer]);
  return [state, actions];
}
