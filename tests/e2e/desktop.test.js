import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Window } from "./desktop.js";
import { loadTour, replay, root, sleep, until } from "./support.js";

function inWindow(name, options, body) {
  test(name, { timeout: 400_000 }, async (t) => {
    const window = await Window.open(options);
    t.after(() => window.close());
    await body(window);
  });
}

const tour = loadTour("first-1280x720-en");
inWindow(`tour ${tour.name}`, { save: tour.before }, (window) => replay(tour, window));

inWindow("a level file is played, and codes go through the real clipboard", { args: [`${root}tests/fixtures/level-v1.json`] }, async (window) => {
  const lastLevel = () => JSON.parse(window.save()).chips.games.at(-1).level;
  const code = readFileSync(`${root}tests/fixtures/code-v1.txt`, "utf8").trim();
  assert.equal(lastLevel(), code);
  for (const key of ["m", "Up", "Enter"]) {
    window.key(key);
    await window.still();
  }
  assert.equal(window.run("xclip", "-out", "-selection", "clipboard"), code);

  const other = readFileSync(`${root}tests/fixtures/generated.txt`, "utf8").split("\n")[0];
  execFileSync("xclip", ["-selection", "clipboard"], { env: window.env, input: `"${other}"\n`, stdio: ["pipe", "ignore", "ignore"] });
  await sleep(200);
  window.key("ctrl+v");
  await until(() => lastLevel() === other, "the pasted puzzle");
});
