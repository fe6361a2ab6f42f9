// Access from phones on the home network, for a server that otherwise listens only on loopback.
import type { Actor } from "../../trip/engine/revision.ts";
import { message, Refusal } from "../../trip/message.ts";
import type { Context } from "../context.ts";
import { hasAccounts, isInstallationOwner, requireInstallationOwner } from "./access.ts";

export interface HomeNetworkStatus {
  available: boolean;
  on: boolean;
  mayChange: boolean;
}

/** Never true without an account, as after restoring a backup that has none. */
export async function isHomeNetworkOn(context: Context): Promise<boolean> {
  return (await context.store.homeNetwork.isOn()) && (await hasAccounts(context));
}

export async function homeNetworkStatus(context: Context, actor: Actor): Promise<HomeNetworkStatus> {
  const available = context.homeNetwork !== undefined;
  return { available, on: available && (await isHomeNetworkOn(context)), mayChange: isInstallationOwner(actor) };
}

/** If no address can be listened on, access stays off and the reason is thrown. */
export async function setHomeNetwork(context: Context, actor: Actor, on: boolean): Promise<void> {
  requireInstallationOwner(actor);
  const { homeNetwork, store } = context;
  if (!homeNetwork) throw new Refusal(message("error.home-network-unavailable"), [], "conflict");
  if (on && !(await hasAccounts(context))) throw new Refusal(message("error.home-network-account"), [], "conflict");
  await store.homeNetwork.set(on);
  const [failure] = await homeNetwork.refresh();
  if (!on || homeNetwork.origins().length > 0) return;
  await store.homeNetwork.set(false);
  throw failure ?? new Refusal(message("error.home-network-missing"));
}
