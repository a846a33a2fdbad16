// Draws the characters that the game's small fonts lack, from the browser's own.

/** @type {CanvasRenderingContext2D | null | undefined} */
let pen;

/**
 * @param {string} character
 * @param {string} size In pixels to the em.
 * @returns {Uint8Array | undefined} The advance, left, top and width as floats, and then the coverage.
 */
export function drawGlyph(character, size) {
  pen ??= document.createElement("canvas").getContext("2d", { willReadFrequently: true });
  if (!pen) return undefined;
  const font = `${size}px system-ui, sans-serif`;
  pen.font = font;
  const measures = pen.measureText(character);
  const left = Math.ceil(measures.actualBoundingBoxLeft) + 1;
  const top = Math.ceil(measures.actualBoundingBoxAscent) + 1;
  const width = Math.max(1, left + Math.ceil(measures.actualBoundingBoxRight) + 1);
  const height = Math.max(1, top + Math.ceil(measures.actualBoundingBoxDescent) + 1);
  // Resizing clears the canvas, and its font too.
  Object.assign(pen.canvas, { width, height });
  Object.assign(pen, { font, fillStyle: "white" });
  pen.fillText(character, left, top);

  const { data } = pen.getImageData(0, 0, width, height);
  const reply = new Uint8Array(16 + width * height);
  new Float32Array(reply.buffer, 0, 4).set([measures.width, -left, -top, width]);
  for (let pixel = 0; pixel < width * height; pixel++) {
    const [red, green, blue, alpha] = data.subarray(4 * pixel);
    // By brightness, so that an emoji keeps its features.
    reply[16 + pixel] = (Math.max(red, green, blue) * alpha) / 255;
  }
  return reply;
}
