import { expect, test, vi } from "vitest";
import { pushEndpoint } from "../../../test/push-endpoint.ts";
import { createApp } from "../../server/app.ts";
import { remind } from "../../server/reminders.ts";
import { LOCAL_OWNER, requireTrip } from "../../service/accounts/access.ts";
import { createContext } from "../../service/context.ts";
import { editTrip } from "../../service/revisions/edits.ts";
import { addStop, contextWithTrip, requestFor, setStop } from "../../service/testing.ts";
import { deleteTrip } from "../../service/trips/trips.ts";
import type { Operation } from "../../trip/engine/operation.ts";
import { publicLookup } from "./public-fetch.ts";
import { webPush } from "./web-push.ts";

const CONTACT = "mailto:ops@example.org";

/** Lunch at 12:00 on 6 April in Kyoto, with a reminder half an hour before, and one subscribed browser. */
async function subscribed(allowPrivate = true) {
  const { store } = await contextWithTrip();
  let now = 0;
  const server = () => ({
    ...createContext(store, { now: () => now }),
    providers: { push: async () => webPush({ contact: CONTACT, allowPrivate }) },
  });
  const [context, known] = [server(), new Map()];
  const edit = (...operations: Operation[]) => editTrip(context, LOCAL_OWNER, "kyoto", requestFor(...operations));
  await edit(addStop("Lunch", { pin: 720 }), {
    op: "add",
    table: "reminders",
    record: { id: "r", stopId: "Lunch", minutesBefore: 30, urgent: true },
  });
  const post = (path: string, body: object, actor = LOCAL_OWNER) =>
    createApp(context, { log: vi.fn(), actor }).request(`/api/push/${path}`, {
      method: "POST",
      body: JSON.stringify(body),
      headers: { "content-type": "application/json" },
    });
  const phone = await pushEndpoint();
  const { status } = await post("subscribe", phone.subscription);
  /** A round by this server and, at the same time, by two that have just started. Gives all that has been said. */
  const roundAt = async (clock: string, date = "2027-04-06") => {
    now = Date.parse(`${date}T${clock}+09:00`);
    await Promise.all([remind(context, known), remind(server()), remind(server())]);
    return phone.taken.map(({ title, body }) => `${title}: ${body}`);
  };
  return { context, phone, status, edit, post, roundAt };
}

test("a reminder goes out once, encrypted and signed, whichever servers run and restart", async () => {
  const { context, phone, post, roundAt } = await subscribed();
  expect(await roundAt("11:29")).toEqual([]);
  expect(await roundAt("11:30")).toEqual(["Lunch: Starts at 12:00"]);
  await post("subscribe", phone.subscription);
  expect(await roundAt("11:45")).toHaveLength(1);
  const { key } = await (await createApp(context, { log: vi.fn() }).request("/api/push")).json();
  expect(phone.taken[0]).toMatchObject({
    url: "/planner/?trip=kyoto&view=today",
    headers: { ttl: "2400", urgency: "high", authorization: expect.stringContaining(`k=${key}`) },
  });
});

test("one whose server died while sending it goes out a minute later, once", async () => {
  const { context, roundAt } = await subscribed();
  const push = async () => ({
    ...webPush({ contact: CONTACT, allowPrivate: true }),
    send: () => Promise.reject("dies"),
  });
  const now = () => Date.parse("2027-04-06T11:30+09:00");
  await expect(remind({ ...context, now, providers: { push } })).rejects.toThrow();
  expect(await roundAt("11:30:59")).toEqual([]);
  expect(await roundAt("11:31")).toEqual(["Lunch: Starts at 12:00"]);
  expect(await roundAt("11:40")).toHaveLength(1);
});

test("it follows its stop, and is repeated only if the stop is put off past the time that it gave", async () => {
  const { edit, roundAt } = await subscribed();
  expect(await roundAt("11:00")).toEqual([]);
  await edit(setStop("Lunch", { pin: 780 }));
  expect(await roundAt("11:30")).toEqual([]);
  expect(await roundAt("12:30")).toEqual(["Lunch: Starts at 13:00"]);
  for (const pin of [770, 795]) {
    await edit(setStop("Lunch", { pin }));
    expect(await roundAt("12:46")).toHaveLength(1);
  }
  await edit({ op: "move", ids: ["Lunch"], dayId: "day-2", position: "end" });
  expect(await roundAt("12:50")).toHaveLength(1);
  expect(await roundAt("12:45", "2027-04-07")).toEqual(["Lunch: Starts at 13:00", "Lunch: Starts at 13:15"]);
});

test("each device gets its own, in its own language, and a stranger's gets none until they join the trip", async () => {
  const { context, post, roundAt } = await subscribed();
  const [tablet, stranger] = [await pushEndpoint(), await pushEndpoint()];
  await post("subscribe", { ...tablet.subscription, locale: "zh-Hant-TW-u-hc-h23" });
  await post("subscribe", stranger.subscription, { id: "stranger", kind: "person" });
  await post("unsubscribe", { endpoint: tablet.subscription.endpoint }, { id: "stranger", kind: "person" });
  expect(await roundAt("11:30")).toHaveLength(1);
  expect([tablet.taken.map(({ body }) => body), stranger.taken]).toEqual([["12:00 開始"], []]);
  const shared = { ...(await requireTrip(context, LOCAL_OWNER, "kyoto")), members: { stranger: "viewer" as const } };
  vi.spyOn(context.store.lists, "all").mockResolvedValue([{ ...shared, changedAt: "" }]);
  await roundAt("11:31");
  expect(stranger.taken).toHaveLength(1);
  expect((await post("subscribe", tablet.subscription, { ...LOCAL_OWNER, kind: "agent" })).status).toBe(403);
  expect((await post("subscribe", { ...tablet.subscription, locale: "no such" })).status).toBe(400);
});

test("a busy push service is tried again, and a subscription that has gone is forgotten", async () => {
  const { context, phone, edit, roundAt } = await subscribed();
  phone.status = 503;
  expect(await roundAt("11:30")).toEqual([]);
  phone.status = 201;
  expect(await roundAt("11:31")).toHaveLength(1);
  await edit(setStop("Lunch", { pin: 900 }));
  phone.status = 410;
  await roundAt("14:30");
  expect(await context.store.push.devices()).toEqual([]);
});

test("nothing is sent too late, for a trip in the bin, or after unsubscribing", async () => {
  const [late, binned, gone] = [await subscribed(), await subscribed(), await subscribed()];
  await deleteTrip(binned.context, LOCAL_OWNER, "kyoto");
  await gone.post("unsubscribe", { endpoint: gone.phone.subscription.endpoint });
  expect([await late.roundAt("12:10"), await binned.roundAt("11:30"), await gone.roundAt("11:30")]).toEqual([
    [],
    [],
    [],
  ]);
});

test("a redirect is not followed", async () => {
  const { phone, roundAt } = await subscribed();
  phone.status = 307;
  await roundAt("11:30");
  expect(phone.connections).toBe(1);
});

test("without the operator's leave, a private endpoint is neither taken nor connected to", async () => {
  const { context, phone, status, roundAt } = await subscribed(false);
  expect(status).toBe(422);
  await context.store.push.saveDevice({ ...phone.subscription, id: "old", owner: LOCAL_OWNER.id }, "2027-01-01");
  await roundAt("11:30");
  expect(phone.connections).toBe(0);
  const failure = await new Promise((resolve) => publicLookup("localhost", {}, resolve));
  expect(String(failure)).toContain("not a public address");
});
