// The piece as something to point at: click to select, drag to place, arrow keys to nudge.
import { makeSvg } from "../dom.js";
import { moveTo, place, reorder } from "./commands.js";
import { frameOf, holds, matrixOf } from "./geometry.js";
import { moving, reordering, resizing, rotating } from "./gestures.js";
import { handles, makeGhost, outline, snapLine } from "./handles.js";
import { elementsAt } from "./hit.js";
import {
  entryOf,
  indexOf,
  isWithin,
  open,
  placementsOf,
  select,
  selectedEntry,
  selectedPlacement,
} from "./selection.js";
import { chosen } from "./state.js";

const [DRAG_PIXELS, SNAP_PIXELS] = [3, 6];
const NUDGE_MS = 250;
/** @type {Record<string, Point>} */
const ARROWS = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

const [ghosts, hover, marks] = [0, 1, 2].map(() => makeSvg("g", {}));
const label = "The piece. Arrow keys move the selected element.";
export const canvas = makeSvg(
  "svg",
  { class: "canvas", tabindex: 0, role: "application", "aria-label": label },
  ghosts,
  hover,
  marks,
);

/**
 * A change that shows here, and that the picture does not have yet.
 * @type {{placement: Placement, outcome: import("./gestures.js").Outcome, ghost: ReturnType<typeof makeGhost>} | null}
 */
let pending = null;
let isSettling = false; // The pending change has been sent.
let nudgeTimer = 0;

const currentSide = () => chosen().item?.sides[chosen().side];
const pixel = () => 1 / (canvas.getScreenCTM()?.a || 1);

export function drawCanvas() {
  const side = currentSide();
  const bleed = side?.bleed ?? 0;
  if (side) canvas.setAttribute("viewBox", `${-bleed} ${-bleed} ${side.width} ${side.height}`);
  if (isSettling && !open.layout.placements.some((placement) => placement === pending?.placement)) forget();
  const placement = pending?.placement ?? selectedPlacement();
  const others = open.selected.flatMap(placementsOf).filter((other) => other !== placement);
  marks.replaceChildren(...others.map((other) => outline(other, "also")));
  if (!placement) return;
  const frame = pending?.outcome.frame ?? frameOf(placement);
  pending?.ghost.follow(frame);
  const lines = (pending?.outcome.lines ?? []).map((ends) => snapLine(placement, ends));
  marks.append(outline(placement, "selected", frame), ...lines, ...handles(placement, frame, pixel()));
}

function forget() {
  [pending, isSettling] = [null, false];
  ghosts.replaceChildren();
}

/**
 * @param {Placement} placement
 * @param {import("./gestures.js").Outcome} outcome
 */
function preview(placement, outcome) {
  const side = currentSide();
  if (!side) return;
  pending = {
    placement,
    outcome,
    ghost: pending?.placement === placement ? pending.ghost : makeGhost(placement, side),
  };
  if (!pending.ghost.element.isConnected) ghosts.replaceChildren(pending.ghost.element);
  hover.replaceChildren();
  drawCanvas();
}

async function settle() {
  if (!pending) return;
  const { placement, outcome } = pending;
  const [entry, neighbour] = [entryOf(placement.id), entryOf(outcome.beside?.neighbour.id)];
  outcome.lines = [];
  isSettling = true;
  if (entry && neighbour) moveTo(entry.node, neighbour.list, indexOf(neighbour.node) + Number(outcome.beside?.isAfter));
  const done = outcome.beside ? null : await place(placement, outcome.frame);
  if (!done || !Object.keys(done.after).length) forget();
  drawCanvas();
}

/** @param {MouseEvent} event */
function pointOf({ clientX: x, clientY: y }) {
  return new DOMPoint(x, y).matrixTransform(canvas.getScreenCTM()?.inverse());
}

/**
 * @param {string | undefined} id
 * @param {Point} point
 */
function selectAt(id, point) {
  const instance = placementsOf(id).findIndex((placement) => holds(placement, point));
  select(id ? [id] : [], Math.max(instance, 0));
}

/**
 * @param {Placement} placement
 * @param {Side} side
 * @param {Point} start
 * @param {string | undefined} grip
 */
