// Moves the page to a new release. The service worker answers a visit from its cache and only then looks
// for a newer one, so the first visit after a release starts the old game.

import { isAtHome } from "./back.js";

let isOutdated = false;

/** Offline play is a bonus: a private window, a sandboxed frame or a plain-HTTP host goes without. */
function serviceWorkers() {
  try {
    return navigator.serviceWorker;
  } catch {
    return undefined;
  }
}

/** Play is never interrupted, except to open a link that this release could not read. */
export function reloadIfOutdated() {
  if (isOutdated && (isAtHome() || location.hash)) location.reload();
}

function noteNewRelease() {
  isOutdated = true;
  reloadIfOutdated();
}

/** Tells whether the worker now answers this address with the page of another release. */
async function isPageReplaced() {
  const response = await fetch(location.href);
  return response.ok && !(await response.text()).includes(String(document.documentElement.dataset.release));
}

export async function followUpdates() {
  const workers = serviceWorkers();
  workers?.addEventListener("controllerchange", noteNewRelease);
  // A new worker may have taken over while the page was loading, before anything listened for the event.
  // The page would then stay on the old release, or run with files from both.
  if (workers?.controller && (await isPageReplaced().catch(() => false))) noteNewRelease();
}

export function installWorker() {
  serviceWorkers()?.register("offline.js").catch(() => {});
}

/** The browser checks by itself only when the page loads, and a tab may stay open for weeks. */
export function checkForUpdate() {
  serviceWorkers()?.ready.then((registration) => registration.update()).catch(() => {});
}
