// Needs build_first_release.sh and benches/build_last_release.sh, which take too long for CI.
// tests/before_release.sh runs all three.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Tab, launch, serve } from "./browser.js";
import { fixture, root, until } from "./support.js";

/**
 * Plays the release in `folder` until the browser has cached it, and then lets this release take its place.
 * Returns the tab, which runs this release offline, and the saves from before and after.
 */
async function upgrade(t, folder, saveName) {
  const [browser, site] = [await launch(), await serve(`${root}${folder}/dist`)];
  t.after(() => Promise.all([browser.close(), site.close()]));
  const tab = await Tab.open(browser, site, { save: JSON.stringify({ ...JSON.parse(fixture(saveName)), screen: "menu", behind: undefined }) });
  await tab.page.evaluate(() => navigator.serviceWorker.ready);
  const cacheNames = () => tab.page.evaluate(() => caches.keys());
  const [oldCache] = await cacheNames();
  const before = JSON.parse(await tab.save());

  site.folder = `${root}dist`;
  await tab.reload();
  await until(async () => !(await cacheNames().catch(() => [oldCache])).includes(oldCache), "the new release");

  site.close();
  await tab.reload();
  await tab.still();
  const after = JSON.parse(await tab.save());
  assert.equal(after.format, 5);
  assert.deepEqual({ ...after.chips.stars, ...before.chips.stars }, after.chips.stars);
  assert.deepEqual(after.workshop.stock.slice(0, before.workshop.stock.length), before.workshop.stock);
  assert.deepEqual([after.gems.scores, after.chips.own], [before.gems.scores, before.chips.own]);
  assert.deepEqual(tab.problems, []);
  return { tab, before, after };
}

test("a browser that has version 1.0 cached moves to this one with its save", { timeout: 120_000 }, async (t) => {
  const { tab, before } = await upgrade(t, "target/released", "save-v1-late.json");
  assert.equal(before.format, 1);
  assert.match(await tab.speech(), /All your progress is here|你的进度都还在/);
});

for (const saveName of ["save-v4-every-mode.json", "save-v4-run-fight.json"]) {
  test(`a browser that has version 1.1.0 cached moves to this one with ${saveName}`, { timeout: 120_000 }, async (t) => {
    const { before, after } = await upgrade(t, "target/last-release", saveName);
    assert.deepEqual([before.format, after.offers_first_fight], [4, false]);
    const kept = ({ today, tictactoe, expedition }) => [today.on_time, today.results, tictactoe.record, expedition.run?.depth];
    assert.deepEqual(kept(after), kept(before));
  });
}
