// Tests that open the game in a browser, close it again, and fail on anything in its console.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { Tab, launch, serve } from "./browser.js";
import { Headed } from "./headed.js";
import { loadTour, replay } from "./support.js";

/** The tours were recorded on day 20,000. It runs in the page. */
function setTheDate() {
  const noon = new Date(2024, 9, 4, 12).getTime();
  Date.now = () => noon + performance.now();
}

/** One headless Chromium and one site for a file's tests. */
export async function shareChromium() {
  const [browser, site] = [await launch(), await serve()];
  after(() => Promise.all([browser.close(), site.close()]));

  function inTab(name, options, body) {
    test(name, { timeout: 240_000 }, async (t) => {
      const tab = await Tab.open(browser, site, options);
      t.after(() => tab.context.close());
      await body(tab);
      assert.deepEqual(tab.problems, []);
    });
  }

  function tourInTab(name) {
    const tour = loadTour(name);
    const touch = tour.width !== 1280;
    inTab(`tour ${name}`, { width: tour.width, height: tour.height, save: tour.before, touch, ratio: touch ? 2 : 1, script: setTheDate }, (tab) => replay(tour, tab));
  }

  return { browser, site, inTab, tourInTab };
}

export function inBrowser(kind, name, save, body) {
  test(`${kind}: ${name}`, { timeout: 240_000 }, async (t) => {
    const browser = new Headed();
    t.after(() => browser.close());
    await browser.open(kind, save);
    await body(browser);
    assert.deepEqual(browser.site.report.problems, []);
  });
}
