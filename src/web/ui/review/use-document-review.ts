import { useEffect, useMemo, useRef, useState } from "react";
import type { EditReply, ReviewRequest } from "../../../api/wire.ts";
import type { Review } from "../../../review/review.ts";
import { derivedId } from "../../../trip/ids.ts";
import type { Problem } from "../../../trip/message.ts";
import { fromData } from "../../../trip/records/data.ts";
import { emptyTrip, type Trip } from "../../../trip/trip.ts";
import { api } from "../../data/api/client.ts";
import { ApiError } from "../../data/api/errors.ts";
import { useDraft } from "../../data/drafts/use-draft.ts";
import { randomId } from "../../data/random-id.ts";
import { createStore, useStore } from "../../data/store.ts";
import { listOfSources, type Sources } from "../files/sources.ts";
import { carryOver, ticksAfterRereading } from "./carry-over.ts";
import { nameOf, readSources } from "./read-sources.ts";

export type ReviewOptions = Omit<ReviewRequest, "text">;

/** A review, the trip that it was computed against, and the user's selection. */
export interface OpenReview {
  request: ReviewRequest;
  review: Review;
  trip: Trip;
  selected: ReadonlySet<string>;
  /** Set after an open review was refreshed: ids of the changes that now differ. */
  revised?: ReadonlySet<string>;
}

export interface DocumentState {
  /** What was pasted, or the text of the file. It survives a refusal. */
  text: string;
  fileName?: string;
  /** A further message that is not part of `text` yet: the rest of a cut-off reply, or an agent's reading of it. */
  followUp: string;
  /** The files given with it that this browser could not read. */
  skipped?: Problem[];
  /** The options of the last review request. */
  options: ReviewOptions;
  opened?: OpenReview;
  /** The user's comment for the agent. */
  comment: string;
  /** The comments typed so far, by `documentKey`, so that each returns only with its own document. */
  comments: Record<string, string>;
  busy?: "reviewing" | "applying";
  error?: unknown;
}

export interface DocumentActions {
  type(text: string): void;
  typeFollowUp(text: string): void;
  /** Deletes the draft stored on this device. Applying also does this. */
  discardDraft(): void;
  /** Reviews a new document, or several together. */
  open(sources: Sources, options?: ReviewOptions): Promise<void>;
  /** Reviews the same document with other options. */
  reread(options: ReviewOptions): Promise<void>;
  /** Reviews it against the trip's newest revision, keeping the person's ticks. */
  refresh(): Promise<void>;
  /** Leaves the review, and keeps the document. */
  leave(): void;
  select(choose: (selected: ReadonlySet<string>) => ReadonlySet<string>): void;
  comment(text: string): void;
  /** Resolves to undefined if it failed, or if the review had to be refreshed. */
  apply(): Promise<EditReply | undefined>;
}

/** The API calls that compute and apply a review. */
export type Reviewer = Pick<typeof api, "review" | "import">;

/** Fetches the review and its trip, retrying if an edit comes between them so that both have the same revision. */
async function fetchReview(
  reviewer: Reviewer,
  request: ReviewRequest,
): Promise<Pick<OpenReview, "request" | "review" | "trip">> {
  for (;;) {
    const review = await reviewer.review(request);
    if (review.revision === 0) return { request, review, trip: emptyTrip(review.trip.id) };
    const { revision, trip } = await api.openTrip(review.trip.slug);
    if (revision === review.revision) return { request, review, trip: fromData(trip) };
  }
}

function reopened(old: OpenReview, fresh: Pick<OpenReview, "request" | "review" | "trip">): OpenReview {
  const { selected, revised } = carryOver(old.review.changes, old.selected, fresh.review.changes);
  return { ...fresh, selected, revised: new Set([...(old.revised ?? []), ...revised]) };
}

