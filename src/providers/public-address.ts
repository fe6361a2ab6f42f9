// A user's address must not turn the server against the network that it stands in.
import ipaddr from "ipaddr.js";

const LOCAL_NAME = /^[^.]*$|\.(localhost|local|internal|lan|home\.arpa)$/;
const GLOBAL_IPV6 = ipaddr.parseCIDR("2000::/3");

/** Whether an IP address is an ordinary one of the internet: not private, loopback, link-local, tunnelled or reserved. */
export function isPublicAddress(address: string): boolean {
  if (!ipaddr.isValid(address)) return false;
  const parsed = ipaddr.process(address);
  return parsed.range() === "unicast" && (parsed.kind() === "ipv4" || parsed.match(GLOBAL_IPV6));
}

/** What can be told from the address alone. Whoever connects must also check what its name resolves to. */
export function isAllowedEndpoint(endpoint: string, allowPrivate: boolean): boolean {
  if (!URL.canParse(endpoint)) return false;
  const { protocol, hostname, username, password } = new URL(endpoint);
  if (username || password) return false;
  if (allowPrivate) return protocol === "https:" || protocol === "http:";
  const host = hostname.replace(/^\[|\]$|\.+$/g, "");
  return protocol === "https:" && (ipaddr.isValid(host) ? isPublicAddress(host) : !LOCAL_NAME.test(host));
}
