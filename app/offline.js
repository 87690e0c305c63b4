// The service worker. A version is stored whole or not at all, and takes over only when no page
// of the old one is open, or when a person asks. app/pack.js puts VERSION and FILES above this.
/* global VERSION, FILES */

/** @type {any} */
const worker = self;
const prefix = `scorebook ${worker.registration.scope} `;
// @ts-expect-error: see above.
const [current, files] = [prefix + VERSION, FILES];

async function store() {
  const requests = Object.entries(files).map(
    ([name, integrity]) => new Request(name, { integrity, cache: "no-cache" }),
  );
  await (await caches.open(current)).addAll(requests);
}

async function takeOver() {
  for (const name of await caches.keys()) {
    if (name.startsWith(prefix) && name !== current) await caches.delete(name);
  }
  await worker.clients.claim();
}

/** @type {Promise<unknown> | null} */
let refilling = null;

/**
 * Another site on the origin may have cleared the cache, so a miss fills it again.
 * @param {{request: Request, waitUntil: (work: Promise<unknown>) => void}} event
 */
async function answer(event) {
  const { request } = event;
  const name = request.url
    .split("#")[0]
    .split("?")[0]
    .replace(/\/index\.html$/, "/");
  const stored = await caches.match(name, { cacheName: current, ignoreVary: true });
  if (!stored && Object.keys(files).some((file) => new URL(file, worker.location).href === name))
    event.waitUntil(
      (refilling ??= store()
        .catch(() => {})
        .finally(() => (refilling = null))),
    );
  return stored ?? fetch(request);
}

worker.oninstall = (/** @type {any} */ event) => event.waitUntil(store());
worker.onactivate = (/** @type {any} */ event) => event.waitUntil(takeOver());
worker.onfetch = (/** @type {any} */ event) => event.respondWith(answer(event));
worker.onmessage = () => worker.skipWaiting();