export interface DocumentReviewConfig {
  /** The slug of the trip that the document is expected to be about. */
  trip?: string;
  only?: ReviewOptions["only"];
  /** The initial document. */
  kept?: Pick<DocumentState, "text" | "fileName">;
  /** The key of the local draft that keeps typed or pasted text until it is applied or dismissed. */
  draftName?: string;
  /** Runs before each request to the server. */
  prepare?(): Promise<void>;
  /** Overrides the API calls, for a document that the server already holds. */
  reviewer?: Reviewer;
}

const BLANK = { text: "", comments: {}, followUp: "" };

/** Only the start is hashed, since a file may be very large. */
const documentKey = (text: string): string => derivedId(text.length, text.slice(0, 50_000));

/** State and actions for reviewing and applying a document. Responses to superseded requests are ignored. */
export function useDocumentReview({
  trip,
  only,
  kept,
  draftName,
  prepare,
  reviewer = api,
}: DocumentReviewConfig): [DocumentState, DocumentActions] {
  const draft = useDraft(draftName);
  const [store] = useState(() =>
    createStore<DocumentState>({ ...draft.restore("document", BLANK), ...kept, comment: "", options: { trip, only } }),
  );
  const state = useStore(store);
  // Files are not saved in the draft: they can be chosen again, and may be too large.
  const pasted = kept || state.fileName ? "" : state.text;
  const { comments, followUp } = state;
  useEffect(() => {
    draft.keep("document", { base: BLANK, typed: { text: pasted, comments, followUp } });
  }, [draft, pasted, comments, followUp]);
  const latest = useRef(0);
  const actions = useMemo((): DocumentActions => {
    const set = (change: Partial<DocumentState>): void => store.set({ ...store.get(), ...change });
    // Reuses the request id, so that a retry after a lost response is not applied twice.
    const requestIds = new WeakMap<OpenReview, string>();
    // The screen stays busy after applying, until it closes or opens the next review.
    let hasApplied = false;

    const review = async (read: (settle: typeof set) => Promise<string> | string, keepTicks = false): Promise<void> => {
      const turn = ++latest.current;
      const settle = (change: Partial<DocumentState>): void => void (turn === latest.current && set(change));
      set({ busy: "reviewing", error: undefined });
      try {
        const text = await read(settle);
        settle({ text, comment: store.get().comments[documentKey(text)] ?? "" });
        await prepare?.();
        const fresh = await fetchReview(reviewer, { ...store.get().options, text, fileName: store.get().fileName });
        fresh.review.warnings.unshift(...(store.get().skipped ?? []));
        const old = keepTicks && store.get().opened;
        const opened = old
          ? reopened(old, fresh)
          : { ...fresh, selected: ticksAfterRereading(store.get().opened, fresh.review) };
        settle({ busy: undefined, opened });
      } catch (error) {
        settle({ busy: undefined, error });
      }
    };
    const refresh = (): Promise<void> => review(() => store.get().text, true);

    return {
      type: (text) => set({ text, fileName: undefined, options: { ...store.get().options, more: undefined } }),
      typeFollowUp: (followUp) => set({ followUp }),
      discardDraft: draft.discard,
      open: async (source, options) => {
        if (store.get().busy === "applying" && !hasApplied) return;
        hasApplied = false;
        const sources = listOfSources(source);
        if (source !== store.get().text) set({ followUp: "" });
        set({ options: { trip, only, ...options }, opened: undefined, fileName: nameOf(sources[0]) });
        await review(async (settle) => {
          const { first, more, skipped } = await readSources(sources);
          const { options } = store.get();
          settle({ fileName: first.fileName, skipped, options: { ...options, more: more[0] && more } });
          return first.text;
        });
      },
      reread: (options) => {
        // The answers are those of the shown review, so that one that was refused is not sent again.
        const answers = store.get().opened?.request.answers;
        set({ options: { ...store.get().options, answers, ...options } });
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
      comment: (comment) => {
        const { text, comments } = store.get();
        set({ comment, comments: { ...comments, [documentKey(text)]: comment } });
      },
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
          hasApplied = true;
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
