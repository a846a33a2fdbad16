// What the game asks of the browser. The other side is src/platform/web.rs.

import { forgetLink, setDepth } from "./back.js";
import { closeBox, openBox } from "./box.js";
import { drawGlyph } from "./glyphs.js";
import { fetchLanguage, languageFile } from "./languages.js";
import { playBeat, playEffect, setMusicGain } from "./sound.js";
import { reloadIfOutdated } from "./updates.js";
import { say } from "./words.js";

const KEY_PREFIX = "gridforge/";
/** The largest save. */
const MAX_FILE_BYTES = 4 << 20;

/** Between the frames in which only the scenery moves, in milliseconds. */
const DRIFT_PAUSE = 22;

const encoder = new TextEncoder();
const decoder = new TextDecoder();

/** @type {string[]} */
const arrivals = [];
let driftTimer = 0;

/** The language in the save, if the player has chosen one. */
export function savedLanguage() {
  try {
    return localStorage.getItem(`${KEY_PREFIX}save.json`)?.match(/"language":"([\w-]+)"/)?.[1];
  } catch {
    return undefined;
  }
}

/** @param {string} selector */
export function element(selector) {
  return /** @type {HTMLElement} */ (document.querySelector(selector));
}

/** Asks for a frame, which a still screen would not draw. */
export function wake() {
  if (element("#notice").hidden) importObject.env.sapp_schedule_update();
}

/**
 * @param {"file" | "tooLarge" | "unreadable" | "pasted" | "typed" | "fetched" | "copied" | "storageAtRisk"} kind
 * @param {string} text
 */
function deliver(kind, text = "") {
  arrivals.push(`${kind} ${text}`);
  wake();
}

/** @param {string | Blob} content A link, pasted text or a file. */
export function receive(content) {
  closeBox();
  if ((typeof content === "string" ? content.length : content.size) > MAX_FILE_BYTES) return deliver("tooLarge");
  if (typeof content === "string") return deliver("pasted", content);
  // Unlike Blob.text, it honours a byte order mark.
  const reader = new FileReader();
  reader.onload = () => deliver("file", String(reader.result));
  reader.onerror = () => deliver("unreadable");
  reader.readAsText(content);
}

/** Safari clears a site's storage after a week without a visit, unless the game is on the home screen. */
function keepStorage() {
  const isFramed = self !== top;
  if (!navigator.vendor.startsWith("Apple") || (matchMedia("(display-mode: standalone)").matches && !isFramed)) return;
  navigator.storage?.persist?.().catch(() => {});
  if (localStorage.getItem(`${KEY_PREFIX}warned`)) return;
  localStorage.setItem(`${KEY_PREFIX}warned`, "yes");
  deliver("storageAtRisk");
}

/** @type {Record<string, (first: string, second: string) => unknown>} */
const requests = {
  read: (name) => localStorage.getItem(KEY_PREFIX + name),
  write: (name, text) => localStorage.setItem(KEY_PREFIX + name, text),
  rename(from, to) {
    localStorage.setItem(KEY_PREFIX + to, localStorage.getItem(KEY_PREFIX + from) ?? "");
    localStorage.removeItem(KEY_PREFIX + from);
  },
  remove(name) {
    if (localStorage.getItem(KEY_PREFIX + name) === null) throw new Error(`no ${name}`);
    localStorage.removeItem(KEY_PREFIX + name);
  },
  // A frame's address, as on itch.io, is that of one upload.
  address: () => self === top && location.origin + location.pathname,
  fullscreen: () => document.fullscreenEnabled && "possible",
  // A desktop browser has the function too, with nothing behind it.
  canVibrate: () => "vibrate" in navigator && matchMedia("(pointer: coarse)").matches && "yes",
  vibrate: () => navigator.userActivation?.hasBeenActive && navigator.vibrate(12),
  wakeSoon() {
    clearTimeout(driftTimer);
    driftTimer = setTimeout(wake, DRIFT_PAUSE);
  },
  playEffectsSoon: () => setTimeout(wasm_exports.play_effects),
  locale: () => navigator.language,
  languageFile,
  fetchLanguage: (tag) => fetchLanguage(tag).then(() => deliver("fetched", tag)),
  takeArrival: () => arrivals.shift(),
  drawGlyph,
  keepStorage,
  askText: (title, text) => openBox(title, text, 1, (typed) => deliver("typed", typed)),
  // The clipboard can be refused, as it is in a frame on another site. A text field never is.
  async copy(text) {
    try {
      await navigator.clipboard.writeText(text);
      deliver("copied");
    } catch {
      openBox(say("copyThis"), text, 6);
    }
  },
  async paste() {
    try {
      receive(await navigator.clipboard.readText());
    } catch {
      openBox(say("pasteHere"), "", 4, (text) => text && receive(text));
    }
  },
  download(name, text) {
    // Some browsers add an extension of their own to a file whose type they know.
    const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  },
  pickFile() {
    // iOS may forget an input that is not in the page.
    const input = /** @type {HTMLInputElement} */ (element("#file"));
    input.value = "";
    input.onchange = () => input.files?.[0] && receive(input.files[0]);
    input.click();
  },
  enterFullscreen: () => document.documentElement.requestFullscreen().catch(() => {}),
  leaveFullscreen: () => document.exitFullscreen().catch(() => {}),
  setDepth(count) {
    setDepth(Number(count));
    reloadIfOutdated();
  },
  forgetLink,
  announce(language, text) {
    document.documentElement.lang = language;
    element("#speech").textContent = text;
  },
  ready() {
    element("#notice").hidden = true;
    performance.mark("first frame");
  },
};

/**
 * @param {number} start
 * @param {number} length
 */
function textAt(start, length) {
  return decoder.decode(new Uint8Array(wasm_memory.buffer, start, length));
}

/** @type {Uint8Array} */
let reply = new Uint8Array();

export const imports = {
  host_seconds: () => performance.now() / 1000,
  host_pixel_ratio: () => devicePixelRatio,
  host_today: () => Math.floor((Date.now() / 60_000 - new Date().getTimezoneOffset()) / 1440),
  host_is_fullscreen: () => Boolean(document.fullscreenElement),

  /** @param {number[]} spans The start and length of the request's name and of its two arguments. */
  host_call(...spans) {
    const [name, first, second] = [0, 2, 4].map((index) => textAt(spans[index], spans[index + 1]));
    try {
      const answer = requests[name](first, second);
      if (typeof answer === "string") reply = encoder.encode(answer);
      else if (answer instanceof Uint8Array) reply = answer;
      else return -1;
      return reply.length;
    } catch {
      // Storage that is full or blocked throws, and the game tells the player.
      return -2;
    }
  },

  /** @param {number} start */
  host_take_reply: (start) => new Uint8Array(wasm_memory.buffer).set(reply, start),

  /**
   * @param {number} start
   * @param {number} count
   * @param {number} rate
   */
  host_play: (start, count, rate) => playEffect(new Float32Array(wasm_memory.buffer, start, count), rate),

  /**
   * @param {number} start
   * @param {number} count
   * @param {number} rate
   * @param {number} seconds
   */
  host_play_beat: (start, count, rate, seconds) => playBeat(new Float32Array(wasm_memory.buffer, start, count), rate, seconds),
  host_set_music_gain: setMusicGain,
};
