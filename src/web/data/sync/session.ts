import type { Announcement, EditReply, EditRequest, RevisionsReply, TripReply } from "../../../api/wire.ts";
import { applyGuardedEdit } from "../../../schedule/booked-times.ts";
import { guardRemovals } from "../../../trip/edits/basic.ts";
import type { Outcome } from "../../../trip/engine/apply.ts";
import type { Edit, Operation } from "../../../trip/engine/operation.ts";
import type { Revision } from "../../../trip/engine/revision.ts";
import { equal } from "../../../trip/json.ts";
import type { Trip } from "../../../trip/trip.ts";
import { ApiError, Unreachable } from "../api/errors.ts";
import { randomId } from "../random-id.ts";
import { createStore, type Store } from "../store.ts";
import { Queue, type Queued, type QueueStorage } from "./queue.ts";
import { forcedEdit, rejectionInOutcome, rejectionInReply, remainderOf } from "./rejection.ts";
import { Replica } from "./replica.ts";
import { Runner } from "./runner.ts";
import type { Rejection, SaveState, SessionState, TripSession } from "./state.ts";
import { inverseEdit, UndoHistory } from "./undo-history.ts";

/** One trip on the server. Calls reject as those of the API client do. */
export interface Remote {
  open(): Promise<TripReply>;
  revisionsAfter(revision: number): Promise<RevisionsReply>;
  send(request: EditRequest): Promise<EditReply>;
  /**
   * Calls the listener with each announced revision, or with nothing when the trip may have changed. Returns a function
   * that stops.
   */
  watch(listener: (announcement?: Announcement) => void): () => void;
  /** Receives each new revision, for the offline cache. */
  keep?(epoch: string, revision: Revision): void;
}

export function isGone(error: unknown): boolean {
  return error instanceof ApiError && (error.status === 404 || error.status === 410);
}

/**
 * Opens a session, with the edits that earlier tabs queued already applied. `later` means that `reply` is from the
 * cache, and lists the cached revisions after it. The session then catches up with the server before it sends anything.
 */
export async function openSession(
  reply: TripReply,
  remote: Remote,
  storage: QueueStorage,
  later?: Revision[],
): Promise<TripSession> {
  const queue = new Queue(storage);
  await queue.open();
  return new Session(reply, remote, storage, queue, later);
}

