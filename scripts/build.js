// Builds the parts that are named on the command line, or all of them: cli, web, worker and library.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { brotliCompressSync, constants, gzipSync } from "node:zlib";
import { build, normalizePath } from "vite";
import { holidays } from "./holidays.js";
import { writeLicences } from "./licences.js";
import { placeTables } from "./place-tables.js";
import { dist, root, runTool, sourceStamp, stampFile } from "./project.js";
import { wasmModules } from "./wasm-modules.js";

// A test runner that builds sets another, which would put React's development build in the app.
process.env.NODE_ENV = "production";

const BARE = { configFile: false, root, logLevel: "warn", publicDir: false };

async function bundle(entry, folder, { external, minify, conditions, plugins, codeSplitting }) {
  await build({
    ...BARE,
    plugins: [placeTables(), holidays(), wasmModules(), plugins],
    ssr: { noExternal: true, external, resolve: { conditions } },
    // Some packages' CommonJS entry is a UMD wrapper, whose own imports no bundler can follow.
    environments: { ssr: { resolve: { mainFields: ["module", "main"] } } },
    build: {
      ssr: entry,
      outDir: join(dist, folder),
      emptyOutDir: true,
      target: "node20",
      minify,
      license: { fileName: "licenses.json" },
      rolldownOptions: {
        // What one entry point loads on demand, another needs from the start.
        checks: { ineffectiveDynamicImport: false },
        output: { entryFileNames: "[name].js", chunkFileNames: "[name]-[hash].js", codeSplitting },
      },
    },
  });
  writeLicences(join(dist, folder));
}

/** Cloudflare's free plan takes a Worker of up to this many bytes, gzipped. */
const WORKER_LIMIT = 3 * 2 ** 20;

/** What does not fit in the Worker: modules, each with the message of the refusal that takes its place, and tables. */
const LEFT_OUT_OF_WORKER = {
  "src/formats/input/pdf.ts": "error.left-out.pdf",
  "src/formats/input/barcodes.ts": "error.left-out.barcodes",
  "src/pages/preview-image.ts": "error.left-out.preview",
};
const EMPTY_IN_WORKER = ["virtual:cities"];

/** A Vite plugin that gives the Worker the coarse atlas, which is a sixth of the size. */
const coarseAtlas = {
  name: "coarse-atlas",
  enforce: "pre",
  resolveId(id, importer) {
    return id.startsWith("world-atlas/countries-50m") ? this.resolve(id.replace("50m", "110m"), importer) : undefined;
  },
};

/** A Vite plugin that replaces every function that these modules export with one that refuses, and empties these tables. */
function leaveOut(modules, tables) {
  const idOf = (path) => normalizePath(join(root, path));
  const codes = new Map(Object.entries(modules).map(([path, code]) => [idOf(path), code]));
  return {
    name: "leave-out",
    enforce: "pre",
    load(id) {
      if (tables.includes(id.replace("\0", ""))) return "export default [];";
      if (!codes.has(id)) return undefined;
      const exported = [...readFileSync(id, "utf8").matchAll(/^export (?:async )?function (\w+)/gm)];
      return [
        `import { message, Refusal } from ${JSON.stringify(idOf("src/trip/message.ts"))};`,
        ...exported.map(([, name]) => `export function ${name}() { throw new Refusal(message("${codes.get(id)}")); }`),
      ].join("\n");
    },
  };
}

function precompress(folder) {
  for (const name of readdirSync(folder).filter((name) => /\.(js|css|svg|json)$/.test(name))) {
    const bytes = readFileSync(join(folder, name));
    writeFileSync(join(folder, `${name}.gz`), gzipSync(bytes, { level: 9 }));
    const params = { [constants.BROTLI_PARAM_QUALITY]: 7 };
    writeFileSync(join(folder, `${name}.br`), brotliCompressSync(bytes, { params }));
  }
}

/** A stylesheet brings these, so the bundler does not list them. */
const FONTS = ["@fontsource-variable/inter", "@fontsource-variable/newsreader"];

/** Of the fonts, only the Latin ones are kept ahead of need. */
const KEPT_OFFLINE = /(\.(js|css|svg|json|png|webmanifest)|-latin-.*\.woff2)$/;

