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

/** A script that the tours in src/app/tests/tours.rs have left. */
export function loadTour(name) {
  return { name, ...JSON.parse(readFileSync(`${root}target/tours/${name}.json`, "utf8")) };
}

/** Repeats a tour with real input. The game must end in the very save that the tour ended in. */
export async function replay(tour, game) {
  let isHolding = false;
  for (const [index, [step, ...values]] of tour.steps.entries()) {
    if (step === "look") await game.look(`${shots}/${game.kind}-${tour.name}-${String(index).padStart(3, "0")}-${values[0]}.png`);
    else if (step === "pause") await sleep(450);
    else await game[step](...values);
    isHolding = step === "hold" || (isHolding && step !== "release");
    if (step !== "look" && !isHolding) await game.still();
  }
  assert.deepEqual(JSON.parse(await game.save(), untimed), JSON.parse(tour.after, untimed));
}

/** Real input takes its own time over a puzzle. */
function untimed(key, value) {
  return key === "milliseconds" ? 0 : value;
}

export async function until(condition, what, seconds = 30) {
  for (const end = Date.now() + 1000 * seconds; !(await condition()); ) {
    assert.ok(Date.now() < end, `timed out waiting for ${what}`);
    await new Promise((resolve) => setTimeout(resolve, 20));
  }
}

/** The same save, with no drifting scenery to wait for. */
export function withLessMotion(save) {
  return save.replace(/"reduced_motion": ?false/, '"reduced_motion":true');
}

/** For a window, which is known to be still only once it has stopped using the processor. */
export function loadCalmTour(name) {
  const tour = loadTour(name);
  return { ...tour, before: withLessMotion(tour.before), after: withLessMotion(tour.after) };
}
