// The service worker. Each release has a cache of its own, so a page never mixes files of two.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

// build_web.sh fills these in.
const RELEASE = "@RELEASE@";
const FILES = "@FILES@".split(" ");
const LANGUAGE_FILES = "@LANGUAGE_FILES@".split(" ");

const FAMILY = `gridforge ${worker.registration.scope} `;
const CACHE = FAMILY + RELEASE;

async function oldReleases() {
  return (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
}

/** @param {string[]} files */
async function keep(files) {
  const cache = await caches.open(CACHE);
  await cache.addAll(files.map((file) => new Request(file, { cache: "reload" })));
}

/** A language that worked offline goes on working. A release with no languages.js had them all built in. */
async function languagesInUse() {
  const files = [];
  for (const cacheName of await oldReleases()) {
    const hadAll = !(await caches.match("languages.js", { cacheName }));
    for (const file of LANGUAGE_FILES) {
      if (hadAll || (await caches.match(file, { cacheName }))) files.push(file);
    }
  }
  return [...new Set(files)];
}

async function install() {
  await keep([...FILES, ...(await languagesInUse())]);
  // A running page has all that it needs, so the next load may as well get the new files.
  await worker.skipWaiting();
}

async function dropOldReleases() {
  await Promise.all((await oldReleases()).map((name) => caches.delete(name)));
}

/** @param {string[]} files Those of a language that the page has fetched. */
async function keepLanguage(files) {
  const cached = await caches.match(files[0], { cacheName: CACHE });
  if (!cached) await keep(files.filter((file) => LANGUAGE_FILES.includes(file)));
}

/** @param {Request} request */
async function answer(request) {
  const isPage = new URL(request.url).pathname === new URL(worker.registration.scope).pathname;
  const cached = await caches.match(isPage ? "index.html" : request, { cacheName: CACHE, ignoreSearch: true });
  // Some hosts redirect index.html to /, and a navigation refuses a response that was redirected.
  if (cached?.redirected) return new Response(cached.body, cached);
  return cached ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOldReleases()));
worker.addEventListener("message", (event) => event.waitUntil(keepLanguage(event.data)));
worker.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
