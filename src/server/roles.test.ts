// Every route against every kind of caller. A route without a line in CASES fails the first test.
import { expect, test } from "vitest";
import { LOCAL_OWNER } from "../service/accounts/access.ts";
import { renewFeed } from "../service/accounts/feeds.ts";
import { createToken } from "../service/accounts/tokens.ts";
import { fileDocument } from "../service/inbox/inbox.ts";
import { editTrip } from "../service/revisions/edits.ts";
import { addStop, emptyContext, requestFor } from "../service/testing.ts";
import { addAttachment } from "../service/trips/attachments.ts";
import { readDraft } from "../service/trips/drafts.ts";
import { exportTrip } from "../service/trips/exports.ts";
import { createTrip, deleteTrip } from "../service/trips/trips.ts";
import { type OwnedSite, ownedSite, type Visitor } from "./accounts/testing.ts";
import { createApp } from "./app.ts";
import type { Route } from "./route.ts";
import { ROUTES } from "./routes/routes.ts";

/** `agent` bears the owner's token, `otherAgent` one for another trip, and `subscriber` the key of the owner's feed. */
const CALLERS = ["nobody", "subscriber", "agent", "otherAgent", "stranger", "viewer", "editor", "owner"] as const;
type Caller = (typeof CALLERS)[number];

/** The status for each caller in that order. `OK` is whatever the route says when it has let them in. */
const OK = 0;
const AUDIENCES = {
  anyone: [OK, OK, OK, OK, OK, OK, OK, OK],
  people: [401, 401, 401, 401, OK, OK, OK, OK],
  viewers: [401, 401, 401, 401, 404, OK, OK, OK],
  editors: [401, 401, 401, 401, 404, 403, OK, OK],
  owners: [401, 401, 401, 401, 404, 403, 403, OK],
  itsOwner: [401, 401, 401, 401, 404, 404, 404, OK],
  installationOwner: [401, 401, 401, 401, 403, 403, 403, OK],
  subscribers: [401, OK, 401, 401, 404, OK, OK, OK],
  writers: [401, 401, OK, 404, 404, 403, OK, OK],
};

/** A trip that is shared with the editor, the viewer and one more person. */
interface Scene {
  site: OwnedSite;
  slug: string;
  other: string;
}

interface Asked {
  params?: Record<string, string>;
  query?: Record<string, string>;
  body?: unknown;
  bytes?: Uint8Array<ArrayBuffer>;
}

/** Whom it is for; what to send; and the status for those let in, where that is not a success. */
type Case = [keyof typeof AUDIENCES, (Asked | ((scene: Scene) => Promise<Asked>))?, number?];

const requestId = "request";
const PDF = new TextEncoder().encode("%PDF-1.4\n%%EOF\n");

async function changedFile({ site: { context }, slug }: Scene): Promise<string> {
  await editTrip(context, LOCAL_OWNER, slug, requestFor(addStop("a")));
  return (await exportTrip(context, LOCAL_OWNER, slug, "wendbook")).text.replace('"title": "a"', '"title": "b"');
}
const proposal = (body?: object) => async (scene: Scene) => {
  const { id } = await fileDocument(scene.site.context, LOCAL_OWNER, {
    text: await changedFile(scene),
    trip: scene.slug,
  });
  return { params: { id }, body };
};
const file = (more?: object) => async (scene: Scene) => ({
  body: { text: await changedFile(scene), trip: scene.slug, ...more },
});
async function ticket({ site, slug }: Scene): Promise<Asked> {
  await addAttachment(site.context, LOCAL_OWNER, slug, "a-ticket", async () => PDF);
  return { params: { id: "a-ticket" } };
}
async function binned({ site, slug }: Scene): Promise<Asked> {
  await deleteTrip(site.context, LOCAL_OWNER, slug);
  return {};
}
async function recommendations({ site, slug }: Scene): Promise<Asked> {
  const page = { slug } as Parameters<typeof site.context.store.recommendations.save>[0]["page"];
  await site.context.store.recommendations.save({ owner: LOCAL_OWNER.id, version: 1, requestId, page });
  return { params: { page: slug } };
}

