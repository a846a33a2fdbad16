// Frames a second while two prisms go off at 1280x720 under software OpenGL, beside the first release.
// Run it through benches/run.sh.

import { readFileSync } from "node:fs";
import { Tab, launch, serve } from "../tests/e2e/browser.js";
import { Window } from "../tests/e2e/desktop.js";
import { root, sleep } from "../tests/e2e/support.js";

const BUILDS = { released: `${root}target/released/`, current: root };
const ROUNDS = 5;
/** Both builds are still busy with the cascade for this long. */
const WATCHED_MS = 1200;

/** A save that both builds read: Zen, with prisms around the middle of its board. */
function twoPrisms() {
  const save = JSON.parse(readFileSync(`${root}tests/fixtures/save-v1.json`, "utf8"));
  const game = save.gems.games.find((game) => game.id === "zen");
  const table = game.tables[game.current];
  table.cells = table.cells.split("/").map((row, y) => (y === 4 ? `${row.slice(0, 4)}**${row.slice(6)}` : row)).join("/");
  return JSON.stringify({ ...save, screen: "gems/zen" });
}

/**
 * @param {Tab | Window} game
 * @param {() => Promise<number> | number} framesDrawn
 * @returns {Promise<number[]>} One rate for each round.
 */
async function rates(game, framesDrawn) {
  const found = [];
  // The first key only shows the focus.
  await game.key("ArrowUp");
  for (let round = 0; round < ROUNDS; round++) {
    for (const key of ["Enter", "ArrowRight"]) {
      await sleep(800);
      await game.key(key);
    }
    const [before, start] = [await framesDrawn(), performance.now()];
    await sleep(WATCHED_MS);
    found.push((1000 * ((await framesDrawn()) - before)) / (performance.now() - start));
    await sleep(3000);
    if (round === 0 && !(await game.save()).includes('"turn":7')) throw new Error("the prisms did not go off");
    for (const key of ["u", "ArrowLeft"]) await game.key(key);
  }
  return found;
}

/** @param {string} folder */
async function inChromium(folder) {
  const [browser, site] = [await launch(), await serve(`${folder}dist`)];
  const tab = await Tab.open(browser, site, { width: 1280, height: 720, ratio: 1, touch: false, save: twoPrisms() });
  const found = await rates(tab, () => tab.page.evaluate(() => window.watch.drawn.length));
  await Promise.all([browser.close(), site.close()]);
  return found;
}

/** @param {string} folder */
async function inWindow(folder) {
  const window = await Window.open({ save: twoPrisms(), program: `${folder}target/release/gridforge`, countsFrames: true });
  return rates(window, () => window.frames()).finally(() => window.close());
}

for (const [place, measure] of [["Chromium", inChromium], ["a window", inWindow]]) {
  const medians = {};
  for (const [name, folder] of Object.entries(BUILDS)) {
    medians[name] = (await measure(folder)).sort((a, b) => a - b)[ROUNDS >> 1];
  }
  const { released, current } = medians;
  console.log(`frames a second in ${place}: ${current.toFixed(1)} against the release's ${released.toFixed(1)}, or ${(current / released).toFixed(2)}`);
}
