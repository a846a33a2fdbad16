// Starts the game, and mends the ways in which miniquad's gl.js falls short of a good page.

import { followBack } from "./back.js";
import { closeBox, isBoxOpen } from "./box.js";
import { element, imports, receive, savedLanguage, wake } from "./host.js";
import { fetchLanguage } from "./languages.js";
import { setMusicGain, wakeSound } from "./sound.js";
import { checkForUpdate, followUpdates, installWorker } from "./updates.js";
import { nearestLanguage, say } from "./words.js";

/** @param {import("./words.js").Word} word */
function showNotice(word) {
  element("#notice p").textContent = say(word);
  element("#notice").hidden = false;
}

/** The link stays in the address until the game has opened it, since it may need a newer release. */
function openLink() {
  if (!location.hash) return;
  receive(location.href);
  checkForUpdate();
}

/** gl.js measures the canvas only when the window is resized, but zoom and a phone's safe area change it too. */
function measureCanvas() {
  dispatchEvent(new Event("resize"));
  // Resizing clears the canvas, so waiting for the next frame would show a black one.
  runFrame();
}

function followPixelRatio() {
  // Safari 15 knows only the second form.
  const query = matchMedia(`(resolution: ${devicePixelRatio}dppx), (-webkit-device-pixel-ratio: ${devicePixelRatio})`);
  query.addEventListener("change", () => {
    measureCanvas();
    followPixelRatio();
  }, { once: true });
}

/** @param {KeyboardEvent} event */
function passKey(event) {
  const isCommand = event.ctrlKey || event.metaKey;
  const letter = /^[\x20-\x7e]$/.test(event.key) ? event.key.toLowerCase() : event.code.replace("Key", "").toLowerCase();
  if (/^F\d+$/.test(event.key) || (event.altKey && event.key.startsWith("Arrow"))) {
    // gl.js would swallow the browser's own keys.
    event.stopImmediatePropagation();
  } else if (isCommand && /^[zy]$/.test(letter) || event.key === "?") {
    // It also never reports Cmd, and takes the question mark for a slash.
    event.stopImmediatePropagation();
    event.preventDefault();
    const isRedo = event.shiftKey || letter === "y";
    wasm_exports.key_press((event.key === "?" ? "?" : isRedo ? "y" : "u").charCodeAt(0));
    wake();
  } else if (isCommand) {
    event.stopImmediatePropagation();
  }
}

function runFrame() {
  if (element("#notice").hidden) wasm_exports.frame();
}

/** A still menu would go on showing yesterday's tick. */
function followCalendar() {
  let today = imports.host_today();
  setInterval(() => {
    if (today !== imports.host_today()) wake();
    today = imports.host_today();
  }, 30_000);
}

function listen() {
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  canvas.addEventListener("pointerdown", (event) => {
    canvas.focus();
    // Otherwise a release outside the window is lost.
    canvas.setPointerCapture(event.pointerId);
  });
  canvas.addEventListener("keydown", passKey, true);
  // A panic or a lost context would freeze the picture in silence. The save is whole either way.
  canvas.addEventListener("webglcontextlost", () => location.reload());
  addEventListener("error", (event) => event.error instanceof WebAssembly.RuntimeError && showNotice("crashed"));

  addEventListener("paste", (event) => {
    event.stopImmediatePropagation();
    if (!isBoxOpen()) receive(event.clipboardData?.getData("text") ?? "");
  }, true);
  addEventListener("drop", (event) => {
    event.stopImmediatePropagation();
    event.preventDefault();
    if (!isBoxOpen()) receive(event.dataTransfer?.files[0] ?? event.dataTransfer?.getData("text") ?? "");
  }, true);
  for (const type of ["pointerup", "keydown"]) addEventListener(type, wakeSound, true);
  for (const type of ["focus", "blur", "visibilitychange", "fullscreenchange"]) addEventListener(type, wake);
  // Safari allows a keyboard, the clipboard or a file picker only within the gesture itself.
  for (const type of ["touchend", "mouseup"]) addEventListener(type, (event) => event.target === canvas && runFrame());
  // A hidden page gets no frames, and this may be its last chance to save.
  addEventListener("visibilitychange", () => document.hidden && runFrame());
  addEventListener("visibilitychange", () => setMusicGain());
  followBack(closeBox, openLink);
  new ResizeObserver(measureCanvas).observe(canvas);
  followPixelRatio();
  followCalendar();
}

async function start() {
  const releaseCheck = followUpdates();
  document.documentElement.lang = nearestLanguage(savedLanguage() ?? navigator.language);
  showNotice("loading");
  // Having it from the start spares the player a first screen in English.
  const language = fetchLanguage(document.documentElement.lang);
  const download = fetch("gridforge.wasm");
  // Resizing it once it has a context would stall the start.
  canvas.width = canvas.clientWidth * devicePixelRatio;
  canvas.height = canvas.clientHeight * devicePixelRatio;
  // gl.js gets this same context when it asks for one.
  if (!canvas.getContext("webgl", { alpha: false, depth: false })) return showNotice("noWebGl");
  Object.assign(importObject.env, imports);
  try {
    // Not instantiateStreaming, which fails on a host that sends the wrong content type.
    const { instance } = await WebAssembly.instantiate(await (await download).arrayBuffer(), importObject);
    wasm_exports = /** @type {GameExports} */ (instance.exports);
    wasm_memory = wasm_exports.memory;
  } catch {
    return showNotice("notLoaded");
  }
  await language;
  // Once the game has left the home screen, a reload would have to wait for its return.
  await releaseCheck;
  listen();
  openLink();
  wasm_exports.run_in_browser();
  canvas.focus();
  // Filling the worker's cache would compete with the first frames.
  setTimeout(installWorker, 500);
}

await start();
