// The service worker. Each release has a cache of its own, and a page that loads across a change of
// release reloads before the game starts, so the game never runs on the files of two.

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

/** @param {string} path Gives `zh-Hans` for `languages/zh-Hans/1234/font.otf`, and nothing for the game's other files. */
function languageOf(path) {
  return path.match(/.*languages\/([^/]+)\//)?.[1];
}

/** This release's files for each language that worked offline before, so that it goes on working. */
async function languagesInUse() {
  const tags = new Set();
  for (const cacheName of await oldReleases()) {
    // A release with no languages.js had them all built in.
    if (!(await caches.match("languages.js", { cacheName }))) return LANGUAGE_FILES;
    const cache = await caches.open(cacheName);
    for (const request of await cache.keys()) tags.add(languageOf(request.url));
  }
  return LANGUAGE_FILES.filter((file) => tags.has(languageOf(file)));
}

async function install() {
  await keep([...FILES, ...(await languagesInUse())]);
  // An open page need not be closed first: it reloads itself when it can. See updates.js.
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
