// What can be done to the selected elements.
import { act } from "./api.js";
import { askForText, chooseFrom, toast } from "./dialogs.js";
import { pickFile } from "./files.js";
import { boxOf } from "./geometry.js";
import { pickIcon } from "./icon-picker.js";
import { entryOf, indexOf, open, placementsOf, select, selectedEntry } from "./selection.js";
import { chosen, state } from "./state.js";

const SQUARE_KINDS = ["icon", "ellipse", "polygon", "path", "piece"];
/** @type {Record<string, () => Promise<string | null>>} What a new element of these kinds must be told. */
const MAIN_VALUES = {
  icon: pickIcon,
  async image() {
    const file = await pickFile("image/*");
    return file ? ((await act({}, file))?.selected ?? null) : "";
  },
  use: () => chooseFrom("Use which layout?", { Layouts: state.names.layouts.map((name) => [name, name]) }),
  piece: () => askForText("Show which piece?", "An item", `{{ ${state.view.components[0].id}[0] }}`),
};

/**
 * @param {string} action
 * @param {string} file
 * @param {Record<string, unknown>} data
 */
export async function change(action, file, data) {
  const before = open.selected;
  const done = await act({ action, item: open.item, side: open.side, file, seen: open.layout.seen, ...data });
  if (!done) return null;
  const copy = file.startsWith("(stock)") && Object.keys(done.after).find((name) => name.startsWith("layouts/"));
  if (copy) toast(`The layout is now yours, in ${copy}`);
  if (open.selected === before) select([done.selected], open.instance);
  return done;
}

/**
 * @param {ElementNode} node
 * @param {KeyPath} key
 * @param {string | null} text
 */
export const setKey = (node, key, text) => change("set_keys", node.file, { path: node.path, keys: [{ key, text }] });

/**
 * @param {Placement} placement
 * @param {import("./geometry.js").Frame} frame
 */
export function place(placement, frame) {
  const node = entryOf(placement.id)?.node;
  const rotate = frame.angle === placement.rotate ? null : String(frame.angle);
  const { room, box: old, flow } = placement;
  return node
    ? change("place", node.file, { path: node.path, room, old, new: boxOf(frame, placement), flow, rotate })
    : null;
}

/**
 * @param {ElementNode} node
 * @param {ElementList} list
 * @param {number} index as the list is now
 */
export function moveTo(node, list, index) {
  if (list.file !== node.file)
    return toast("An element can move only within its own file", `This one is in ${node.file}.`);
  const isStaying = list.nodes.includes(node) && [0, 1].includes(index - indexOf(node));
  if (!isStaying) change("move_element", node.file, { path: node.path, list: list.path, index });
}

/** @param {number} by -1 or 1 */
export function reorder(by) {
  const entry = selectedEntry();
  const neighbour = entry?.list.nodes[entry.list.nodes.indexOf(entry.node) + by];
  if (entry && neighbour) moveTo(entry.node, entry.list, indexOf(neighbour) + (by > 0 ? 1 : 0));
}

export function moveOut() {
  const entry = selectedEntry();
  if (entry?.parent) moveTo(entry.node, entry.parent.list, indexOf(entry.parent.node) + 1);
}

/** Into the container just before it. */
export function moveIn() {
  const entry = selectedEntry();
  const inner = entry?.list.nodes[entry.list.nodes.indexOf(entry.node) - 1]?.inner;
  if (entry && inner) moveTo(entry.node, inner, inner.nodes.length);
}

/**
 * @param {string} action
 * @param {Record<string, unknown>} [data]
 */
function onSelected(action, data) {
  const entry = selectedEntry();
  if (!entry) return;
  const indexes = entry.list.nodes.filter((node) => open.selected.includes(node.id)).map(indexOf);
  change(action, entry.node.file, { path: entry.node.path, list: entry.list.path, indexes, ...data });
}

export const remove = () => onSelected("remove_elements");
export const duplicate = () => onSelected("duplicate_element");
export const ungroup = () => onSelected("ungroup");

/** Elements of a row or a column stay in one, so that they keep their places. */
export function group() {
  const outer = selectedEntry()?.parent?.node.kind;
  onSelected("group_elements", { kind: outer === "row" || outer === "column" ? outer : "group" });
}

/** Into the selected container, or after the selected element, or else on top of all. */
export async function add() {
  const picked = await chooseFrom("Add an element", {
    "A field of the item": open.layout.fields.map((field) => [field, `field ${field}`]),
    "An element": Object.keys(state.definitions.elements).map((kind) => [kind, kind]),
  });
  if (!picked) return;
  const field = picked.match(/^field (.*)/)?.[1];
  const kind = field ? ({ art: "image", icon: "icon" }[field] ?? "text") : picked;
  const main = field ? formulaFor(field) : await MAIN_VALUES[kind]?.();
  if (main === null) return;
  // A part that the layout only uses is shared, and often clips what is in it. So it goes over that part.
  const selected = selectedEntry();
  const isInPart = selected && !selected.node.inner && selected.node.file !== open.layout.file;
  const entry = isInPart ? nearestFree(selected) : selected;
  const inner = entry && !isInPart && !["use", "text"].includes(entry.node.kind) && entry.node.inner;
  const [list, container] = inner ? [inner, entry] : [entry?.list ?? open.layout, entry?.parent];
  const index = inner || !entry ? list.nodes.length : indexOf(entry.node) + 1;
  const condition = field && kind === "text" && { if: `${formulaFor(field).slice(3, -3)} != ''` };
  const keys = { ...(main && { [kind]: main }), ...condition, ...firstPlace(kind, container?.node) };
  change("add_element", list.file, { list: list.path, index, kind, keys, field: field ?? "" });
}

/**
 * It, or the nearest element round it, that lies in the layout's own file and in no row or column.
 * @param {import("./selection.js").Entry} entry
 * @returns {import("./selection.js").Entry}
 */
function nearestFree(entry) {
  const isFree = entry.node.file === open.layout.file && entry.parent?.node.kind === "group";
  return isFree || !entry.parent ? entry : nearestFree(entry.parent);
}

/** @param {string} field */
export const formulaFor = (field) =>
  /^[\p{L}_][\p{L}\d_]*$/u.test(field) ? `{{ item.${field} }}` : `{{ item[${JSON.stringify(field)}] }}`;

/**
 * Near the middle, where it is seen at once.
 * @param {string} kind
 * @param {ElementNode | undefined} container
 */
function firstPlace(kind, container) {
  const isSquare = SQUARE_KINDS.includes(kind);
  if (container && !["group", "use"].includes(container.kind)) {
    return isSquare ? { side: "8" } : kind === "text" ? {} : { [container.kind === "row" ? "width" : "height"]: "10" };
  }
  const side = chosen().item?.sides[open.side];
  const whole = [side?.width ?? 0, side?.height ?? 0].map((size) => size - 2 * (side?.bleed ?? 0));
  const [across, down] = container?.inner?.nodes.flatMap((node) => placementsOf(node.id))[0]?.room.slice(2) ?? whole;
  const width = Math.round(isSquare ? Math.min(across, down) / 3 : across / 2);
  const height = isSquare ? width : Math.round(Math.min(down / 2, kind === "text" ? 10 : width));
  const size = isSquare ? { side: String(width) } : { width: String(width), height: String(height) };
  return { x: String(Math.round((across - width) / 2)), y: String(Math.round((down - height) / 2)), ...size };
}
