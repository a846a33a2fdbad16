// The budgets that are measured in Chromium. Run it through benches/run.sh.

import { readFileSync, readdirSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { Tab, launch, serve } from "../tests/e2e/browser.js";
import { Window } from "../tests/e2e/desktop.js";
import { loadTour, replay, root, sleep } from "../tests/e2e/support.js";

/**
 * @param {string} name
 * @param {number[]} times
 */
function report(name, times) {
  times.sort((a, b) => a - b);
  const [median, most, longest] = [0.5, 0.99, 1].map((share) => times[Math.ceil(share * times.length) - 1].toFixed(1));
  console.log(`${name}: median ${median} ms, 99% ${most} ms, longest ${longest} ms, of ${times.length}`);
}

const [browser, site, empty] = [await launch(), await serve(), await serve(`${root}target/empty-page`)];
const WIDE = { width: 1280, height: 720, ratio: 1, touch: false };

/** Notes when the first draw call is made. It runs in the page. */
function watchFirstDraw() {
  const { clear } = WebGLRenderingContext.prototype;
  WebGLRenderingContext.prototype.clear = function (mask) {
    if (!window.firstFrame) queueMicrotask(() => (window.firstFrame ??= performance.now()));
    clear.call(this, mask);
  };
}

/** With no GPU, drawing takes both cores from the game, so nothing is drawn. It runs in the page. */
function leaveOutTheGpu() {
  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (kind, options) {
    const context = getContext.call(this, kind, { ...options, antialias: false });
    return Object.defineProperty(context, "drawElementsInstanced", { configurable: true, get: () => () => {}, set() {} });
  };
}

/**
 * @param {string} name One of the scenes that benches/frames.rs writes.
 * @param {(tab: Tab, points: number[][]) => Promise<void>} play
 */
async function measure(name, play) {
  const { points, save } = JSON.parse(readFileSync(`${root}target/tours/bench-${name}.json`, "utf8"));
  const tab = await Tab.open(browser, site, { ...WIDE, save: JSON.stringify(save), script: leaveOutTheGpu });
  // Starting the sound device is the browser's work, and happens once.
  await tab.key("Shift");
  await tab.still();
  await browser.startTracing(tab.page, { categories: ["devtools.timeline"] });
  await play(tab, points);
  const ours = new Set(await tab.page.evaluate(() => window.watch.drawn));
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const frames = traceEvents.filter((event) => event.name === "FireAnimationFrame" && ours.has(event.args.data.id));
  // The clock's time includes being pushed aside by the browser's software compositor.
  report(`${name}, frames in processor time`, frames.map((frame) => frame.tdur / 1000));
  report(`${name}, frames by the clock`, frames.map((frame) => frame.dur / 1000));
  await tab.context.close();
}

/**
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
async function waitFor(tab, action, pattern) {
  const wait = tab.page.evaluate(async (pattern) => {
    const { timeStamp } = await new Promise((resolve) => ["keydown", "mouseup"].forEach((type) => addEventListener(type, resolve, { once: true })));
    do await new Promise(window.watch.request);
    while (!localStorage["gridforge/save.json"].match(pattern));
    return performance.now() - timeStamp;
  }, pattern);
  await sleep(50);
  await settleAfter(tab, action);
  return wait;
}

const size = readdirSync(`${root}dist`, { recursive: true }).filter((name) => name.includes(".")).reduce((sum, name) => sum + gzipSync(readFileSync(`${root}dist/${name}`), { level: 9 }).length, 0);
console.log(`dist/, gzipped: ${Math.round(size / 1000)} KB`);

const starts = { empty: [], Gridforge: [] };
for (let round = 0; round < 9; round++) {
  for (const [name, host] of [["empty", empty], ["Gridforge", site]]) {
    const page = await browser.newPage();
    await page.addInitScript(watchFirstDraw);
    await page.goto(host.url);
    starts[name].push(await (await page.waitForFunction(() => window.firstFrame, null, { polling: 100 })).jsonValue());
    await page.close();
  }
}
Object.entries(starts).forEach(([name, times]) => report(`first frame, ${name}`, times));

await measure("cascade", async (tab, [from, to]) => {
  for (let round = 0; round < 12; round++) {
    await settleAfter(tab, () => tab.tap(...from).then(() => tab.tap(...to)));
    await settleAfter(tab, () => tab.key("u"));
  }
});
await measure("stock", async (tab, [from, to]) => {
  for (let round = 0; round < 25; round++) {
    await settleAfter(tab, () => tab.hold(...from, ...to).then(() => tab.release()));
    await settleAfter(tab, () => tab.key("u").then(() => tab.key("PageDown")));
  }
});
await measure("best", (tab, [card]) => settleAfter(tab, () => tab.tap(...card)));
await measure("hint", (tab) => settleAfter(tab, () => tab.key("h")));
await measure("gomoku", async (tab, cells) => {
  const waits = [];
  for (const cell of cells) waits.push(await waitFor(tab, () => tab.tap(...cell), `"moves":\\[(\\[\\d+,\\d+\\],?){${4 + 2 * waits.length}}`));
  report("wait for a move by level 8", waits);
});
await measure("review", async (tab) => {
  const start = performance.now();
  await tab.key("v");
  await tab.still();
  report("wait for a review of 40 moves", [performance.now() - start]);
});
await measure("endless", async (tab) => {
  const waits = [];
  for (let round = 0; round < 100; round++) {
    for (const key of ["m", "Shift+Tab"]) await settleAfter(tab, () => tab.key(key));
    waits.push(await waitFor(tab, () => tab.key("Enter"), '"id":"endless/expert"'));
  }
  report("wait for an Expert puzzle", waits);
});

const tour = loadTour("gems-1280x720-zh");
const tab = await Tab.open(browser, site, { ...WIDE, save: tour.before, script: leaveOutTheGpu });
await replay(tour, tab);
const keys = ["Enter", "Enter", "ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "Tab", "Escape", "h", "u", "r"];
for (let state = 1, input = 0; input < 3000; input++) {
  state = (state * 48271) % 2147483647;
  await (state % 2 ? tab.tap(state % 1279, state % 719) : tab.key(keys[state % keys.length]));
}
console.log(`wasm memory after a tour and 3,000 random inputs: ${(await tab.page.evaluate(() => wasm_memory.buffer.byteLength / 2 ** 20)).toFixed(1)} MiB`);
await Promise.all([browser.close(), site.close(), empty.close()]);

const desktop = await Window.open();
const before = desktop.ticks();
await sleep(10_000);
console.log(`a still desktop window: ${(desktop.ticks() - before) / 10}% of a core`);
await desktop.close();
