import { homeNetworkReply, homeNetworkRequest } from "../../api/accounts.ts";
import { homeNetworkStatus, setHomeNetwork } from "../../service/accounts/home-network.ts";
import { type Route, route } from "../route.ts";

export const HOME_NETWORK_ROUTES: Route[] = [
  route({
    method: "get",
    path: "/api/home-network",
    name: "readHomeNetwork",
    summary: "Whether devices on the home network can reach this server",
    reply: homeNetworkReply,
    handle: ({ context, actor }) => homeNetworkStatus(context, actor),
  }),
  route({
    method: "put",
    path: "/api/home-network",
    name: "setHomeNetwork",
    summary: "Switch access from the home network on or off. Only the installation's owner can.",
    body: homeNetworkRequest,
    status: 204,
    conflict: "`home-network-unavailable`, or `home-network-account` before the first account exists",
    handle: ({ context, actor, body }) => setHomeNetwork(context, actor, body.on),
  }),
];
