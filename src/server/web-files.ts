import { getMimeType } from "hono/utils/mime";
import { accepted } from "./headers.ts";

/** Reads a file of the built web app, if it exists. */
export type WebFiles = (path: string) => Promise<Uint8Array<ArrayBuffer> | undefined>;

/** The addresses at which the app starts. */
const PAGES = new Set(["/", "/planner/", "/join/", "/connect/"]);
/** No segment starts with a dot, so no path leaves the app's folder. */
const FILE = /^(\/[\w-][\w.-]{0,200}){1,5}$/;
const ENCODINGS = [
  ["br", ".br"],
  ["gzip", ".gz"],
  ["identity", ""],
] as const;

/** A page or file of the web app. Those under `/assets/` have a hash in their names, and come ready compressed. */
export async function webResponse(files: WebFiles, request: Request): Promise<Response | undefined> {
  const { pathname, search } = new URL(request.url);
  if (PAGES.has(`${pathname}/`))
    return new Response(null, { status: 308, headers: { location: `${pathname}/${search}` } });
  const path = PAGES.has(pathname) ? "/index.html" : pathname;
  if (!FILE.test(path)) return undefined;
  const isHashed = path.startsWith("/assets/");
  const wanted = isHashed ? accepted(request, "accept-encoding") : [];
  for (const [encoding, ending] of ENCODINGS) {
    const bytes = !ending || wanted.includes(encoding) ? await files(path + ending) : undefined;
    if (!bytes) continue;
    const headers = {
      "content-type": getMimeType(path) ?? "text/plain; charset=utf-8",
      "cache-control": isHashed ? "public, max-age=31536000, immutable" : "no-cache",
      vary: "accept-encoding",
      // A chat client that opens this page in a window must still know that window when it comes back.
      ...(pathname === "/connect/" && { "cross-origin-opener-policy": "unsafe-none" }),
      ...(ending && { "content-encoding": encoding }),
    };
    return new Response(bytes, { headers });
  }
  return undefined;
}
