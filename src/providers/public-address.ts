// Guards against server-side request forgery through URLs that users supply.
import ipaddr from "ipaddr.js";

const LOCAL_NAME = /^[^.]*$|\.(localhost|local|internal|lan|home\.arpa)$/;
const GLOBAL_IPV6 = ipaddr.parseCIDR("2000::/3");

/** False for private, loopback, link-local, tunnelled and reserved IP addresses. */
export function isPublicAddress(address: string): boolean {
  if (!ipaddr.isValid(address)) return false;
  const parsed = ipaddr.process(address);
  return parsed.range() === "unicast" && (parsed.kind() === "ipv4" || parsed.match(GLOBAL_IPV6));
}

/** Checks only the URL. The caller must also check the IP address that the host name resolves to. */
export function isAllowedEndpoint(endpoint: string, allowPrivate: boolean): boolean {
  if (!URL.canParse(endpoint)) return false;
  const { protocol, hostname, username, password } = new URL(endpoint);
  if (username || password) return false;
  if (allowPrivate) return protocol === "https:" || protocol === "http:";
  const host = hostname.replace(/^\[|\]$|\.+$/g, "");
  return protocol === "https:" && (ipaddr.isValid(host) ? isPublicAddress(host) : !LOCAL_NAME.test(host));
}
