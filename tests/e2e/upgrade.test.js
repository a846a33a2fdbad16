// Needs build_first_release.sh, which takes too long for CI. tests/before_release.sh runs both.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Tab, launch, serve } from "./browser.js";
import { root, until } from "./support.js";

test("a browser that has the first release cached moves to this one with its save", { timeout: 120_000 }, async (t) => {
  const [browser, site] = [await launch(), await serve(`${root}target/released/dist`)];
  t.after(() => Promise.all([browser.close(), site.close()]));
  const save = { ...JSON.parse(readFileSync(`${root}tests/fixtures/save-v1-late.json`, "utf8")), screen: "menu" };
  const tab = await Tab.open(browser, site, { save: JSON.stringify(save) });
  await tab.page.evaluate(() => navigator.serviceWorker.ready);
  const cacheNames = () => tab.page.evaluate(() => caches.keys());
  const [oldCache] = await cacheNames();

  site.folder = `${root}dist`;
  await tab.reload();
  await tab.still();
  const before = JSON.parse(await tab.save());
  assert.equal(before.format, 1);
  await until(async () => !(await cacheNames()).includes(oldCache), "the new release");

  site.close();
  await tab.reload();
  await tab.still();
  assert.match(await tab.speech(), /All your progress is here|你的进度都还在/);
  const after = JSON.parse(await tab.save());
  assert.ok(after.format > 1);
  assert.deepEqual({ ...after.chips.stars, ...before.chips.stars }, after.chips.stars);
  assert.deepEqual(after.workshop.stock.slice(0, before.workshop.stock.length), before.workshop.stock);
  assert.deepEqual([after.gems.scores, after.chips.own], [before.gems.scores, before.chips.own]);
  assert.deepEqual(tab.problems, []);
});
