// Draws what is dragged to the piece's edges, its safe area, centres and neighbours.
import { frameOf, matrixOf } from "./geometry.js";

const GRID = 0.5; // Away from any line, lengths are round numbers.

/**
 * The lines across and down, in the element's own lengths.
 * @param {Placement} placement
 * @param {Placement[]} all
 * @param {Side} side
 */
export function snapLines(placement, all, side) {
  const neighbours = all.filter((other) => other !== placement && other.parent === placement.parent).map(frameOf);
  /** @type {Box[]} */
  const boxes = neighbours.map(({ cx, cy, width, height }) => [cx - width / 2, cy - height / 2, width, height]);
  boxes.unshift(placement.room);
  const back = matrixOf(placement.at).inverse();
  if (Math.abs(back.b) < 1e-6 && back.a > 0) {
    for (const inset of [0, side.margin ?? 0]) {
      const { x, y } = back.transformPoint({ x: inset, y: inset });
      const [width, height] = [side.width, side.height].map(
        (size) => (size - 2 * (inset + (side.bleed ?? 0))) * back.a,
      );
      boxes.unshift([x, y, width, height]);
    }
  }
  /** @param {number} axis */
  const along = (axis) => boxes.flatMap((box) => [0, 0.5, 1].map((share) => box[axis] + share * box[axis + 2]));
  return { x: along(0), y: along(1) };
}

/**
 * How far to shift, so that one of the edges meets a line or else the grid.
 * @param {number[]} edges
 * @param {number[]} lines
 * @param {number} reach
 * @param {number} origin where the grid starts
 * @returns {{shift: number, line?: number}}
 */
export function snapped(edges, lines, reach, origin) {
  const near = lines.flatMap((line) => edges.map((edge) => ({ shift: line - edge, line })));
  const [best] = near.sort((a, b) => Math.abs(a.shift) - Math.abs(b.shift));
  if (best && Math.abs(best.shift) <= reach) return best;
  return { shift: origin + Math.round((edges[0] - origin) / GRID) * GRID - edges[0] };
}
