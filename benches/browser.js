// Measures the download, the start, frame times, waits and memory in Chromium, and the load of an idle desktop window.
// Run it through benches/run.sh, which builds what it needs. After that, `node benches/browser.js NAME...` repeats the
// named measures alone.
//
// Chromium's processor is slowed to that of a modest phone. `SLOWDOWN=1` measures at full speed.

import { readFileSync, readdirSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { Tab, launch, serve } from "../tests/e2e/browser.js";
import { Window } from "../tests/e2e/desktop.js";
import { loadTour, replay, root, sleep } from "../tests/e2e/support.js";

/**
 * Prints the median, the 99th percentile and the longest of `times`, which are in milliseconds.
 * @param {string} name
 * @param {number[]} times
 */
function report(name, times) {
  times.sort((a, b) => a - b);
  const [median, p99, longest] = [0.5, 0.99, 1].map((share) => times[Math.ceil(share * times.length) - 1].toFixed(1));
  console.log(`${name}: median ${median} ms, 99% ${p99} ms, longest ${longest} ms, of ${times.length}`);
}

const SLOWDOWN = Number(process.env.SLOWDOWN ?? 2.5);
const browser = await launch();
const site = await serve();
const emptySite = await serve(`${root}target/empty-page`);
/** A day on which a month of forges is open, counted from 1 January 1970. */
const DAY = Date.UTC(2027, 1, 1) / 86_400_000;
const WIDE = { width: 1280, height: 720, ratio: 1, touch: false };

/** Runs in the page, and notes the time of the first draw call. */
function watchFirstDraw() {
  const { clear } = WebGLRenderingContext.prototype;
  WebGLRenderingContext.prototype.clear = function (mask) {
    if (!window.firstFrame) queueMicrotask(() => (window.firstFrame ??= performance.now()));
    clear.call(this, mask);
  };
}

/**
 * Runs in the page, and skips the calls that draw or clear. Without a GPU, they and the compositing of the changed
 * canvas would take the processor from the game. The meshes are still uploaded.
 */
function skipDrawCalls() {
  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (kind, options) {
    const context = getContext.call(this, kind, { ...options, antialias: false });
    const skipped = { configurable: true, get: () => () => {}, set() {} };
    return Object.defineProperties(context, { drawElementsInstanced: skipped, clear: skipped });
  };
}

/**
 * Opens a scene, plays it, and reports the times of the frames that the game drew.
 * @param {string} name One of the scenes that benches/browser_scenes.rs writes.
 * @param {(tab: Tab, points: number[][]) => Promise<void>} play
 */
async function measure(name, play) {
  const { points, save } = JSON.parse(readFileSync(`${root}target/tours/bench-${name}.json`, "utf8"));
  const tab = await Tab.open(browser, site, { ...WIDE, save: JSON.stringify(save), day: DAY, script: skipDrawCalls });
  // Starting the sound device is the browser's work, and happens once.
  await tab.key("Shift");
  await tab.still();
  await tab.session.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  await browser.startTracing(tab.page, { categories: ["devtools.timeline"] });
  await play(tab, points);
  const drawnFrameIds = new Set(await tab.page.evaluate(() => window.watch.drawn));
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const isAnimationFrame = (event) => event.name === "FireAnimationFrame" && drawnFrameIds.has(event.args.data.id);
  // The page also runs a frame as soon as a button is released.
  const isReleaseFrame = (event) => event.name === "EventDispatch" && event.args.data.type === "mouseup";
  const frames = traceEvents.filter((event) => isAnimationFrame(event) || isReleaseFrame(event));
  // Time by the clock also counts the time in which the browser's software compositor holds the processor.
  report(`${name}, frames in processor time`, frames.map((frame) => frame.tdur / 1000));
  report(`${name}, frames by the clock`, frames.map((frame) => frame.dur / 1000));
  const timers = traceEvents.filter((event) => event.name === "TimerFire" && event.tdur);
  if (timers.length > 0) report(`${name}, sound and other timers between frames`, timers.map((timer) => timer.tdur / 1000));
  await tab.context.close();
}

/**
 * Performs `action`, and waits until the game has stopped drawing.
 * @param {Tab} tab
 * @param {() => Promise<void>} action
 */
async function settleAfter(tab, action) {
  await action();
  await tab.still();
}

/**
 * @param {Tab} tab
 * @param {() => Promise<void>} action
 * @param {string} pattern
 * @returns {Promise<number>} The time from the input until the save matches the pattern.
 */
async function timeUntilSaved(tab, action, pattern) {
  const wait = tab.page.evaluate(async (pattern) => {
    const { timeStamp } = await new Promise((resolve) => {
      for (const type of ["keydown", "mouseup"]) addEventListener(type, resolve, { once: true });
    });
    do await new Promise(window.watch.request);
    while (!localStorage["gridforge/save.json"].match(pattern));
    return performance.now() - timeStamp;
  }, pattern);
  // The page needs a moment to add its listeners.
  await sleep(50);
  await settleAfter(tab, action);
  return wait;
}

function measureDownload() {
  const files = readdirSync(`${root}dist`, { recursive: true }).filter((name) => name.includes("."));
  let bytes = 0;
  for (const name of files) bytes += gzipSync(readFileSync(`${root}dist/${name}`), { level: 9 }).length;
  console.log(`dist/, gzipped: ${Math.round(bytes / 1000)} KB`);
}

/** Times the first frame of the game and of an empty macroquad page. They take turns, so that both meet the same load. */
async function measureFirstFrame() {
  const pages = [
    { name: "empty", url: emptySite.url, times: [] },
    { name: "Gridforge", url: site.url, times: [] },
  ];
  for (let round = 0; round < 9; round++) {
    for (const { url, times } of pages) {
      const page = await browser.newPage();
      const session = await page.context().newCDPSession(page);
      await session.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
      await page.addInitScript(watchFirstDraw);
      await page.goto(url);
      const firstFrame = await page.waitForFunction(() => window.firstFrame, null, { polling: 100 });
      times.push(await firstFrame.jsonValue());
      await page.close();
    }
  }
  for (const { name, times } of pages) report(`first frame, ${name}`, times);
}

/**
 * How each scene is played.
 * @type {Record<string, (tab: Tab, points: number[][]) => Promise<void>>}
 */
const SCENES = {
  async cascade(tab, [from, to]) {
    for (let round = 0; round < 12; round++) {
      await settleAfter(tab, () => tab.tap(...from).then(() => tab.tap(...to)));
      await settleAfter(tab, () => tab.key("u"));
    }
  },
  async stock(tab, [from, to]) {
    for (let round = 0; round < 25; round++) {
      await settleAfter(tab, () => tab.hold(...from, ...to).then(() => tab.release()));
      await settleAfter(tab, () => tab.key("u").then(() => tab.key("PageDown")));
    }
  },
  async strike(tab, points) {
    for (let index = 0; index < points.length; index += 2) {
      await settleAfter(tab, () => tab.hold(...points[index], ...points[index + 1]).then(() => tab.release()));
    }
  },
  best: (tab, [card]) => settleAfter(tab, () => tab.tap(...card)),
  hint: (tab) => settleAfter(tab, () => tab.key("h")),
  async gomoku(tab, cells) {
    const waits = [];
    for (const cell of cells) {
      // The game starts with two moves made, and each tap adds the player's move and the reply.
      const moveCount = 4 + 2 * waits.length;
      waits.push(await timeUntilSaved(tab, () => tab.tap(...cell), `"moves":"([a-o]\\d+){${moveCount}}`));
    }
    report("wait for a move by level 8", waits);
  },
  async review(tab) {
    const start = performance.now();
    await settleAfter(tab, () => tab.key("v"));
    report("wait for a review of 40 moves", [performance.now() - start]);
  },
  async endless(tab) {
    const waits = [];
    for (let round = 0; round < 100; round++) {
      for (const key of ["m", "Shift+Tab"]) await settleAfter(tab, () => tab.key(key));
      waits.push(await timeUntilSaved(tab, () => tab.key("Enter"), '"id":"endless/expert"'));
    }
    report("wait for an Expert puzzle", waits);
  },
  /** Opens the links to a month of forges. A briefing announces its par as soon as it has one. */
  async forge(tab) {
    const waits = [];
    for (let number = 1; number <= 30; number++) {
      const start = performance.now();
      await tab.page.evaluate((number) => (location.hash = `forge=${number}`), number);
      await tab.page.waitForFunction(() => /The bot dealt \d/.test(document.querySelector("#speech").textContent));
      waits.push(performance.now() - start);
      await tab.still();
      await settleAfter(tab, () => tab.key("Escape"));
    }
    report("wait for a forge's par", waits);
  },
};

async function measureMemory() {
  const tour = loadTour("gems-1280x720-zh");
  const tab = await Tab.open(browser, site, { ...WIDE, save: tour.before, day: tour.day, script: skipDrawCalls });
  await replay(tour, tab);
  const keys = ["Enter", "Enter", "ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "Tab", "Escape", "h", "u", "r"];
  let random = 1;
  for (let input = 0; input < 3000; input++) {
    // This is the Park-Miller generator. Unlike Math.random, it gives the same inputs on every run.
    random = (random * 48271) % 2147483647;
    if (random % 2 === 1) await tab.tap(random % 1279, random % 719);
    else await tab.key(keys[random % keys.length]);
  }
  const mebibytes = await tab.page.evaluate(() => wasm_memory.buffer.byteLength / 2 ** 20);
  console.log(`wasm memory after a tour and 3,000 random inputs: ${mebibytes.toFixed(1)} MiB`);
}

async function measureIdleDesktop() {
  const seconds = 10;
  const desktop = await Window.open();
  const before = desktop.ticks();
  await sleep(1000 * seconds);
  // A tick is a hundredth of a second of processor time, so ticks per second are a percentage.
  console.log(`a still desktop window: ${(desktop.ticks() - before) / seconds}% of a core`);
  await desktop.close();
}

const isWanted = (name) => process.argv.length === 2 || process.argv.includes(name);
if (isWanted("download")) measureDownload();
if (isWanted("start")) await measureFirstFrame();
for (const name of Object.keys(SCENES).filter(isWanted)) await measure(name, SCENES[name]);
if (isWanted("memory")) await measureMemory();
await Promise.all([browser.close(), site.close(), emptySite.close()]);
if (isWanted("idle")) await measureIdleDesktop();
