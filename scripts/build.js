// Builds the parts that are named on the command line, or all three: cli, web and library.
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync, constants, gzipSync } from "node:zlib";
import { build } from "vite";
import { dist, root, runTool, sourceStamp, stampFile } from "./project.js";

// A test runner that builds sets another, which would put React's development build in the app.
process.env.NODE_ENV = "production";

function bundle(entry, folder, { external, minify }) {
  return build({
    configFile: false,
    root,
    logLevel: "warn",
    publicDir: false,
    ssr: { noExternal: true, external },
    // Some packages' CommonJS entry is a UMD wrapper, whose own imports no bundler can follow.
    environments: { ssr: { resolve: { mainFields: ["module", "main"] } } },
    build: {
      ssr: entry,
      outDir: join(dist, folder),
      emptyOutDir: true,
      target: "node20",
      minify,
      license: { fileName: "licenses.md" },
      rolldownOptions: { output: { entryFileNames: "[name].js", chunkFileNames: "[name]-[hash].js" } },
    },
  });
}

function precompress(folder) {
  for (const name of readdirSync(folder).filter((name) => /\.(js|css|svg|json)$/.test(name))) {
    const bytes = readFileSync(join(folder, name));
    writeFileSync(join(folder, `${name}.gz`), gzipSync(bytes, { level: 9 }));
    const params = { [constants.BROTLI_PARAM_QUALITY]: 7 };
    writeFileSync(join(folder, `${name}.br`), brotliCompressSync(bytes, { params }));
  }
}

const PARTS = {
  cli: () => bundle("src/cli/main.ts", "cli", { external: ["libsql"], minify: true }),
  async web() {
    const outDir = join(dist, "web");
    await build({ configFile: join(root, "vite.config.ts"), logLevel: "warn", build: { outDir, emptyOutDir: true } });
    precompress(join(outDir, "assets"));
  },
  async library() {
    await bundle("src/index.ts", "library", { external: ["zod"], minify: false });
    const args = ["-p", "tsconfig.library.json", "--outDir", join(dist, "library", "types")];
    if (!runTool("typescript", "tsc", args)) throw new Error("The library's types could not be written.");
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
