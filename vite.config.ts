// The web app. scripts/build.js says where it goes, and builds the command line and the library too.
import { fileURLToPath } from "node:url";
import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";

export default defineConfig({
  root: fileURLToPath(new URL("src/web", import.meta.url)),
  plugins: [react()],
  build: {
    // The content security policy allows no font or script from a `data:` address.
    assetsInlineLimit: 0,
    // MapLibre is one module, and is fetched only for the map.
    chunkSizeWarningLimit: 1200,
    modulePreload: { polyfill: false },
    license: { fileName: "licenses.md" },
  },
});
