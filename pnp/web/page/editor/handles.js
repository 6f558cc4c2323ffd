// What is drawn over the piece: outlines, handles, snap lines, and the ghost of what is dragged.
import { makeSvg } from "../dom.js";
import { CORNERS, frameOf, matrixOf, pointOn, turned } from "./geometry.js";

const GRIPS = [...CORNERS, { x: 0, y: -1 }, { x: 1, y: 0 }, { x: 0, y: 1 }, { x: -1, y: 0 }];
const CURSORS = ["ew", "nwse", "ns", "nesw"];
const [HANDLE, STALK] = [4.5, 20]; // In pixels.

/** @typedef {import("./geometry.js").Frame} Frame */

/**
 * @param {Placement} placement
 * @param {Point[]} points
 */
function pointsOnPiece(placement, points) {
  const at = matrixOf(placement.at);
  return points
    .map((point) => at.transformPoint(point))
    .map(({ x, y }) => `${x},${y}`)
    .join(" ");
}

/**
 * @param {Placement} placement
 * @param {string} className
 * @param {Frame} [frame]
 */
export function outline(placement, className, frame = frameOf(placement)) {
  const corners = CORNERS.map((corner) => pointOn(frame, corner));
  return makeSvg("polygon", { class: className, points: pointsOnPiece(placement, corners) });
}

/**
 * @param {Placement} placement
 * @param {Point[]} ends
 */
export const snapLine = (placement, ends) =>
  makeSvg("polyline", { class: "snap", points: pointsOnPiece(placement, ends) });

/**
 * @param {Placement} placement
 * @param {Frame} frame
 * @param {number} pixel in millimetres
 */
export function handles(placement, frame, pixel) {
  const at = matrixOf(placement.at);
  /** @type {(point: Point, attributes: Record<string, string>) => SVGElement} */
  const handle = (point, attributes) => {
    const { x, y } = at.transformPoint(point);
    return makeSvg("circle", { class: "handle", cx: x, cy: y, r: HANDLE * pixel, ...attributes });
  };
  const top = pointOn(frame, { x: 0, y: -1 });
  const stalk = turned({ x: 0, y: (-STALK * pixel) / Math.hypot(at.a, at.b) }, frame.angle);
  const grips = GRIPS.map((grip) => {
    const degrees = (Math.atan2(grip.y, grip.x) * 180) / Math.PI + frame.angle + 720;
    const cursor = `${CURSORS[Math.round(degrees / 45) % 4]}-resize`;
    return handle(pointOn(frame, grip), { "data-grip": `${grip.x},${grip.y}`, cursor });
  });
  return [...grips, handle({ x: top.x + stalk.x, y: top.y + stalk.y }, { "data-grip": "rotate", cursor: "grab" })];
}

/**
 * The element's part of the picture, taken to the frame. It follows the pointer with no help from the server.
 * @param {Placement} placement
 * @param {Side} side
 */
export function makeGhost(placement, side) {
  const bleed = side.bleed ?? 0;
  const { width, height } = side;
  const picture = makeSvg("image", { href: `picture/${side.picture}`, x: -bleed, y: -bleed, width, height });
  const clip = makeSvg("clipPath", { id: "ghost-clip" }, outline(placement, ""));
  const element = makeSvg("g", { class: "ghost" }, clip, makeSvg("g", { "clip-path": "url(#ghost-clip)" }, picture));
  /** @param {Frame} frame */
  const fromUnit = ({ cx, cy, width, height, angle }) =>
    matrixOf(placement.at)
      .translate(cx, cy)
      .rotate(angle)
      .scale(width || 1, height || 1);
  const back = fromUnit(frameOf(placement)).inverse();
  /** @param {Frame} frame */
  const follow = (frame) => element.setAttribute("transform", fromUnit(frame).multiply(back).toString());
  return { element, follow };
}
