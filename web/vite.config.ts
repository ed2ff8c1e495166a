import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";
import { VitePWA } from "vite-plugin-pwa";

/** Makes the page an app that a phone can install, and that opens with no server in reach. */
const app = VitePWA({
  // The name is that of release 0.1's worker, so that browsers which hold that one replace it.
  filename: "pad-worker.js",
  injectRegister: false,
  manifest: {
    name: "kaido",
    short_name: "kaido",
    description: "Play 18xx, Tokaido and Yokohama, with every rule kept.",
    theme_color: "#1b3355",
    background_color: "#f3ead6",
    icons: [
      { src: "icon-192.png", sizes: "192x192", type: "image/png" },
      { src: "icon-512.png", sizes: "512x512", type: "image/png" },
      { src: "icon-512.png", sizes: "512x512", type: "image/png", purpose: "maskable" },
    ],
  },
  workbox: {
    globPatterns: ["**/*.{html,js,css,svg,woff2}"],
    inlineWorkboxRuntime: true,
    skipWaiting: true,
    clientsClaim: true,
    // The server's page is tried before the kept one, so that an upgrade shows at once.
    navigateFallback: null,
    directoryIndex: null,
    runtimeCaching: [
      {
        urlPattern: ({ request, url }) =>
          request.mode === "navigate" && !/^\/(api\/|openapi\.json)/.test(url.pathname),
        handler: "NetworkOnly",
        options: {
          precacheFallback: { fallbackURL: "index.html" },
          plugins: [
            {
              requestWillFetch: async () =>
                new Request("/", { cache: "no-cache", signal: AbortSignal.timeout(4000) }),
              // A proxy answers for a server that is down.
              fetchDidSucceed: async ({ response }) =>
                response.status > 500 ? Promise.reject(new Error(response.statusText)) : response,
            },
          ],
        },
      },
    ],
  },
});

export default defineConfig({
  plugins: [react(), app],
  build: {
    // tests/support/safari.ts holds the page to the oldest of these.
    target: ["chrome111", "firefox114", "safari16.4"],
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
