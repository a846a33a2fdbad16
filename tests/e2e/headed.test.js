import assert from "node:assert/strict";
import { inBrowser } from "./harness.js";
import { loadTour, replay, until } from "./support.js";

const tour = loadTour("short-1280x720-en");

for (const kind of ["firefox", "webkit"]) inBrowser(kind, "a short game", tour.before, (browser) => replay(tour, browser));

// history.back() would hide the fault that this is about.
inBrowser("chromium", "its own Back closes one screen at a time, and leaves only from the menu", tour.before, async (browser) => {
  await replay(tour, browser);
  const pressBack = () => browser.run("xdotool", "mousemove", 22, browser.origin[1] - 24, "click", 1);
  for (const screen of ["tictactoe-setup", "menu"]) {
    pressBack();
    await browser.still();
    assert.equal(JSON.parse(browser.save()).screen, screen);
    assert.match(browser.title(), /Gridforge/);
  }
  pressBack();
  await until(() => browser.title().includes("Elsewhere"), "the page before");
});
