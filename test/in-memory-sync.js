// A server and browsers in memory, for testing sessions.

import { applyGuardedEdit } from "../src/schedule/booked-times.ts";
import { toData } from "../src/trip/records/data.ts";
import { ApiError, Unreachable } from "../src/web/data/api/errors.ts";
import { openSession } from "../src/web/data/sync/session.ts";

export const refusal = (status, code, rest = {}) =>
  new ApiError(status, { error: { code, message: code, problems: [] }, ...rest });

/** The server's side of one trip, in memory. `trouble` is thrown at every call, and `losesReplies` after the work. */
export class Server {
  trip;
  epoch = "first";
  revisions = [];
  trouble = undefined;
  losesReplies = false;
  calls = 0;
  listeners = new Set();

  constructor(trip) {
    this.trip = trip;
  }

  get newest() {
    return this.revisions.length + 1;
  }

  answer(work) {
    this.calls += 1;
    return this.trouble ? Promise.reject(this.trouble) : Promise.resolve().then(() => structuredClone(work()));
  }

  commit({ requestId, undoes, ...edit }) {
    let revision = this.revisions.find((one) => one.requestId === requestId) ?? null;
    const outcome = revision ? undefined : applyGuardedEdit(this.trip, edit);
    if (outcome && outcome.status !== "applied") throw refusal(409, outcome.status, outcome);
    if (outcome?.patch.length) {
      revision = { number: this.newest + 1, requestId, source: { kind: "edit" }, undoes, patch: outcome.patch };
      this.trip = outcome.trip;
      this.revisions.push(revision);
    }
    if (this.losesReplies) throw new Unreachable();
    return { slug: "trip", epoch: this.epoch, newest: this.newest, revision };
  }

  /** An edit from another device. */
  elsewhere(build) {
    return this.commit({ requestId: `other-${this.newest}`, operations: build(this.trip.plan), confirmed: "all" });
  }

  announce() {
    for (const listener of this.listeners) listener({ epoch: this.epoch, revision: this.newest });
  }

  open = () => this.answer(() => ({ slug: "trip", epoch: this.epoch, revision: this.newest, trip: toData(this.trip) }));
  send = (request) => this.answer(() => this.commit(request));
  revisionsAfter = (after) => this.answer(() => ({ epoch: this.epoch, revisions: this.revisions.slice(after - 1) }));
  watch = (listener) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };
}

/** A browser whose tabs share one storage. Each tab is added to `opened`, for the test to close. */
export function browser(server, opened) {
  const stored = new Map();
  const watchers = new Set();
  const tab = async (overrides = {}) => {
    let own = () => {};
    const session = await openSession(await server.open(), server, {
      read: async () => structuredClone([...stored.values()]),
      write: async (id, entry) => {
        if (entry) stored.set(id, structuredClone(entry));
        else stored.delete(id);
        for (const watcher of watchers) if (watcher !== own) watcher();
      },
      watch: (listener) => {
        own = listener;
        watchers.add(listener);
        return () => watchers.delete(listener);
      },
      ...overrides,
    });
    opened.push(session);
    return session;
  };
  return { stored, tab };
}
