/** The pads' service worker: it keeps the page's files, so that a pad opens with no connection. */

/** The address of every file that the build made. `vite.config.ts` writes it in. */
declare const FILES: string[];

// TypeScript cannot hold the types of a page and of a worker in one program.
interface WorkerEvent {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}
declare const self: {
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
  skipWaiting(): Promise<void>;
};

const CACHE = "kaido";
const PAGE = "/";
const PATIENCE_MS = 4000;

async function keepFiles() {
  const cache = await caches.open(CACHE);
  const wanted = [PAGE, ...FILES];
  await cache.addAll(wanted);
  for (const request of await cache.keys()) {
    if (!wanted.includes(new URL(request.url).pathname)) await cache.delete(request);
  }
  await self.skipWaiting();
}

/** The server's page if it answers, so that an upgrade shows at once; or else the one kept. */
async function page(): Promise<Response> {
  const signal = AbortSignal.timeout(PATIENCE_MS);
  const fresh = await fetch(PAGE, { signal }).catch(() => Response.error());
  return fresh.ok ? fresh : ((await caches.match(PAGE, { ignoreVary: true })) ?? fresh);
}

async function file(request: Request): Promise<Response> {
  return (await caches.match(request, { ignoreVary: true })) ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(keepFiles()));
self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.mode === "navigate") event.respondWith(page());
  else if (FILES.includes(new URL(request.url).pathname)) event.respondWith(file(request));
});

export {};
