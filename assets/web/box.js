// A real text field, which brings up a phone's keyboard and any input method.

import { say } from "./words.js";

const dialog = /** @type {HTMLDialogElement} */ (document.querySelector("dialog"));
const field = /** @type {HTMLTextAreaElement} */ (dialog.querySelector("textarea"));
const [done, cancel] = Array.from(dialog.querySelectorAll("button"));

/** @type {((text: string) => void) | undefined} */
let answer;

/** The second half of a double tap or a double Enter must not reach the board behind. */
const DOUBLE_TAP_MS = 400;
let closedAt = -Infinity;

for (const type of ["touchstart", "mousedown", "keydown", "keypress"]) {
  addEventListener(type, (event) => {
    const isChoice = !(event instanceof KeyboardEvent) || event.key === "Enter" || event.key === " ";
    if (isChoice && performance.now() - closedAt < DOUBLE_TAP_MS) event.stopImmediatePropagation();
  }, true);
}

export function isBoxOpen() {
  return dialog.open;
}

/**
 * @param {string} title
 * @param {string} text
 * @param {number} rows
 * @param {(text: string) => void} [onDone] Not called if the player cancels.
 */
export function openBox(title, text, rows, onDone) {
  /** @type {HTMLElement} */ (dialog.querySelector("span")).textContent = title;
  done.textContent = say("done");
  cancel.textContent = say("cancel");
  Object.assign(field, { value: text, rows });
  answer = onDone;
  dialog.showModal();
  field.focus();
  field.select();
}

/** Keeps what has been typed. Returns whether the box was open. */
export function closeBox() {
  if (!dialog.open) return false;
  dialog.close();
  closedAt = performance.now();
  canvas.focus();
  answer?.(field.value);
  return true;
}

function dismiss() {
  answer = undefined;
  closeBox();
}

done.onclick = closeBox;
cancel.onclick = dismiss;
// Android's Back comes this way.
dialog.oncancel = closeBox;
dialog.addEventListener("keydown", (event) => {
  if (event.isComposing || !(event.key === "Escape" || (event.key === "Enter" && event.target === field))) return;
  event.preventDefault();
  if (event.key === "Escape") dismiss();
  else closeBox();
});
