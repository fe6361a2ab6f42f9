import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished, vi } from "vitest";
import { LiveFolderRoot } from "../src/live-folder/root.ts";
import { wordsFor } from "../src/messages/words.ts";
import { createApp } from "../src/server/app.ts";
import { LOCAL_OWNER as ME } from "../src/service/accounts/access.ts";
import { listInbox } from "../src/service/inbox/inbox.ts";
import { acceptProposal, reviewProposal } from "../src/service/inbox/inbox-review.ts";
import { editTrip } from "../src/service/revisions/edits.ts";
import { openTrip } from "../src/service/revisions/state.ts";
import { emptyContext, requestFor } from "../src/service/testing.ts";
import { stopsOf } from "../src/trip/queries.ts";

const words = await wordsFor("en");
export const place = (name, lat = 44.1, more = {}) => ({ name, lat, lng: -124.1, category: "landmark", ...more });
export const stop = (name, hour) => ({ name, arrival: `${hour}:00`, departure: `${hour}:30` });
export const day = (n, ...stops) => ({ date: `2027-06-0${n}`, label: `Day ${n}`, stops });
export const entry = (title, more = {}) => ({ time: "2027-06-01T12:00:00", kind: "note", title, ...more });
export const [CAPE, CAVE, COVE] = [stop("Cape", 9), stop("Cave", 11), stop("Cove", 14)];
export const LUNCH = { label: "Lunch", day: 1, by: "dining", candidates: [place("Mo's", 44.6), place("Luna", 44.3)] };
export const FILES = {
  "meta.json": { title: "Coast" },
  "pack.json": ["Boots", "Hat"],
  "places/sights.json": [place("Cape"), place("Cave", 44.2)],
  "meals/2-lunch.json": LUNCH,
  "days/day-1.json": day(1, CAPE, CAVE, COVE),
  "days/day-2.json": day(2),
};

/** A palace on disk with the trip folder `coast`, served from an empty database. */
export async function serve(files = FILES, open = emptyContext) {
  const outside = fs.mkdtempSync(join(tmpdir(), "wendbook-"));
  const root = join(outside, "palace");
  const at = (path) => join(root, "coast", path);
  const write = (path, content) => {
    fs.mkdirSync(dirname(at(path)), { recursive: true });
    fs.writeFileSync(at(path), typeof content === "string" ? content : JSON.stringify(content));
  };
  const read = (path) => (fs.existsSync(at(path)) ? JSON.parse(fs.readFileSync(at(path), "utf8")) : undefined);
  fs.mkdirSync(root);
  for (const [path, content] of Object.entries(files)) write(path, content);
  const [context, report] = [await open(), vi.fn()];
  let palace: LiveFolderRoot;
  const start = () => {
    palace = new LiveFolderRoot({ context, owner: ME, words, report }, root);
    context.folders = palace;
    return palace.start();
  };
  onTestFinished(async () => {
    await palace.close();
    fs.rmSync(outside, { recursive: true });
  });
  await start();
  const settle = () => palace.fileOf("coast", "trip");
  const state = () => openTrip(context, ME, "coast");
  const all = async (table) => {
    const { plan, log } = (await state()).trip;
    return [...{ ...plan, ...log }[table].values()];
  };
  const waiting = async () => (await listInbox(context, ME, "coast")).filter(({ state }) => state === "waiting");
  const app = createApp(context, { log: report });
  return {
    ...{ context, report, outside, root, at, write, read, start, settle, state, all, waiting },
    stop: () => palace.close(),
    revision: async () => (await state()).revision,
    named: async (table, name) => (await all(table)).find((record) => (record.title ?? record.name) === name),
    order: async (dayId) => stopsOf((await state()).trip.plan, dayId).map(({ title }) => title),
    async save(changed) {
      for (const [path, content] of Object.entries(changed)) content ? write(path, content) : fs.rmSync(at(path));
      await settle();
    },
    edit: (...operations) => {
      const confirmed = operations.map(({ table, id }) => `impact.deletes:${table}:${id}`);
      return editTrip(context, ME, "coast", { ...requestFor(...operations), confirmed });
    },
    async held() {
      const reviews = await Promise.all((await waiting()).map(({ id }) => reviewProposal(context, ME, id, {})));
      return reviews.flatMap(({ changes }) => changes.map(({ summary, flags }) => [words.say(summary), ...flags]));
    },
    async acceptHeld() {
      const [{ id }] = await waiting();
      const { changes: accept } = await reviewProposal(context, ME, id, {});
      await acceptProposal(context, ME, id, { requestId: crypto.randomUUID(), accept });
    },
    post: (body, id = "coast") =>
      app.request(`/api/travel/actuals?tripId=${encodeURIComponent(id)}`, {
        method: "POST",
        headers: { "content-type": "application/json" },
        body: JSON.stringify(body),
      }),
  };
}
