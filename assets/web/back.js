// Makes the browser's Back button act as Escape, by keeping one spare entry in its history.

/** miniquad's code for the key. */
const ESCAPE = 256;

let isAtMenu = true;

export function enterMenu() {
  isAtMenu = true;
}

export function leaveMenu() {
  isAtMenu = false;
  if (!history.state) history.pushState("spare", "");
}

addEventListener("popstate", () => {
  // A link to a puzzle arrives this way too.
  if (location.hash) return;
  if (isAtMenu) return history.back();
  leaveMenu();
  wasm_exports.key_down(ESCAPE, 0, false);
  wasm_exports.key_up(ESCAPE, 0);
});
