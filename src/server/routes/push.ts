import { pushKeyReply, subscribeRequest, unsubscribeRequest } from "../../api/push.ts";
import { type Route, route } from "../route.ts";

const service = (): Promise<typeof import("../../service/trips/reminders.ts")> =>
  import("../../service/trips/reminders.ts");

export const PUSH_ROUTES: Route[] = [
  route({
    method: "get",
    path: "/api/push",
    name: "readPushKey",
    summary: "The key that a browser subscribes to reminders with",
    reply: pushKeyReply,
    handle: async ({ context }) => ({ key: (await (await service()).pushKey(context)) ?? null }),
  }),
  route({
    method: "post",
    path: "/api/push/subscribe",
    name: "subscribeToPush",
    summary: "Send the reminders of all my trips to this browser",
    body: subscribeRequest,
    status: 204,
    handle: async ({ context, actor, body }) => (await service()).subscribe(context, actor, body),
  }),
  route({
    method: "post",
    path: "/api/push/unsubscribe",
    name: "unsubscribeFromPush",
    summary: "Stop sending them",
    body: unsubscribeRequest,
    status: 204,
    handle: async ({ context, actor, body }) => (await service()).unsubscribe(context, actor, body.endpoint),
  }),
];