const CASES: Record<string, Case> = {
  readAccount: ["anyone"],
  createFirstAccount: ["installationOwner", { body: { name: "a", email: "", password: "" } }, 409],
  readHomeNetwork: ["people"],
  setHomeNetwork: ["installationOwner", { body: { on: true } }, 409],
  renameAccount: ["people", { body: { name: "A name" } }],
  changePassword: ["people", { body: { current: "", password: "short" } }, 422],
  signIn: ["anyone", { body: {} }, 400],
  signOut: ["anyone"],
  readInvitation: ["anyone", async ({ site }) => ({ body: { secret: await site.invite("viewer") } })],
  acceptInvitation: ["anyone", { body: { secret: "", account: { name: "a", email: "", password: "" } } }, 404],
  listAgents: ["people"],
  createToken: ["viewers", async ({ slug }) => ({ body: { name: "A token", trip: slug } })],
  revokeAgent: [
    "itsOwner",
    async ({ site }) => ({ params: await createToken(site.context, LOCAL_OWNER, { name: "A token" }) }),
  ],
  describeResource: ["anyone"],
  describeMcpResource: ["anyone"],
  describeOAuth: ["anyone"],
  registerClient: ["anyone", { body: { redirect_uris: ["https://chat.example/back"] } }],
  grantTokens: ["anyone", {}, 400],
  revokeTokens: ["anyone"],
  readConsent: ["people", { body: { query: "" } }, 422],
  answerConsent: ["people", { body: { query: "", allow: true } }, 422],

  readSharing: ["viewers"],
  setRole: ["owners", async ({ other }) => ({ params: { id: other }, body: { role: "owner" } })],
  removeMember: ["owners", async ({ other }) => ({ params: { id: other } })],
  invite: ["owners", { body: { role: "editor" } }],
  withdrawInvitation: ["owners", { params: { id: "any" } }],
  setVisibility: ["owners", { body: { visibility: "public" } }],
  findFeed: ["viewers"],
  renewFeed: ["viewers"],
  revokeFeed: ["viewers"],
  calendarFeed: ["subscribers"],

  listTrips: ["people"],
  createTrip: ["people", { body: { title: "Nara", zone: "Asia/Tokyo" } }],
  duplicateTrip: ["viewers", { body: { title: "Copy" } }],
  inspectTrip: ["viewers"],
  repairTrip: ["owners", { body: { revision: 1 } }],
  deleteTrip: ["owners"],
  recoverTrip: ["owners", binned],
  purgeTrip: ["owners", binned],
  getTrip: ["viewers"],
  listRevisions: ["viewers"],
  getTripAtRevision: ["viewers", { params: { n: "1" } }],
  getHistory: ["viewers"],
  watchTrip: ["viewers"],
  editTrip: ["editors", { body: requestFor(addStop("a")) }],
  restoreTrip: ["editors", { body: { requestId, revision: 1 } }],
  resetTrip: ["editors", { body: { requestId } }],

  exportTrip: ["viewers", { query: { format: "wendbook" } }],
  exportHandoff: ["viewers", { body: { request: "Slower" } }],
  chatRequest: ["viewers", async ({ slug }) => ({ body: { trip: slug, request: "Slower" } })],
  readDraft: ["viewers"],
  saveDraft: [
    "editors",
    async ({ site, slug }) => ({
      body: { baseRevision: 1, draft: (await readDraft(site.context, LOCAL_OWNER, slug)).draft },
    }),
  ],
  reviewDocument: ["editors", file()],
  confirmationRequest: ["editors", file()],
  acceptDocument: ["editors", file({ requestId, accept: [] })],
  listInbox: ["viewers", async ({ slug }) => ({ query: { trip: slug } })],
  reviewProposal: ["editors", proposal({})],
  acceptProposal: ["editors", proposal({ requestId, accept: [] })],
  declineProposal: ["editors", proposal()],
  reopenProposal: ["editors", proposal()],
  commentOnProposal: ["editors", proposal({ requestId, text: "Why?" })],

  addAttachment: ["editors", { params: { id: "a-ticket" }, bytes: PDF }],
  readAttachment: ["viewers", ticket],
  eraseAttachment: ["editors", ticket],
  publishTrip: ["editors", { body: { requestId } }],
  unpublishTrip: ["editors", { body: { requestId } }],
  listRecommendations: ["people"],
  setRecommendationsVisibility: [
    "itsOwner",
    async (scene) => ({ ...(await recommendations(scene)), body: { visibility: "link" } }),
  ],
  removeRecommendations: ["itsOwner", recommendations],

  addJournalEntry: [
    "writers",
    async ({ slug }) => ({
      query: { tripId: slug },
      body: { dayIndex: 0, entry: { time: "2027-04-06T12:00", kind: "note", title: "Tea" } },
    }),
  ],

  listServices: ["people"],
  searchPlaces: ["viewers"],
  findNearby: ["viewers", { body: { kind: "food", centres: [{ latitude: 35, longitude: 135 }], radius: 500 } }],
  locatePlace: ["viewers"],
  routeDay: ["editors", { body: { day: "day-1" } }],
  fetchPlaceFacts: ["editors", { body: {} }],
  readPlacePhoto: ["viewers", {}, 404],
  planDays: ["editors", { body: {} }],
  readTravelTable: ["editors"],
  forecastTrip: ["viewers"],
  listRates: ["people"],
  readPushKey: ["people"],
  subscribeToPush: ["people", { body: {} }, 400],
  unsubscribeFromPush: ["people", { body: { endpoint: "https://push.example/1" } }],

  askAssistant: ["editors", async ({ slug }) => ({ body: { trip: slug, text: "Slower" } }), 409],
  readWithAssistant: ["editors", file(), 409],
  readAssistantSettings: ["people"],
  saveAssistantSettings: ["installationOwner", { body: { provider: "openai-compatible", model: "a" } }, 422],
  removeAssistantSettings: ["installationOwner"],
  limitAssistant: ["installationOwner", { body: { dailyLimit: 20 } }],
  listModels: ["installationOwner", { body: { provider: "openai-compatible" } }, 422],
  testModel: ["installationOwner", { body: { provider: "openai-compatible", model: "a" } }, 422],

  readProfile: ["people"],
  saveProfile: ["people", { body: {} }],
  readNewTripGuide: ["anyone"],
  recommendationsGuide: ["anyone"],
  listSchemas: ["anyone"],
  readSchema: ["anyone", { params: { file: "wendbook.json" } }],
  describeApi: ["anyone"],
  checkHealth: ["anyone"],
};

