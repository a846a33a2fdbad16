// Makes the browser's Back button act as Escape, with an entry in its history for each step back.
//
// Chromium's button skips all of a page's entries once it has added one without a fresh tap or key. So
// they are added ahead of need, and never in answer to Back.

/** miniquad's code for the key. */
const ESCAPE = 256;
/** Escape may only put a fragment down or close a text box, and leave the screen open. */
const SPARE_ENTRIES = 3;

/** How many screens and dialogs are open. */
let depth = 0;
/** How many of our entries lie behind this one. Each holds its own number. */
let position = currentPosition();
let mayAdd = false;

function currentPosition() {
  return typeof history.state === "number" ? history.state : Number(Boolean(history.state));
}

function addEntries() {
  while (mayAdd && depth > 0 && position < depth + SPARE_ENTRIES) history.pushState(++position, "");
}

/**
 * Goes to the game's first entry, and from the popstate there to the page before. A fresh tab has no
 * such page, and the browser would ignore a single jump that aimed at it.
 */
function leave() {
  if (position > 0) history.go(-position);
  else history.back();
}

/** @param {number} count */
export function setDepth(count) {
  depth = count;
  addEntries();
}

export function isAtHome() {
  return depth === 0;
}

/** Without a link's code, the address reloads to wherever the player has got to. */
export function forgetLink() {
  if (location.hash) history.replaceState(history.state, "", location.pathname + location.search);
}

/**
 * @param {() => boolean} closeBox Closes the page's own text box, and tells whether it was open.
 * @param {() => void} onLink Called when the player follows a link to the game in this same tab.
 */
export function followBack(closeBox, onLink) {
  history.replaceState(position, "");
  for (const type of ["pointerup", "keydown"]) {
    addEventListener(type, (event) => {
      // These count as no gesture, or are the keyboard's own Back.
      if (event instanceof KeyboardEvent && (event.key === "Escape" || event.altKey || event.metaKey)) return;
      mayAdd = true;
      addEntries();
    }, true);
  }
  addEventListener("popstate", () => {
    mayAdd = false;
    // A link to a puzzle arrives this way too, as a new entry that has no number yet.
    if (location.hash && history.state === null) {
      history.replaceState(++position, "");
      return onLink();
    }
    // Entries that were added while a link lay unopened have its code too.
    forgetLink();
    const before = position;
    position = currentPosition();
    if (position > before || closeBox()) return;
    if (depth === 0) return leave();
    wasm_exports.key_down(ESCAPE, 0, false);
    wasm_exports.key_up(ESCAPE, 0);
  });
}
