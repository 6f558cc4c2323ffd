// What a drag does to an element. Each gesture turns the pointer's place into an outcome.
import { frameOf, pointOn, resized } from "./geometry.js";
import { snapLines, snapped } from "./snapping.js";

const ANGLE_STEP = 15;

/**
 * @typedef {import("./geometry.js").Frame} Frame
 * @typedef {object} Outcome
 * @property {Frame} frame
 * @property {[Point, Point][]} lines to show while it lasts
 * @property {{neighbour: Placement, isAfter: boolean}} [beside] where it goes, in a row or a column
 * @typedef {(point: Point, keys: {shiftKey: boolean, altKey: boolean}) => Outcome} Gesture
 * @typedef {{placement: Placement, all: Placement[], side: Side, reach: number}} Scene
 */

/**
 * Shift keeps it to one direction, and Alt turns snapping off.
 * @param {Scene} scene
 * @param {Point} start
 * @returns {Gesture}
 */
export function moving(scene, start) {
  const first = frameOf(scene.placement);
  return (point, { shiftKey, altKey }) => {
    const [across, down] = [point.x - start.x, point.y - start.y];
    const locked = shiftKey ? (Math.abs(across) > Math.abs(down) ? "y" : "x") : "";
    const [cx, cy] = [first.cx + (locked === "x" ? 0 : across), first.cy + (locked === "y" ? 0 : down)];
    const edges = {
      x: locked === "x" ? [] : [cx - first.width / 2, cx, cx + first.width / 2],
      y: locked === "y" ? [] : [cy - first.height / 2, cy, cy + first.height / 2],
    };
    const { shift, lines } = snap(scene, altKey ? { x: [], y: [] } : edges);
    return { frame: { ...first, cx: cx + shift.x, cy: cy + shift.y }, lines };
  };
}

/**
 * @param {Scene} scene
 * @param {Point} start
 * @param {Point} grip
 * @param {boolean} isSquare whether it keeps its shape unless Shift is held; otherwise the reverse
 * @returns {Gesture}
 */
export function resizing(scene, start, grip, isSquare) {
  const first = frameOf(scene.placement);
  const held = pointOn(first, grip);
  return (point, { shiftKey, altKey }) => {
    const [x, y] = [held.x + point.x - start.x, held.y + point.y - start.y];
    const snaps = !altKey && !first.angle;
    const { shift, lines } = snap(scene, { x: snaps && grip.x ? [x] : [], y: snaps && grip.y ? [y] : [] });
    return { frame: resized(first, grip, { x: x + shift.x, y: y + shift.y }, isSquare !== shiftKey), lines };
  };
}

/**
 * @param {Scene} scene
 * @returns {Gesture}
 */
export function rotating({ placement }) {
  const first = frameOf(placement);
  return ({ x, y }, { altKey }) => {
    const degrees = (Math.atan2(x - first.cx, first.cy - y) * 180) / Math.PI;
    const nearest = Math.round(degrees / ANGLE_STEP) * ANGLE_STEP;
    const angle = !altKey && Math.abs(nearest - degrees) < ANGLE_STEP / 4 ? nearest : Math.round(degrees);
    return { frame: { ...first, angle: angle + 0 }, lines: [] };
  };
}

/**
 * @param {Scene} scene
 * @param {Point} start
 * @returns {Gesture}
 */
export function reordering({ placement, all }, start) {
  const first = frameOf(placement);
  const siblings = all.filter((other) => other.parent === placement.parent);
  const isDown = placement.flow === "column";
  return (point) => {
    const frame = { ...first, cx: first.cx + point.x - start.x, cy: first.cy + point.y - start.y };
    /** @param {Placement} other */
    const distance = ({ box: [x, y, width, height] }) =>
      Math.hypot(Math.max(x - point.x, 0, point.x - x - width), Math.max(y - point.y, 0, point.y - y - height));
    const neighbour = siblings.reduce((best, other) => (distance(other) < distance(best) ? other : best));
    const near = frameOf(neighbour);
    const isAfter = isDown ? point.y > near.cy : point.x > near.cx;
    const end = isAfter ? 1 : -1;
    const [from, to] = [-1, 1].map((along) => pointOn(near, isDown ? { x: along, y: end } : { x: end, y: along }));
    return { frame, lines: neighbour === placement ? [] : [[from, to]], beside: { neighbour, isAfter } };
  };
}

/**
 * @param {Scene} scene
 * @param {{x: number[], y: number[]}} edges
 */
function snap({ placement, all, side, reach }, edges) {
  const targets = snapLines(placement, all, side);
  const [left, top, width, height] = placement.room;
  const across = edges.x.length ? snapped(edges.x, targets.x, reach, left) : { shift: 0 };
  const down = edges.y.length ? snapped(edges.y, targets.y, reach, top) : { shift: 0 };
  /** @type {[Point, Point][]} */
  const lines = [];
  const [x, y] = [across.line, down.line];
  if (x !== undefined)
    lines.push([
      { x, y: top },
      { x, y: top + height },
    ]);
  if (y !== undefined)
    lines.push([
      { x: left, y },
      { x: left + width, y },
    ]);
  return { shift: { x: across.shift, y: down.shift }, lines };
}
