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

export function followUpdates() {
  serviceWorkers()?.addEventListener("controllerchange", () => {
    isOutdated = true;
    reloadIfOutdated();
  });
}

export function installWorker() {
  serviceWorkers()?.register("offline.js").catch(() => {});
}

/** The browser checks by itself only when the page loads, and a tab may stay open for weeks. */
export function checkForUpdate() {
  serviceWorkers()?.ready.then((registration) => registration.update()).catch(() => {});
}
