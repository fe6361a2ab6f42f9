// D1 and the Worker under Miniflare, which runs Cloudflare's own runtime on this computer.
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { createInterface } from "node:readline";
import { parse } from "jsonc-parser";
import type { Miniflare } from "miniflare";
import { afterAll } from "vitest";
import { dist, root } from "../scripts/project.js";
import type { D1 } from "../src/store/d1.ts";

const started: Miniflare[] = [];
afterAll(() => Promise.all(started.map((one) => one.dispose())));

async function start(options: object): Promise<Miniflare> {
  const { Miniflare } = await import("miniflare");
  const miniflare = new Miniflare({ cf: false, telemetry: { enabled: false }, host: "127.0.0.1", ...options });
  started.push(miniflare);
  return miniflare;
}

/** Hands a batch to a binding in one call. Miniflare's own proxy takes two more for each statement. */
const BRIDGE = `export default {
  async fetch(request, env) {
    const db = env[new URL(request.url).pathname.slice(1)];
    const bound = (value) => (value?.base64 === undefined ? value : Uint8Array.fromBase64(value.base64));
    const statements = (await request.json()).map(({ sql, values }) => db.prepare(sql).bind(...values.map(bound)));
    return db.batch(statements).then((results) => Response.json(results), (error) => Response.json(error.message));
  },
};`;
const unused = Array.from({ length: 60 }, (_, i) => `DB${i}`);
let bridge: Promise<URL> | undefined;

export async function emptyD1(): Promise<D1> {
  bridge ??= start({ modules: true, script: BRIDGE, d1Databases: [...unused] }).then(({ ready }) => ready);
  const url = new URL(unused.pop() ?? "none-left", await bridge);
  const sent = (value: unknown) =>
    value instanceof Uint8Array ? { base64: Buffer.from(value).toString("base64") } : value;
  return {
    prepare: (sql) => ({ bind: (...values) => ({ sql, values: values.map(sent) }) }),
    async batch(statements) {
      // The runtime closes an idle connection, which a busy test would not notice before using it again.
      const headers = { "accept-encoding": "identity", connection: "close" };
      const init = { method: "POST", body: JSON.stringify(statements), headers };
      const results = await (await fetch(url, init)).json();
      if (typeof results === "string") throw new Error(results);
      return results;
    },
  };
}

/** The built Worker, set up from `wrangler.jsonc`. */
export async function startWorker(bindings: Record<string, string>) {
  const { main, assets, d1_databases, ...config } = parse(readFileSync(join(root, "wrangler.jsonc"), "utf8"));
  const built = (path: string) => join(dist, path.replace(/^dist\//, ""));
  const log: string[] = [];
  const worker = {
    modulesRoot: dirname(built(main)),
    modules: [{ type: "ESModule", path: built(main) }],
    compatibilityDate: config.compatibility_date,
    compatibilityFlags: config.compatibility_flags,
    d1Databases: d1_databases.map(({ binding }) => binding),
    bindings,
  };
  const files = {
    directory: built(assets.directory),
    binding: assets.binding,
    routerConfig: { has_user_worker: true, invoke_user_worker_ahead_of_assets: assets.run_worker_first },
    assetConfig: { html_handling: assets.html_handling },
  };
  const miniflare = await start({
    // Miniflare passes no cron trigger to a Worker that has assets, so a second one takes those.
    workers: [
      { ...worker, name: "web", assets: files },
      { ...worker, name: "cron" },
    ],
    handleRuntimeStdio(...streams: NodeJS.ReadableStream[]) {
      for (const stream of streams) createInterface(stream).on("line", (line) => log.push(line));
    },
  });
  const { origin } = await miniflare.ready.catch((cause) => Promise.reject(new Error(log.join("\n"), { cause })));
  const cron = async () => (await miniflare.getWorker("cron")).scheduled({ cron: config.triggers.crons[0] });
  return { url: origin, log, cron };
}
