import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync, renameSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { Window } from "./desktop.js";
import { Display } from "./display.js";
import { loadCalmTour, replay, root, sleep, until } from "./support.js";

function inWindow(name, options, body) {
  test(name, { timeout: 400_000 }, async (t) => {
    const window = await Window.open(options);
    t.after(() => window.close());
    await body(window);
  });
}

const tour = loadCalmTour("first-1280x720-en");
inWindow(`tour ${tour.name}`, { save: tour.before }, (window) => replay(tour, window));

inWindow("a window with drifting embers comes to rest", {}, async (window) => {
  await sleep(1000);
  const before = window.ticks();
  await sleep(1000);
  assert.ok(window.ticks() - before <= 2);
});

inWindow("a level file is played, and codes go through the real clipboard", { save: tour.before, args: [`${root}tests/fixtures/level-v1.json`] }, async (window) => {
  const lastLevel = () => JSON.parse(window.save()).chips.games.at(-1).level;
  const code = readFileSync(`${root}tests/fixtures/code-v1.txt`, "utf8").trim();
  assert.equal(lastLevel(), code);
  for (const key of ["m", "Tab", "Enter"]) {
    window.key(key);
    await window.still();
  }
  assert.equal(window.run("xclip", "-out", "-selection", "clipboard"), code);
  assert.match(window.run("xclip", "-out", "-selection", "clipboard", "-target", "TARGETS"), /UTF8_STRING/);

  const other = readFileSync(`${root}tests/fixtures/generated.txt`, "utf8").split("\n")[0];
  await window.paste(`"${other}"\n`);
  await until(() => lastLevel() === other, "the pasted puzzle");
});

const short = loadCalmTour("short-1280x720-en");
const [[, ...play], [, ...path]] = short.steps;
const history = (window) => JSON.parse(window.save()).chips.games[0].history;

async function pickUpAFragment(window) {
  window.tap(...play);
  await window.still();
  await window.hold(...path);
}

inWindow("a drag that leaves the window and returns keeps its fragment", { save: short.before, screen: "1600x900" }, async (window) => {
  await pickUpAFragment(window);
  for (const point of [[1500, 850], [1000, 700], path.slice(2)]) {
    window.move(...point);
    await sleep(200);
  }
  window.release();
  await window.still();
  assert.equal(history(window).current, 1);
});

// The numbers are X11's for the places of U, Y, Z and the left Ctrl.
for (const layout of ["ru", "ru,us"]) {
  inWindow(`letter keys and Ctrl+Z work in the layout ${layout}`, { save: short.before, layout }, async (window) => {
    await pickUpAFragment(window);
    window.release();
    await window.still();
    for (const [key, step] of [["30", 0], ["29", 1], ["37+52", 0]]) {
      window.key(key);
      await until(() => history(window).current === step, `key ${key}`, 5);
    }
  });
}

inWindow("music needs no frames, and follows the focus while the window is asleep", { save: short.before, countsFrames: true }, async (window) => {
  // Music begins with the first key.
  window.key("Tab");
  await sleep(1000);
  await window.still();
  const frames = window.frames();
  await sleep(1000);
  assert.equal(window.frames(), frames);

  const whilePlaying = window.threads();
  window.blur();
  await until(() => window.threads() < whilePlaying, "the sound device to close");
  window.focus();
  await until(() => window.threads() === whilePlaying, "the sound device to open");
});

for (const signal of ["SIGTERM", "SIGHUP", "SIGINT"]) {
  inWindow(`${signal} waits for a slow write, and saves the move that was held back`, { save: short.before }, async (window) => {
    await pickUpAFragment(window);
    // Writing the save's draft to a named pipe blocks until the pipe is read, like a very slow disk.
    const draft = `${window.folder}/save.tmp`;
    window.run("mkfifo", draft);
    window.release();
    await sleep(1000);
    const exit = once(window.game, "exit");
    window.game.kill(signal);
    await sleep(500);
    assert.equal(window.game.exitCode ?? window.game.signalCode, null);
    // The pipe is moved away first, or else the game would rename it to save.json and then hang on reading it.
    renameSync(draft, `${window.folder}/pipe`);
    window.run("cat", `${window.folder}/pipe`);
    assert.deepEqual(await exit, [0, null]);
    assert.equal(history(window).current, 1);
  });
}

inWindow("SIGTERM closes a window that is asleep", { save: short.before }, async (window) => {
  window.game.kill("SIGTERM");
  assert.deepEqual(await once(window.game, "exit"), [0, null]);
});

// Under each of its names, an empty file comes before the real library, and fails to load.
const hiddenLibraries = {
  libxkbcommon: ["libxkbcommon.so", "libxkbcommon.so.0", "libxkbcommon.so.0.0.0"],
  libGL: ["libGL.so", "libGL.so.1", "libEGL.so", "libEGL.so.1"],
};
for (const [library, files] of Object.entries(hiddenLibraries)) {
  test(`without ${library}, one line says what the game needs`, async (t) => {
    const display = new Display();
    await display.connect("1280x720");
    t.after(() => display.close());
    for (const file of files) writeFileSync(`${display.folder}/${file}`, "");
    const env = { ...display.env, LD_LIBRARY_PATH: display.folder };
    const { status, stderr } = spawnSync(`${root}target/release/gridforge`, { env, encoding: "utf8", timeout: 30_000 });
    assert.equal(status, 2);
    assert.match(stderr, new RegExp(`^gridforge: cannot open a window: .* needs .*${library}.*\n$`));
  });
}
