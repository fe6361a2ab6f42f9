// What a release's fixtures hold, and what a later release must find in them.
import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../scripts/project.js";
import { folderText } from "../src/formats/palace/document.ts";
import { pdf, png } from "./pictures.ts";
import { addIdea, Client, editOf, OWNER } from "./running.ts";

export const RELEASES = join(root, "test", "fixtures", "releases");
export const FILES = { database: "wendbook.db.gz", backup: "all.wendbook-backup", facts: "facts.json" };

const ROAD_TRIP = "/api/trips/utah-canyons";

/** What was handed out, and must keep working. */
export interface Keys {
  trip: string;
  token: string;
  page: string;
  feed: string;
}

/** Uses the product as people would, so that every kind of thing is stored. */
export async function storeEverything(url: string, setupUrl?: string): Promise<Keys> {
  const owner = await new Client(url).join(setupUrl);
  const example = (name: string) => readFileSync(join(root, "examples", name), "utf8");
  const { slug } = await owner.import(example("kyoto-to-kamiyama.wendbook"));
  const trip = `/api/trips/${slug}`;
  await owner.send("GET", `${trip}/export?format=tpnote`);
  await owner.import(example("make-thursday-work.tpnotechanges"));
  await owner.ok("POST", `${trip}/publish`, { requestId: "publish" });
  await owner.ok("PUT", `${trip}/attachments/photo-01`, png());
  await owner.ok("PUT", `${trip}/attachments/ticket-01`, pdf(1_100_000));

  const invitation = await owner.ok("POST", `${trip}/invitations`, { role: "editor" });
  const editor = await new Client(url).join(invitation.path, "editor@example.com");
  await editor.ok("POST", `${trip}/edits`, editOf(addIdea("tea", { title: "抹茶 🍵" })));
  const { token } = await owner.ok("POST", "/api/agents", { name: "Agent" });
  const changes = [{ action: "add", type: "place", values: { name: "Old Mill" } }];
  const agent = new Client(url, { authorization: `Bearer ${token}` });
  await agent.callTool("file_proposal", { trip: slug, revision: 4, title: "A mill", changes });
  const [{ id }] = (await owner.ok("GET", "/api/inbox")).proposals;
  await owner.ok("POST", `/api/inbox/${id}/comments`, { requestId: "comment", text: "Is it open?" });

  await owner.ok("PUT", "/api/profile", { pace: "Slow mornings" });
  const sections = [{ title: "Water", items: [{ name: "Canal", why: "It is quiet." }] }];
  const packet = { schemaVersion: "travelpages-recommendations-v1", slug: "walks", title: "Walks", sections };
  await owner.import(JSON.stringify(packet));

  const folder = join(root, "examples", "utah-canyons");
  const paths = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((path) => path.endsWith(".json"));
  const files = Object.fromEntries(paths.map((path) => [path, example(join("utah-canyons", path))]));
  await owner.import(folderText({ name: "utah-canyons", files }));
  const sharedBy = [{ name: "Driver", parts: 2 }, { name: "Rider" }];
  const fuel = { id: "fuel", title: "Fuel", amount: "41.07", currency: "USD", status: "paid", sharedBy };
  const record = { ...fuel, rate: "0.92", rateCurrency: "EUR", paidBy: "Driver" };
  await owner.ok("POST", `${ROAD_TRIP}/edits`, editOf({ op: "add", table: "expenses", record }));

  // Long enough to have a snapshot.
  const long = await owner.newTrip("Long");
  await owner.ok("POST", `${long}/edits`, editOf(addIdea("idea")));
  for (let duration = 6; duration < 210; duration++) {
    await owner.ok("POST", `${long}/edits`, editOf({ op: "set", table: "stops", id: "idea", values: { duration } }));
  }
  await owner.ok("DELETE", await owner.newTrip("Binned"));
  const page = (await owner.ok("PUT", `${trip}/visibility`, { visibility: "link" })).path;
  return { trip, token, page, feed: (await owner.ok("POST", `${trip}/feed`)).path };
}

/** A later release may add to these, but not change them. */
export async function factsAt(url: string, { trip, token, page, feed }: Keys) {
  const [owner, stranger] = [new Client(url), new Client(url)];
  await owner.ok("POST", "/api/session", OWNER);
  const get = (path: string) => owner.ok("GET", path);
  const pick = (all: Record<string, unknown>[], ...keys: string[]) =>
    all.map((one) => keys.map((key) => one[key] ?? null));
  const digest = async (id: string) =>
    createHash("sha256")
      .update((await owner.send("GET", `${trip}/attachments/${id}`)).bytes)
      .digest("hex");
  const stopsAt = async (path: string) => pick((await get(path)).trip.plan.stops, "id", "dayId", "title", "duration");
  const { trips, deleted } = await get("/api/trips");
  const { proposals } = await get("/api/inbox");
  const agent = new Client(url, { authorization: `Bearer ${token}` });
  return {
    trips: pick([...trips, ...deleted], "id", "slug", "title", "revision", "dayCount", "stopCount", "deletedAt"),
    wholeTrips: [(await get(trip)).trip, (await get(ROAD_TRIP)).trip],
    firstStops: await stopsAt(`${trip}/revisions/1/trip`),
    longStops: await stopsAt("/api/trips/long"),
    history: (await get(`${trip}/history`)).entries.map(({ number, at, actor }) => [number, at, actor.name]),
    members: pick((await get(`${trip}/sharing`)).members, "email", "role"),
    inbox: proposals.map(({ title, state, comments }) => [title, state, pick(comments, "text")]),
    proposed: (await owner.ok("POST", `/api/inbox/${proposals[0].id}/review`, {})).changes.length,
    profile: await get("/api/profile"),
    recommendations: pick((await get("/api/recommendations")).pages, "slug", "title"),
    attachments: [await digest("photo-01"), await digest("ticket-01")],
    links: [(await stranger.send("GET", page)).status, (await stranger.send("GET", feed)).status],
    agentReads: (await agent.callTool("list_trips", {})).includes("kyoto-to-kamiyama"),
  };
}