/** The service worker is built last, because it lists the app's files. */
function serviceWorker(outDir) {
  const page = readFileSync(join(outDir, "index.html"), "utf8");
  const files = readdirSync(outDir, { recursive: true })
    .filter((name) => KEPT_OFFLINE.test(name))
    .map((name) => `/${name.replaceAll("\\", "/")}`)
    .sort();
  const hash = createHash("sha256").update(page);
  for (const file of files) hash.update(file).update(readFileSync(join(outDir, file)));
  const entry = /<script [^>]*src="([^"]+)"/.exec(page)[1];
  return build({
    ...BARE,
    define: { __BUILD__: JSON.stringify({ id: hash.digest("hex").slice(0, 16), files, entry }) },
    build: {
      outDir,
      emptyOutDir: false,
      rolldownOptions: {
        input: "src/web/data/offline/service-worker.ts",
        output: { format: "iife", entryFileNames: "sw.js" },
      },
    },
  });
}

/** The compiler declares every module that the library runs. Only those that its exports mention are kept. */
function pruneTypes(folder) {
  const kept = new Set([join(folder, "index.d.ts")]);
  for (const file of kept) {
    for (const [, path] of readFileSync(file, "utf8").matchAll(/(?:from |import\()"(\.[^"]+)\.ts"/g)) {
      kept.add(join(dirname(file), `${path}.d.ts`));
    }
  }
  const texts = [...kept].map((file) => [file, readFileSync(file)]);
  rmSync(folder, { recursive: true });
  for (const [file, text] of texts) {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, text);
  }
}

const PARTS = {
  cli: () => bundle("src/cli/main.ts", "cli", { external: ["libsql"], minify: true }),
  async web() {
    const outDir = join(dist, "web");
    await build({ configFile: join(root, "vite.config.ts"), logLevel: "warn", build: { outDir, emptyOutDir: true } });
    writeLicences(outDir, FONTS);
    await serviceWorker(outDir);
    precompress(join(outDir, "assets"));
  },
  async worker() {
    await bundle("src/worker/main.ts", "worker", {
      minify: true,
      codeSplitting: false,
      conditions: ["workerd", "worker", "module", "production"],
      plugins: [
        leaveOut(LEFT_OUT_OF_WORKER, EMPTY_IN_WORKER),
        coarseAtlas,
        // A Worker's modules have no address, and `createRequire` insists on one.
        { name: "address", renderChunk: (code) => code.replaceAll("import.meta.url", '"file:///main.js"') },
      ],
    });
    const size = gzipSync(readFileSync(join(dist, "worker", "main.js"))).length;
    if (size > WORKER_LIMIT) throw new Error(`The Worker is ${size} bytes gzipped. Add to LEFT_OUT_OF_WORKER.`);
  },
  async library() {
    await bundle("src/index.ts", "library", { external: ["zod"], minify: false });
    const types = join(dist, "library", "types");
    const args = ["-p", "tsconfig.library.json", "--outDir", types];
    if (!runTool("typescript", "tsc", args)) throw new Error("The library's types could not be written.");
    pruneTypes(types);
  },
};

/** A build outside the project still has to be read as ES modules, and to find the packages that are not bundled. */
function prepareFolder() {
  mkdirSync(dist, { recursive: true });
  rmSync(stampFile, { force: true });
  if (dist.startsWith(root)) return;
  const [manifest, modules] = [join(dist, "package.json"), join(dist, "node_modules")];
  if (!existsSync(manifest)) writeFileSync(manifest, '{ "type": "module" }\n');
  if (!existsSync(modules)) symlinkSync(join(root, "node_modules"), modules, "junction");
}

const named = process.argv.slice(2);
if (named.some((name) => !Object.hasOwn(PARTS, name))) {
  console.error(`The parts that can be built are: ${Object.keys(PARTS).join(", ")}.`);
  process.exit(2);
}
console.error("Building Wendbook…");
const stamp = sourceStamp();
prepareFolder();
for (const name of named.length > 0 ? named : Object.keys(PARTS)) await PARTS[name]();
if (named.length === 0) writeFileSync(stampFile, stamp);
