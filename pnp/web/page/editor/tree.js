// The elements of the layout, one inside another.
import { make, redraw } from "../dom.js";
import { button, signButton } from "./buttons.js";
import * as commands from "./commands.js";
import { indexOf, isWithin, open, placementsOf, select, selectedEntry } from "./selection.js";

/** @typedef {import("./selection.js").Entry} Entry */

/** @type {Map<string, boolean>} Those that the designer has opened or closed. */
const folded = new Map();
const rows = make("div", {
  className: "tree",
  role: "tree",
  tabIndex: 0,
  ariaLabel: "Elements",
  ariaMultiSelectable: "true",
});
const tools = make("div", { className: "toolbar" });
export const treePane = make("div", { className: "pane" }, tools, rows);
/** @type {Entry | null} */
let dragged = null;

/**
 * Another layout's elements start folded. Nothing hides the selected one.
 * @param {Entry} entry
 */
function isFolded({ node }) {
  return (folded.get(node.id) ?? node.kind === "use") && !isWithin(selectedEntry()?.parent, node.id);
}

/** @type {(entry: Entry) => boolean} */
const isShown = ({ parent }) => !parent || (!isFolded(parent) && isShown(parent));

export function drawTree() {
  const selected = selectedEntry();
  const shown = open.entries.filter(isShown);
  redraw(rows, ...shown.map(rowElement));
  rows.setAttribute("aria-activedescendant", selected ? `element-${shown.indexOf(selected)}` : "");
  const row = rows.querySelector('[aria-selected="true"]');
  if (row instanceof HTMLElement) {
    rows.scrollTop = Math.min(
      Math.max(rows.scrollTop, row.offsetTop + row.offsetHeight - rows.clientHeight),
      row.offsetTop,
    );
  }
  const staysWhole = ["use", "text", "hexes", "squares", "network"];
  const canUngroup = Boolean(selected?.node.inner && !staysWhole.includes(selected.node.kind));
  const buttons = [
    signButton("duplicate", "Duplicate element", commands.duplicate),
    signButton("group", "Group", commands.group),
    signButton("up", "Move earlier", () => commands.reorder(-1)),
    signButton("down", "Move later", () => commands.reorder(1)),
    signButton("delete", "Remove element", commands.remove),
  ].map((found) => Object.assign(found, { disabled: !selected }));
  buttons.splice(2, 0, Object.assign(signButton("ungroup", "Ungroup", commands.ungroup), { disabled: !canUngroup }));
  redraw(tools, Object.assign(button("Add", commands.add), { disabled: !open.layout.file }), ...buttons);
}

/** @param {ElementNode} node */
function summaryOf({ keys, kind }) {
  const main = typeof keys[kind] === "string" ? keys[kind] : "";
  return main.replace(/\{\{\s*(?:item\.)?(.*?)\s*\}\}/g, "‹$1›");
}

/**
 * @param {Entry} entry
 * @param {number} index
 */
function rowElement(entry, index) {
  const { node, depth } = entry;
  const fold = make("span", { className: "fold", ariaHidden: "true" }, node.inner ? (isFolded(entry) ? "▸" : "▾") : "");
  const row = make(
    "div",
    { id: `element-${index}`, role: "treeitem", ariaLevel: String(depth + 1), draggable: true },
    fold,
    make("b", {}, node.kind || "?"),
    make("span", { dir: "auto" }, summaryOf(node)),
  );
  row.ariaSelected = String(open.selected.includes(node.id));
  if (node.inner) row.ariaExpanded = String(!isFolded(entry));
  if (open.layout.placements.length && !placementsOf(node.id).length)
    Object.assign(row, { className: "unused", title: "Not drawn on this piece" });
  row.style.setProperty("--depth", String(depth));
  row.onclick = (event) => {
    if (event.target === fold && node.inner) folded.set(node.id, !isFolded(entry));
    pick(entry, event.shiftKey || event.ctrlKey || event.metaKey);
  };
  row.ondragstart = () => (dragged = entry);
  row.ondragend = () => (dragged = null);
  row.ondragleave = () => delete row.dataset.drop;
  row.ondragover = (event) => {
    if (!dragged || isWithin(entry, dragged.node.id)) return;
    event.preventDefault();
    const { top, height } = row.getBoundingClientRect();
    const share = (event.clientY - top) / height;
    row.dataset.drop = node.inner && share > 0.25 && share < 0.75 ? "into" : share < 0.5 ? "before" : "after";
  };
  row.ondrop = () => {
    const where = row.dataset.drop;
    delete row.dataset.drop;
    if (dragged && where === "into" && node.inner) commands.moveTo(dragged.node, node.inner, node.inner.nodes.length);
    else if (dragged) commands.moveTo(dragged.node, entry.list, indexOf(node) + Number(where === "after"));
  };
  return row;
}

/**
 * Several can be selected only among the elements of one list.
 * @param {Entry} entry
 * @param {boolean} isAdded
 */
function pick({ node, list }, isAdded) {
  const others = isAdded && selectedEntry()?.list === list ? open.selected.filter((id) => id !== node.id) : [];
  select([node.id, ...others]);
}

/** @param {KeyboardEvent} event */
rows.onkeydown = (event) => {
  const [shown, entry] = [open.entries.filter(isShown), selectedEntry()];
  const by = { ArrowUp: -1, ArrowDown: 1 }[event.key];
  const opens = { ArrowLeft: false, ArrowRight: true }[event.key];
  if (by && event.altKey) commands.reorder(by);
  else if (opens !== undefined && event.altKey) (opens ? commands.moveIn : commands.moveOut)();
  else if (by) {
    const among = event.shiftKey ? shown.filter((other) => other.list === entry?.list) : shown;
    const next = among[entry ? among.indexOf(entry) + by : 0];
    if (next) pick(next, event.shiftKey);
  } else if (opens !== undefined && entry) {
    const canFold = entry.node.inner && isFolded(entry) === opens;
    if (canFold) folded.set(entry.node.id, !opens);
    pick(canFold || opens ? entry : (entry.parent ?? entry), false);
  } else return;
  event.preventDefault();
};
