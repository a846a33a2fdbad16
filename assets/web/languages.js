// Only English is inside the game. Any other language is fetched when it is needed.

import { checkForUpdate } from "./updates.js";

// build_web.sh fills this in.
const RELEASE = "@RELEASE@";

const FILES = ["strings.tsv", "names.tsv", "font.otf"];
const PATIENCE_MS = 15_000;

/** @type {Map<string, Uint8Array>} */
const fetched = new Map();

/**
 * The path names the release, so that a cached game never gets the words of a newer one.
 * @param {string} tag
 * @param {string} name
 */
function pathOf(tag, name) {
  return `languages/${tag}/${RELEASE}/${name}`;
}

/**
 * @param {string} tag
 * @param {string} name
 */
export function languageFile(tag, name) {
  return fetched.get(pathOf(tag, name));
}

/** @param {string} path */
async function download(path) {
  // AbortSignal.timeout would need Safari 16.
  const timeout = new AbortController();
  setTimeout(() => timeout.abort(), PATIENCE_MS);
  const response = await fetch(path, { signal: timeout.signal });
  // Some hosts, and sign-in pages, answer any path with HTML.
  if (!response.ok || response.headers.get("content-type")?.includes("html")) throw new Error(`no ${path}`);
  return new Uint8Array(await response.arrayBuffer());
}

/**
 * Gets all of a language's files, or none.
 * @param {string} tag
 */
export async function fetchLanguage(tag) {
  if (tag === "en") return;
  const paths = FILES.map((name) => pathOf(tag, name));
  try {
    const files = await Promise.all(paths.map(download));
    paths.forEach((path, index) => fetched.set(path, files[index]));
    // On a first visit the service worker starts later, and has not seen them pass.
    navigator.serviceWorker?.ready.then((registration) => registration.active?.postMessage(paths));
  } catch {
    // The game finds no files, and tells the player. The host may have replaced them with a new release's.
    checkForUpdate();
  }
}
