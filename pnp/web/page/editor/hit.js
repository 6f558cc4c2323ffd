// Which elements drew a point of the piece.
import { make } from "../dom.js";

const THINNEST = 1.2; // A hairline can be clicked from this far, in millimetres.
const pen = /** @type {CanvasRenderingContext2D} */ (make("canvas").getContext("2d"));
/** @type {WeakMap<Ink, Path2D>} */
const paths = new WeakMap();

/**
 * @param {Ink[]} inks
 * @param {Point} point
 * @returns {string[]} their ids, the topmost first
 */
export function elementsAt(inks, { x, y }) {
  const hits = inks.filter((ink) => {
    const [left, top, width, height] = ink.clip;
    if (x < left || y < top || x > left + width || y > top + height) return false;
    const path = paths.get(ink) ?? new Path2D(ink.path);
    paths.set(ink, path);
    pen.lineWidth = Math.max(ink.stroke, THINNEST);
    return ink.stroke ? pen.isPointInStroke(path, x, y) : pen.isPointInPath(path, x, y);
  });
  return [...new Set(hits.reverse().map((ink) => ink.id))];
}