class Session implements TripSession {
  readonly slug: string;
  readonly getState: TripSession["getState"];
  readonly subscribe: TripSession["subscribe"];
  readonly #remote: Remote;
  readonly #queue: Queue;
  readonly #state: Store<SessionState>;
  readonly #runner = new Runner(
    () => this.#sync(),
    () => this.#publish(),
  );
  readonly #unwatch: (() => void)[];
  #replica: Replica;
  #history = new UndoHistory();
  /** The server may have revisions that this tab lacks. */
  #behind = false;
  #deleted = false;
  #role: TripReply["role"];

  constructor(reply: TripReply, remote: Remote, storage: QueueStorage, queue: Queue, later?: Revision[]) {
    this.slug = reply.slug;
    this.#role = reply.role;
    this.#remote = remote;
    this.#queue = queue;
    this.#replica = new Replica(reply);
    for (const revision of later ?? []) this.#replica.advance(revision);
    this.#behind = later !== undefined;
    this.#state = createStore(this.#snapshot());
    this.getState = this.#state.get;
    this.subscribe = this.#state.subscribe;
    this.#unwatch = [remote.watch((heard) => this.#hear(heard)), storage.watch(() => this.#runner.run())];
    if (this.#behind || queue.waiting.length > 0) this.#runner.run();
  }

  get atRisk(): boolean {
    return this.#queue.atRisk;
  }

  edit(given: Edit): Outcome {
    const edit = { ...given, operations: guardRemovals(this.#trip(), given.operations) };
    const outcome = applyGuardedEdit(this.#trip(), edit);
    if (outcome.status === "applied" || outcome.status === "conflict") this.#submit(edit, outcome);
    this.#changed();
    return outcome;
  }

  undo(requestId?: string): Outcome | undefined {
    return this.#revert("undo", "redo", requestId);
  }

  redo(): Outcome | undefined {
    return this.#revert("redo", "undo");
  }

  async flush(): Promise<void> {
    this.#behind = true;
    await this.#runner.run();
    if (this.#runner.failure) throw this.#runner.failure;
  }

  async adopt({ revision, epoch }: EditReply): Promise<void> {
    if (revision && epoch === this.#replica.epoch) {
      this.#history.forget(revision.requestId);
      this.#history.record({ requestId: revision.requestId, patch: revision.patch, revision: revision.number });
      this.#applyRevision(revision);
    }
    this.#behind = true;
    // The revision is already committed. If catching up fails, the runner retries.
    await this.#runner.run().catch(() => undefined);
  }

  resolve(requestId: string, keep: "mine" | "theirs", also: Operation[] = []): void {
    const entry = this.#queue.get(requestId);
    if (!entry?.obstacle) return;
    const later = this.#queue.entries.filter(({ obstacle, order }) => obstacle && order > entry.order);
    const chosen = (keep === "mine" ? forcedEdit : remainderOf)(entry.edit, entry.obstacle);
    const edit = { ...chosen, operations: [...chosen.operations, ...also] };
    this.#submit(edit, applyGuardedEdit(this.#trip(), edit));
    // Later edits that were parked only because they depended on this one may apply now.
    for (const follower of later) {
      const outcome = applyGuardedEdit(this.#trip(), follower.edit);
      if (outcome.status !== "applied") continue;
      this.#submit(follower.edit, outcome);
      this.#queue.remove(follower.requestId);
    }
    this.#queue.remove(requestId);
    this.#changed();
  }

  close(): void {
    this.#runner.stop();
    for (const unwatch of this.#unwatch) unwatch();
  }

  #trip(): Trip {
    return this.#replica.view(this.#queue.waiting);
  }

  /** Queues an edit that applies, and parks one that does not. */
  #submit(edit: Edit, outcome: Outcome): void {
    const requestId = randomId();
    if (outcome.status === "applied") {
      if (outcome.patch.length === 0) return;
      this.#history.record({ requestId, patch: outcome.patch });
    }
    this.#queue.add({ requestId, edit, obstacle: rejectionInOutcome(outcome) });
  }

  /**
   * Undoes or redoes a step. One that cannot be applied is still removed from its stack, or it would block all earlier
   * steps.
   */
  #revert(from: "undo" | "redo", to: "undo" | "redo", requestId?: string): Outcome | undefined {
    const step = this.#history[from].findLast((one) => requestId === undefined || one.requestId === requestId);
    if (!step) return undefined;
    const edit = inverseEdit(step.patch);
    const outcome = applyGuardedEdit(this.#trip(), edit);
    this.#history.forget(step.requestId);
    // Publishing an edition that already equals the plan is a step without a patch.
    if (outcome.status === "applied" && (outcome.patch.length > 0 || step.patch.length === 0)) {
      const undoes = { requestId: step.requestId, revision: step.revision, epoch: this.#replica.epoch };
      const request = { requestId: randomId(), edit, undoes };
      this.#queue.add(request);
      this.#history[to].push({ requestId: request.requestId, patch: outcome.patch });
    }
    this.#changed();
    return outcome;
  }

  #hear(announcement?: Announcement): void {
    const { epoch, revision } = this.#replica;
    const isFailing = this.#runner.failure !== undefined;
    const known = announcement?.epoch === epoch && announcement.revision <= revision && !this.#deleted;
    // After a failure, only an announcement from the server cuts the retry delay short.
    if (isFailing ? !announcement : known) return;
    this.#behind = true;
    this.#runner.run();
  }

  /** Reads other tabs' queue changes, fetches new revisions, and sends the waiting requests in order. */
  async #sync(): Promise<void> {
    try {
      for (;;) {
        // Publish only after catching up, or an edit that another tab has sent would briefly disappear.
        if (await this.#queue.refresh()) this.#behind = true;
        if (this.#behind) await this.#catchUp();
        this.#publish();
        const [next] = this.#queue.waiting;
        if (!next || this.#deleted) return;
        await this.#send(next);
      }
    } catch (error) {
      this.#behind = true;
      if (!isGone(error)) throw error;
      this.#deleted = true;
    }
  }

  async #catchUp(): Promise<void> {
    this.#behind = false;
    const { revision: held, updatedAt } = this.#replica;
    const { epoch, role, revisions, afterAt } = await this.#remote.revisionsAfter(held);
    this.#role = role;
    this.#deleted = false;
    // After a rollback of the database, the revision that this tab holds is gone, or another has its number.
    if (epoch === this.#replica.epoch && afterAt === updatedAt) {
      for (const revision of revisions) this.#applyRevision(revision);
      return;
    }
    const reply = await this.#remote.open();
    this.#deleted = reply.trip.id !== this.#replica.confirmed.id;
    if (this.#deleted) return;
    this.#replica = new Replica(reply);
    this.#history = new UndoHistory();
  }

  async #send({ requestId, version, edit, undoes }: Queued): Promise<void> {
    const { epoch } = this.#replica;
    const undone = undoes?.epoch === epoch ? undoes.revision : undefined;
    let reply: EditReply;
    try {
      reply = await this.#remote.send({ requestId, version, ...edit, undoes: undone });
    } catch (error) {
      const rejection = rejectionInReply(error);
      if (!rejection) throw error;
      await this.#catchUp();
      if (!this.#deleted) this.#withdraw(requestId, rejection);
      return;
    }
    const { revision, newest } = reply;
    const follows = revision?.number === this.#replica.revision + 1 && revision.number === newest;
    if (!follows || reply.epoch !== epoch) await this.#catchUp();
    if (revision) this.#applyRevision(revision);
    else this.#withdraw(requestId);
  }

  #applyRevision(revision: Revision): void {
    const { requestId, number, patch } = revision;
    this.#replica.advance(revision);
    this.#remote.keep?.(this.#replica.epoch, revision);
    this.#history.committed(revision);
    // A queued undo of this request must invert the committed patch, which may differ from the predicted one.
    const undo = this.#queue.waiting.find(({ undoes }) => undoes?.requestId === requestId);
    const undoes = { requestId, revision: number, epoch: this.#replica.epoch };
    if (undo) this.#queue.put({ ...undo, edit: inverseEdit(patch), undoes });
    this.#queue.remove(requestId);
  }

  /** Parks or removes a request that made no revision. If its undo is queued, both are removed. */
  #withdraw(requestId: string, rejection?: Rejection): void {
    const entry = this.#queue.get(requestId);
    const undo = this.#queue.waiting.find(({ undoes }) => undoes?.requestId === requestId);
    if (undo) this.#queue.remove(undo.requestId);
    if (entry && rejection && !undo) this.#queue.put({ ...entry, obstacle: rejection });
    else this.#queue.remove(requestId);
    this.#history.forget(requestId);
    if (undo) this.#history.forget(undo.requestId);
  }

  #changed(): void {
    this.#publish();
    if (this.#queue.waiting.length > 0) this.#runner.run();
  }

  #publish(): void {
    const last = this.#state.get();
    for (const { requestId, obstacle } of this.#queue.entries) if (obstacle) this.#history.forget(requestId);
    const next = this.#snapshot();
    this.#state.set(equal(next.parked, last.parked) ? { ...next, parked: last.parked } : next);
  }

  #saveState(): SaveState {
    const { failure } = this.#runner;
    if (failure instanceof Unreachable) return "offline";
    if (this.#queue.waiting.length === 0) return "saved";
    return failure ? "failed" : "saving";
  }

  #snapshot(): SessionState {
    return {
      trip: this.#trip(),
      revision: this.#replica.revision,
      save: this.#saveState(),
      waiting: this.#queue.waiting.length,
      parked: this.#queue.entries.flatMap(({ requestId, edit, obstacle }) =>
        obstacle ? { requestId, edit, rejection: obstacle, fromOtherTab: !this.#queue.isOwn(requestId) } : [],
      ),
      canUndo: this.#history.undo.length > 0,
      canRedo: this.#history.redo.length > 0,
      deleted: this.#deleted,
      hasPage: this.#replica.hasPage,
      readOnly: this.#role === "viewer",
    };
  }
}
