import { getMimeType } from "hono/utils/mime";
import { acceptedValues } from "./headers.ts";

/** Reads a file of the built web app, if it exists. */
export type WebFiles = (path: string) => Promise<Uint8Array<ArrayBuffer> | undefined>;

/** The paths that serve `index.html`. */
const PAGES = new Set(["/", "/planner/", "/join/", "/connect/"]);
/** No segment starts with a dot, so no path leaves the app's folder. */
const FILE = /^(\/[\w-][\w.-]{0,200}){1,5}$/;
const ENCODINGS = [
  ["br", ".br"],
  ["gzip", ".gz"],
  ["identity", ""],
] as const;

/** Serves the web app. Files under `/assets/` have hashed names and are precompressed. */
export async function webResponse(files: WebFiles, request: Request): Promise<Response | undefined> {
  const { pathname, search } = new URL(request.url);
  if (PAGES.has(`${pathname}/`))
    return new Response(null, { status: 308, headers: { location: `${pathname}/${search}` } });
  const path = PAGES.has(pathname) ? "/index.html" : pathname;
  if (!FILE.test(path)) return undefined;
  const isHashed = path.startsWith("/assets/");
  const wanted = isHashed ? acceptedValues(request, "accept-encoding") : [];
  for (const [encoding, ending] of ENCODINGS) {
    const bytes = !ending || wanted.includes(encoding) ? await files(path + ending) : undefined;
    if (!bytes) continue;
    const headers = {
      "content-type": getMimeType(path) ?? "text/plain; charset=utf-8",
      "cache-control": isHashed ? "public, max-age=31536000, immutable" : "no-cache",
      vary: "accept-encoding",
      // OAuth clients open this page in a pop-up, and need `window.opener` to survive it.
      ...(pathname === "/connect/" && { "cross-origin-opener-policy": "unsafe-none" }),
      ...(ending && { "content-encoding": encoding }),
    };
    return new Response(bytes, { headers });
  }
  return undefined;
}