test("every route says whom it is for, and the server has no other door but MCP and the pages", async () => {
  expect(Object.keys(CASES).sort()).toEqual(ROUTES.map(({ name }) => name).sort());
  const listed = new Set(ROUTES.map(({ path }) => path.replace(/\{(\w+)\}/g, ":$1")));
  const { routes } = createApp(await emptyContext(), { log: () => undefined });
  const others = routes.filter(({ path }) => path !== "/*" && !listed.has(path)).map(({ path }) => path);
  expect(others).toEqual(["/mcp", "/journeys/*", "/recommendations/*", "/page-assets/*"]);
});

async function statusOf(browser: Visitor, { method, path }: Route, slug: string, asked: Asked): Promise<number> {
  const address = path.replace(/\{(\w+)\}/g, (_, name) => asked.params?.[name] ?? slug);
  const response = await browser.fetch(`${address}?${new URLSearchParams(asked.query)}`, {
    method: method.toUpperCase(),
    headers: { "content-type": "application/json" },
    body: asked.bytes ?? JSON.stringify(asked.body),
  });
  await response.body?.cancel();
  return response.status;
}

test("each lets in exactly those, and whoever it refuses changes nothing", { timeout: 300_000 }, async () => {
  const site = await ownedSite();
  const { context, owner } = site;
  const guest = async (name: string) => {
    const browser = await site.join(await site.invite("viewer"), name);
    return { browser, id: (await browser.ok("GET", "/api/account")).person.id as string };
  };
  const [editor, viewer, stranger, other] = [
    await guest("editor"),
    await guest("viewer"),
    await guest("stranger"),
    await guest("other"),
  ];
  const bearing = async (trip?: string) =>
    site.visitor({
      authorization: `Bearer ${(await createToken(context, LOCAL_OWNER, { name: "Agent", trip })).token}`,
    });
  const browsers: Record<Caller, Visitor> = {
    ...{
      nobody: site.visitor(),
      subscriber: site.visitor(),
      agent: await bearing(),
      otherAgent: await bearing("kyoto"),
    },
    ...{ stranger: stranger.browser, viewer: viewer.browser, editor: editor.browser, owner },
  };

  // Signing out comes last, for the others' sake.
  for (const route of ROUTES.toSorted((a, b) => Number(a.name === "signOut") - Number(b.name === "signOut"))) {
    const [audience, ask = {}, admitted = route.status ?? 200] = CASES[route.name] ?? ["owners"];
    const setScene = async (caller: Caller) => {
      const dates = { startDate: "2027-04-06", endDate: "2027-04-06" };
      const { id, slug } = await createTrip(context, LOCAL_OWNER, {
        title: `${route.name} ${caller}`,
        zone: "Asia/Tokyo",
        ...dates,
      });
      await context.store.people.setRole(id, editor.id, "editor");
      for (const one of [viewer, other]) await context.store.people.setRole(id, one.id, "viewer");
      const key = (await renewFeed(context, LOCAL_OWNER, slug)).path?.split("key=")[1] ?? "";
      return { slug, key, asked: typeof ask === "function" ? await ask({ site, slug, other: other.id }) : ask };
    };
    let scene: Awaited<ReturnType<typeof setScene>> | undefined;
    for (const [i, caller] of CALLERS.entries()) {
      scene ??= await setScene(caller);
      const { slug, key, asked } = scene;
      const before = await context.store.findTrip({ slug });
      const query = { ...asked.query, ...(caller === "subscriber" && { key }) };
      const status = await statusOf(browsers[caller], route, slug, { ...asked, query });
      const refusal = AUDIENCES[audience][i];
      expect.soft(status, `${route.name} for ${caller}`).toBe(refusal || admitted);
      if (refusal) expect.soft(await context.store.findTrip({ slug }), `${route.name} for ${caller}`).toEqual(before);
      else if (route.method !== "get" && audience !== "anyone") scene = undefined;
    }
  }
});