function gestureFor(placement, side, start, grip) {
  const reach = (SNAP_PIXELS * pixel()) / Math.hypot(placement.at[0], placement.at[1]);
  const scene = { placement, all: open.layout.placements, side, reach };
  if (grip === "rotate") return rotating(scene);
  if (!grip) return (placement.flow === "free" ? moving : reordering)(scene, start);
  const [x, y] = grip.split(",").map(Number);
  return resizing(scene, start, { x, y }, "side" in (selectedEntry()?.node.keys ?? {}));
}

/** @param {PointerEvent} down */
canvas.onpointerdown = (down) => {
  if (down.button || pending) return;
  const [start, selected] = [pointOf(down), open.selected[0]];
  const grip = down.target instanceof SVGElement ? down.target.dataset.grip : undefined;
  const hits = elementsAt(open.layout.inks, start);
  // What is selected can be dragged by any part of its box, unless it is large and something else lies on top.
  const held = selectedPlacement();
  const order = open.entries.map((entry) => entry.node.id);
  const isUncovered = isWithin(entryOf(hits[0]), selected) || order.indexOf(hits[0]) < order.indexOf(selected);
  const isSmall = held && held.box[2] * held.box[3] < (held.room[2] * held.room[3]) / 4;
  if (!grip && !(held && holds(held, start) && (isUncovered || isSmall))) selectAt(hits[0], start);
  const [placement, side] = [selectedPlacement(), currentSide()];
  const back = placement && matrixOf(placement.at).inverse();
  const gesture = placement && side && back && gestureFor(placement, side, back.transformPoint(start), grip);
  let isDragging = false;
  canvas.setPointerCapture(down.pointerId);
  canvas.onpointermove = (event) => {
    isDragging ||= Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY) > DRAG_PIXELS;
    if (isDragging && gesture) preview(placement, gesture(back.transformPoint(pointOf(event)), event));
  };
  canvas.onpointerup = (event) => {
    endDrag();
    if (isDragging) settle();
    else if (!grip) selectAt(event.altKey ? hits[(hits.indexOf(selected) + 1) % hits.length] : hits[0], start);
  };
};

function endDrag() {
  canvas.onpointermove = showHover;
  canvas.onpointerup = null;
}

function cancel() {
  endDrag();
  clearTimeout(nudgeTimer);
  forget();
  drawCanvas();
}

/** @param {PointerEvent} event */
function showHover(event) {
  const point = pointOf(event);
  const places = placementsOf(elementsAt(open.layout.inks, point)[0]);
  const placement = places.find((found) => holds(found, point)) ?? places[0];
  hover.replaceChildren(...(placement ? [outline(placement, "hover")] : []));
}

/** @param {KeyboardEvent} event */
canvas.onkeydown = (event) => {
  const [arrow, placement] = [ARROWS[event.key], selectedPlacement()];
  if (event.key === "Escape" && pending && !isSettling) cancel();
  else if (arrow && placement && placement.flow !== "free") reorder(arrow.x + arrow.y);
  else if (arrow && placement) nudge(arrow, event.shiftKey ? 5 : event.altKey ? 0.1 : 0.5);
  else return;
  event.preventDefault();
  event.stopPropagation();
};

/**
 * Quick presses are one change. Those made while one is on its way wait for it.
 * @param {Point} arrow
 * @param {number} by
 */
function nudge(arrow, by) {
  const placement = selectedPlacement();
  if (isSettling) setTimeout(nudge, NUDGE_MS / 5, arrow, by);
  if (isSettling || !placement) return;
  const frame = pending?.outcome.frame ?? frameOf(placement);
  preview(placement, { frame: { ...frame, cx: frame.cx + arrow.x * by, cy: frame.cy + arrow.y * by }, lines: [] });
  clearTimeout(nudgeTimer);
  nudgeTimer = setTimeout(settle, NUDGE_MS);
}

canvas.onpointermove = showHover;
canvas.onpointercancel = cancel;
canvas.onpointerleave = () => hover.replaceChildren();
new ResizeObserver(drawCanvas).observe(canvas);
