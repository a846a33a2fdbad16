// Declares tests that open the game in a browser, close it afterwards, and fail on any problem in its console.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { Tab, launch, serve } from "./browser.js";
import { Headed } from "./headed.js";
import { loadTour, replay } from "./support.js";

/** Starts one headless Chromium and one site for all of a file's tests, and returns functions that declare them. */
export async function shareChromium() {
  const browser = await launch();
  const site = await serve();
  after(() => Promise.all([browser.close(), site.close()]));

  function inTab(name, options, body) {
    test(name, { timeout: 240_000 }, async (t) => {
      const tab = await Tab.open(browser, site, options);
      t.after(() => tab.context.close());
      await body(tab);
      assert.deepEqual(tab.problems, []);
    });
  }

  /** A higher pixel ratio is costly, because the software renderer draws every pixel on the processor. */
  function tourInTab(name, ratio = 1) {
    const tour = loadTour(name);
    // The tours use a mouse at the desktop's size, and a finger at every other size.
    const touch = tour.width !== 1280;
    inTab(`tour ${name}`, { width: tour.width, height: tour.height, save: tour.before, touch, ratio, day: tour.day }, (tab) => replay(tour, tab));
  }

  return { browser, site, inTab, tourInTab };
}

/** Declares a test that runs in a browser with a real window. */
export function inBrowser(kind, name, save, body) {
  test(`${kind}: ${name}`, { timeout: 240_000 }, async (t) => {
    const browser = new Headed();
    t.after(() => browser.close());
    await browser.open(kind, save);
    await body(browser);
    assert.deepEqual(browser.site.report.problems, []);
  });
}
