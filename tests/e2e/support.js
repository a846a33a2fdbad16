// What the browser and desktop tests share: paths, waiting, and replaying the tours that the Rust tests record.

import assert from "node:assert/strict";
import { mkdirSync, readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";

export { sleep };

export const root = fileURLToPath(new URL("../../", import.meta.url));
export const shots = `${root}target/screenshots`;
mkdirSync(shots, { recursive: true });

export function fixture(name) {
  return readFileSync(`${root}tests/fixtures/${name}`, "utf8");
}

/** Loads a script that a tour in src/app/tests has written to target/tours. */
export function loadTour(name) {
  return { name, ...JSON.parse(readFileSync(`${root}target/tours/${name}.json`, "utf8")) };
}

/** Repeats a tour with real input. The game must end in the very save that the tour ended in. */
export async function replay(tour, game) {
  let isHolding = false;
  for (const [index, [step, ...values]] of tour.steps.entries()) {
    if (step === "look") {
      const number = String(index).padStart(3, "0");
      await game.look(`${shots}/${game.kind}-${tour.name}-${number}-${values[0]}.png`);
    } else if (step === "pause") {
      await sleep(450);
    } else {
      // Every other step is named after the driver's method that performs it.
      await game[step](...values);
    }
    if (step === "hold") isHolding = true;
    if (step === "release") isHolding = false;
    // The game keeps drawing while a pointer is held down, so it would never go still.
    if (step !== "look" && !isHolding) await game.still();
  }
  assert.deepEqual(withoutTimes(await game.save()), withoutTimes(tour.after));
}

/**
 * Reads a save without its puzzle times, the dates of its tic-tac-toe games, and the daily games that are still on
 * time. Real input is slower than the recorded tour, and a real window has the real date.
 */
function withoutTimes(text) {
  const save = JSON.parse(text, (key, value) => (key === "milliseconds" ? 0 : value));
  for (const game of save.tictactoe.games) delete game.day;
  delete save.today.begun;
  return save;
}

/** Polls `condition` until it holds. After `seconds`, it fails with a message that names `what`. */
export async function until(condition, what, seconds = 30) {
  const deadline = Date.now() + 1000 * seconds;
  while (!(await condition())) {
    assert.ok(Date.now() < deadline, `timed out waiting for ${what}`);
    await sleep(20);
  }
}

/** Turns on reduced motion in a save, so that there is no drifting scenery to wait for. */
export function withLessMotion(save) {
  return save.replace(/"reduced_motion": ?false/, '"reduced_motion":true');
}

/**
 * Loads a tour with reduced motion. A desktop window needs this, because it counts as still only once it has
 * stopped using the processor, and drifting scenery would delay that after every step.
 */
export function loadCalmTour(name) {
  const tour = loadTour(name);
  return { ...tour, before: withLessMotion(tour.before), after: withLessMotion(tour.after) };
}
