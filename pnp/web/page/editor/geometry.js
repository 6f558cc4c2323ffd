// Boxes, turned boxes and transforms. No page is touched here.

/** @typedef {{cx: number, cy: number, width: number, height: number, angle: number}} Frame */

/** @param {Matrix} at */
export const matrixOf = (at) => new DOMMatrix(at);

/** @param {number} angle */
const isSideways = (angle) => Math.abs(angle % 180) === 90;

/**
 * What shows of an element: its box less its inset, as it is turned.
 * @param {Placement} placement
 * @returns {Frame}
 */
export function frameOf({ box: [x, y, outerWidth, outerHeight], inset: [top, right, bottom, left], rotate: angle }) {
  const [across, down] = [outerWidth - left - right, outerHeight - top - bottom];
  const [width, height] = isSideways(angle) ? [down, across] : [across, down];
  return { cx: x + left + across / 2, cy: y + top + down / 2, width, height, angle };
}

/**
 * The reverse of frameOf.
 * @param {Frame} frame
 * @param {Placement} placement
 * @returns {Box}
 */
export function boxOf({ cx, cy, width, height, angle }, { inset: [top, right, bottom, left] }) {
  const [across, down] = isSideways(angle) ? [height, width] : [width, height];
  return [cx - across / 2 - left, cy - down / 2 - top, across + left + right, down + top + bottom];
}

/**
 * @param {Point} point
 * @param {number} degrees clockwise
 */
export function turned({ x, y }, degrees) {
  const [sin, cos] = [Math.sin((degrees * Math.PI) / 180), Math.cos((degrees * Math.PI) / 180)];
  return { x: x * cos - y * sin, y: x * sin + y * cos };
}

/**
 * @param {Frame} frame
 * @param {Point} grip each of x and y from -1 to 1
 */
export function pointOn(frame, grip) {
  const { x, y } = turned({ x: (grip.x * frame.width) / 2, y: (grip.y * frame.height) / 2 }, frame.angle);
  return { x: frame.cx + x, y: frame.cy + y };
}

export const CORNERS = [
  { x: -1, y: -1 },
  { x: 1, y: -1 },
  { x: 1, y: 1 },
  { x: -1, y: 1 },
];

/**
 * @param {Placement} placement
 * @param {Point} point on the piece
 */
export function holds(placement, point) {
  const [frame, local] = [frameOf(placement), matrixOf(placement.at).inverse().transformPoint(point)];
  const { x, y } = turned({ x: local.x - frame.cx, y: local.y - frame.cy }, -frame.angle);
  return Math.abs(x) <= frame.width / 2 && Math.abs(y) <= frame.height / 2;
}

/**
 * With the grip at the point, and the opposite side where it was.
 * @param {Frame} frame
 * @param {Point} grip
 * @param {Point} point
 * @param {boolean} keepsShape
 * @returns {Frame}
 */
export function resized(frame, grip, point, keepsShape) {
  const fixed = pointOn(frame, { x: -grip.x, y: -grip.y });
  const reach = turned({ x: point.x - fixed.x, y: point.y - fixed.y }, -frame.angle);
  let width = grip.x ? Math.max(reach.x * grip.x, 1) : frame.width;
  let height = grip.y ? Math.max(reach.y * grip.y, 1) : frame.height;
  if (keepsShape && grip.x && grip.y && frame.width && frame.height) {
    const scale = Math.max(width / frame.width, height / frame.height);
    [width, height] = [frame.width * scale, frame.height * scale];
  }
  const half = turned({ x: (grip.x * width) / 2, y: (grip.y * height) / 2 }, frame.angle);
  return { cx: fixed.x + half.x, cy: fixed.y + half.y, width, height, angle: frame.angle };
}
