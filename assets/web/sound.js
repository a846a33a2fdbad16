// Plays the samples that the game synthesises.

/** @type {AudioContext | undefined} */
let context;

/** Browsers let sound start only inside a gesture, and may suspend it again. */
export function wakeSound() {
  try {
    context ??= new AudioContext();
    if (context.state !== "running") context.resume().catch(() => {});
  } catch {
    // With no sound device the game is silent.
  }
}

/**
 * @param {Float32Array} samples
 * @param {number} rate
 */
export function play(samples, rate) {
  if (!context) return;
  const buffer = context.createBuffer(1, samples.length, rate);
  buffer.getChannelData(0).set(samples);
  const source = new AudioBufferSourceNode(context, { buffer });
  source.connect(context.destination);
  source.start();
}
