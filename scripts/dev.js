// The API and the web app from their sources on one port. Screens reload as they are saved, and so does the API.
import { join } from "node:path";
import { parseArgs } from "node:util";
import { getRequestListener } from "@hono/node-server";
import { createServer } from "vite";
import { root } from "./project.js";

const { port, data } = parseArgs({
  options: {
    port: { type: "string", default: "4781" },
    data: { type: "string", default: process.env.WENDBOOK_DATA || join(root, ".dev-data") },
  },
}).values;

const SOURCES = ["server/app.ts", "cli/data.ts", "providers/providers.ts"].map((path) => join(root, "src", path));

/** The server's own addresses. The web app's sources under `/api/` are not among them. */
const SERVED =
  /^\/(api\/[^?]*(?<!\.tsx?)|(journeys|recommendations|page-assets|handoff|schemas|healthz|mcp)[^?]*)(\?|$)/;

/** Vite gives the same modules back until one of their sources changes. */
function reloading(server) {
  let current;
  return async (request) => {
    const modules = await Promise.all(SOURCES.map((path) => server.ssrLoadModule(path)));
    const [{ createApp }, { openData }, { providersFrom }] = modules;
    if (current?.createApp !== createApp) {
      current?.closing.abort();
      const closing = new AbortController();
      const options = { closing: closing.signal, log: console.error };
      const providers = providersFrom(process.env);
      const app = openData(data).then((context) => createApp({ ...context, providers }, options));
      current = { createApp, closing, app };
    }
    return (await current.app).fetch(request);
  };
}

const api = {
  name: "wendbook-api",
  configureServer(server) {
    const errorHandler = (error) => console.error(error);
    const answer = getRequestListener(reloading(server), { overrideGlobalObjects: false, errorHandler });
    server.middlewares.use((request, response, next) =>
      SERVED.test(request.url) ? answer(request, response) : next(),
    );
  },
};

const server = await createServer({
  configFile: join(root, "vite.config.ts"),
  cacheDir: join(root, "node_modules", ".vite", `dev-${port}`),
  plugins: [api],
  server: { host: "127.0.0.1", port: Number(port), strictPort: true },
});
await server.listen();
console.log(`Wendbook is running from its sources at ${server.resolvedUrls.local[0]} with its data in ${data}`);
