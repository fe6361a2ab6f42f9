// The web app. scripts/build.js says where it goes, and builds the command line and the library too.
import { fileURLToPath } from "node:url";
import react from "@vitejs/plugin-react";
import { defineConfig, normalizePath, type Plugin } from "vite";
import { holidays } from "./scripts/holidays.js";
import { placeTables } from "./scripts/place-tables.js";

/** The page fetches the holidays after its first screen. A web worker bundles them, as the server does. */
const lazyHolidays: Plugin = {
  name: "lazy-holidays",
  enforce: "pre",
  resolveId: {
    filter: { id: /^\.\/holiday-data\.ts$/ },
    handler: () => normalizePath(fileURLToPath(new URL("src/web/data/holiday-data.ts", import.meta.url))),
  },
};

export default defineConfig({
  root: fileURLToPath(new URL("src/web", import.meta.url)),
  plugins: [react(), placeTables(), holidays(), lazyHolidays],
  worker: { plugins: () => [holidays()] },
  resolve: {
    alias: {
      "../createLucideIcon.mjs": fileURLToPath(new URL("src/web/ui/light-icon.tsx", import.meta.url)),
    },
  },
  build: {
    // The content security policy allows no font or script from a `data:` address.
    assetsInlineLimit: 0,
    // MapLibre is one module, and is fetched only for the map.
    chunkSizeWarningLimit: 1200,
    modulePreload: { polyfill: false },
    license: { fileName: "licenses.json" },
    rolldownOptions: {
      output: {
        // What the first screen needs stays together, each with all that it imports. Left alone it is cut into a
        // hundred files by which features share it, and those compress badly.
        codeSplitting: {
          groups: [
            // The entry awaits the app, so the app must not import from the entry's own file.
            { name: "early", tags: ["$initial"], test: (id) => /(?<!main)\.(tsx?|js)$/.test(id), priority: 1 },
            { name: "app", test: /src[\\/]web[\\/]app[\\/]app\.tsx$/ },
            { name: "first-en", test: /[\\/]en[\\/]first-screen\.ts$/ },
            { name: "first-zh", test: /[\\/]zh-Hant[\\/]first-screen\.ts$/ },
          ],
        },
      },
    },
  },
});
