// Every piece and page. A new view touches only what differs from the last one.
import { diagnosticElement } from "./diagnostics.js";
import { arrange, byId, make, redraw } from "./dom.js";
import { sideElement } from "./sides.js";

/** @typedef {{figure: HTMLElement, look: string, said: string}} Entry */
/** @type {Map<string, {element: HTMLElement, entries: Map<string, Entry>}>} */
const sections = new Map();

/**
 * @param {View} view
 * @returns {HTMLElement[]} the figures of the pieces that have changed
 */
export function showGallery(view) {
  /** @type {Map<string, Diagnostic[]>} */
  const faults = new Map();
  for (const found of view.diagnostics) {
    if (!faults.has(found.item)) faults.set(found.item, []);
    faults.get(found.item)?.push(found);
  }
  const all = [...view.components, ...view.documents];
  const isFirstView = sections.size === 0;
  /** @type {HTMLElement[]} */
  const changed = [];
  const shown = all.map((listed) => showSection(listed, faults, changed));
  sections.clear();
  for (const [index, listed] of all.entries()) sections.set(listed.id, shown[index]);
  arrange(
    byId("sections"),
    shown.map((section) => section.element),
  );
  redraw(byId("contents"), ...all.map(contentsLink));
  return isFirstView ? [] : changed;
}

/** @param {Set<string> | null} keys those of the figures to show; null shows all */
export function showOnly(keys) {
  for (const { element, entries } of sections.values()) {
    for (const [key, { figure }] of entries) figure.hidden = keys !== null && !keys.has(key);
    element.hidden = keys !== null && ![...entries.keys()].some((key) => keys.has(key));
  }
}

/** @param {Listed} listed */
function contentsLink(listed) {
  const count = make("small", {}, String(listed.count ?? listed.items.length));
  return make("a", { href: `#${listed.id}/`, key: listed.id }, listed.title, count);
}

/**
 * @param {Listed} listed
 * @param {Map<string, Diagnostic[]>} faultsByItem
 * @param {HTMLElement[]} changed
 */
function showSection(listed, faultsByItem, changed) {
  const earlier = sections.get(listed.id);
  const element =
    earlier?.element ?? make("section", { id: `${listed.id}/` }, make("h2"), make("div", { className: "items" }));
  /** @type {Map<string, Entry>} */
  const entries = new Map();
  for (const item of listed.items) {
    const key = `${listed.id}/${item.id}`;
    const faults = faultsByItem.get(key) ?? [];
    const look = `${item.count} ${item.name} ${item.sides.map((side) => side.picture)}`;
    const said = faults.length ? JSON.stringify(faults) : "";
    const old = earlier?.entries.get(key);
    const figure = old?.figure ?? make("figure", { id: key });
    if (old?.look !== look || old.said !== said) fill(figure, item, faults);
    if (old?.look !== look && "count" in listed) changed.push(figure);
    entries.set(key, { figure, look, said });
  }
  const [heading, items] = element.children;
  if (heading.textContent !== listed.title) heading.textContent = listed.title;
  arrange(
    items,
    [...entries.values()].map((entry) => entry.figure),
  );
  return { element, entries };
}

/**
 * @param {HTMLElement} figure
 * @param {Item} item
 * @param {Diagnostic[]} faults
 */
function fill(figure, item, faults) {
  const copies = (item.count ?? 1) > 1 && make("small", {}, ` × ${item.count}`);
  figure.replaceChildren(
    make("div", { className: "sides" }, ...item.sides.map((side) => sideElement(side, item.name))),
    make("figcaption", { dir: "auto" }, item.name, copies),
    ...faults.map((found) => diagnosticElement(found)),
  );
  for (const severity of ["error", "warning"]) {
    figure.classList.toggle(
      severity,
      faults.some((found) => found.severity === severity),
    );
  }
}
