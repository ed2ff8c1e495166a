import react from "@vitejs/plugin-react";
import { defineConfig, type Plugin } from "vite";

const WORKER = "pad-worker";

/** Builds the pads' service worker at a fixed address, with the list of files that it keeps. */
const padWorker: Plugin = {
  name: WORKER,
  apply: "build",
  enforce: "post",
  buildStart() {
    this.emitFile({ type: "chunk", id: `src/${WORKER}.ts`, fileName: `${WORKER}.js` });
  },
  generateBundle(_, bundle) {
    const assets = Object.keys(bundle).filter((name) => name.startsWith("assets/"));
    const files = ["seal.svg", ...assets].map((name) => `/${name}`);
    const worker = bundle[`${WORKER}.js`];
    if (worker?.type !== "chunk") throw new Error("The pads' service worker was not built.");
    worker.code = `const FILES=${JSON.stringify(files)};${worker.code}`;
  },
};

export default defineConfig({
  plugins: [react(), padWorker],
  build: {
    outDir: "../src/kaido/server/page",
    emptyOutDir: true,
    // Nothing is inlined, since the content security policy allows only the server's own files.
    assetsInlineLimit: 0,
    // Left apart, the small parts that pages share would be some forty requests.
    rolldownOptions: {
      output: { codeSplitting: { groups: [{ name: "common", test: /src.(api|ui)\b/ }] } },
    },
  },
  server: { proxy: { "/api": { target: "http://127.0.0.1:8018", ws: true } } },
});
