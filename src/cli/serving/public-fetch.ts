// Fetches user-supplied URLs with `node:https`. Its `lookup` hook checks the same IP address that the socket connects
// to, which prevents DNS rebinding.
import { lookup } from "node:dns";
import { once } from "node:events";
import type { IncomingMessage } from "node:http";
import { get } from "node:https";
import type { LookupFunction } from "node:net";
import { isAllowedEndpoint, isPublicAddress } from "../../providers/public-address.ts";

const TIMEOUT_MS = 5_000;
const MAX_BYTES = 64 * 1024;

/** Fails for a name with any address that is not public. */
export const publicLookup: LookupFunction = (hostname, options, done) => {
  lookup(hostname, { ...options, all: true }, (error, found) => {
    const first = found?.[0];
    if (error || !first || !found.every(({ address }) => isPublicAddress(address))) {
      done(error ?? new Error(`${hostname} is not a public address.`), "");
    } else if (options.all) done(null, found);
    else done(null, first.address, first.family);
  });
};

/** A small JSON document from the public internet. No redirect is followed. */
export async function fetchPublic(url: string): Promise<unknown> {
  if (!isAllowedEndpoint(url, false)) throw new Error(`${url} is not a public address.`);
  const headers = { accept: "application/json", "user-agent": "Wendbook" };
  const request = get(url, { headers, agent: false, lookup: publicLookup, signal: AbortSignal.timeout(TIMEOUT_MS) });
  try {
    const [response] = (await once(request, "response")) as [IncomingMessage];
    // From here on, a failure shows in reading the response.
    request.on("error", () => undefined);
    if (response.statusCode !== 200) throw new Error(`${url} answered ${response.statusCode}.`);
    let bytes = Buffer.alloc(0);
    for await (const chunk of response) {
      bytes = Buffer.concat([bytes, chunk]);
      if (bytes.length > MAX_BYTES) throw new Error(`${url} is too large.`);
    }
    return JSON.parse(new TextDecoder().decode(bytes));
  } finally {
    request.destroy();
  }
}
