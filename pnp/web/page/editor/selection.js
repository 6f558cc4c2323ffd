// The layout that is open, and the elements that are selected in it.
import { recall, remember } from "../memory.js";

/** @type {Layout} */
export const NO_LAYOUT = { file: "", path: [], nodes: [], seen: {}, fields: [], placements: [], inks: [] };

/** @typedef {{node: ElementNode, list: ElementList, parent: Entry | null, depth: number}} Entry */

export const open = {
  layout: NO_LAYOUT,
  /** The piece and the side that it was traced on. */
  item: "",
  side: 0,
  /** @type {Entry[]} All its elements, each before those inside it. */
  entries: [],
  /** @type {string[]} Ids. The first is the one that the inspector shows. */
  selected: recall("selected", []),
  /** Which of the first one's places is meant, if a loop draws it several times. */
  instance: 0,
  onChange: () => {},
};

/** @param {Layout} layout */
export function setLayout(layout) {
  /** @type {(list: ElementList, parent: Entry | null) => Entry[]} */
  const entriesOf = (list, parent) =>
    list.nodes.flatMap((node) => {
      const entry = { node, list, parent, depth: parent ? parent.depth + 1 : 0 };
      return [entry, ...(node.inner ? entriesOf(node.inner, entry) : [])];
    });
  open.layout = layout;
  open.entries = entriesOf(layout, null);
  open.onChange();
}

/** @param {string[]} ids */
export function select(ids, instance = 0) {
  Object.assign(open, { selected: ids, instance });
  remember("selected", ids);
  open.onChange();
}

/** @param {string | undefined} id */
export const entryOf = (id) => open.entries.find((entry) => entry.node.id === id);

export const selectedEntry = () => entryOf(open.selected[0]);

/** @param {string | undefined} id */
export const placementsOf = (id) => open.layout.placements.filter((placement) => placement.id === id);

/** @returns {Placement | undefined} */
export function selectedPlacement() {
  const places = placementsOf(open.selected[0]);
  return places[open.instance] ?? places[0];
}

/**
 * @param {Entry | null | undefined} entry
 * @param {string} id
 * @returns {boolean} whether it is that element, or lies inside it
 */
export function isWithin(entry, id) {
  return Boolean(entry && (entry.node.id === id || isWithin(entry.parent, id)));
}

/** @param {ElementNode} node */
export const indexOf = (node) => Number(node.path.at(-1));
