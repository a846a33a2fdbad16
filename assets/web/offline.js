// The service worker. Each release has a cache of its own, so a page never mixes files of two.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

// build_web.sh fills these in.
const RELEASE = "@RELEASE@";
const FILES = "@FILES@".split(" ");

const FAMILY = `gridforge ${worker.registration.scope} `;
const CACHE = FAMILY + RELEASE;

async function install() {
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES.map((file) => new Request(file, { cache: "reload" })));
  // A running page has all its files already, so the next load may as well get the new ones.
  await worker.skipWaiting();
}

async function dropOldReleases() {
  const old = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
}

/** @param {Request} request */
async function answer(request) {
  const isPage = new URL(request.url).pathname === new URL(worker.registration.scope).pathname;
  const cached = await caches.match(isPage ? "index.html" : request, { cacheName: CACHE, ignoreSearch: true });
  return cached ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOldReleases()));
worker.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
