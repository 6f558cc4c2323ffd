// Every key of the selected element, from the element's own definition.
import { make, redraw } from "../dom.js";
import { button, signButton } from "./buttons.js";
import { formulaFor, setKey } from "./commands.js";
import { fieldRow, foldable } from "./controls.js";
import { askForText, chooseFrom } from "./dialogs.js";
import { open, selectedEntry, selectedPlacement } from "./selection.js";
import { state } from "./state.js";

const PLACE_KINDS = ["length", "extent", "edges", "number"];
const SECTIONS = ["Content", "Box", "Place", "Effects", "Letters", "Logic"];
const TEXT_SECTIONS = ["Content", "Letters", "Box", "Place", "Effects", "Logic"];
const NAME = { kind: "any", help: "", choices: [] };
const TIPS = [
  "Click a part of the piece to select it. Alt-click reaches what lies beneath, and Escape goes out to its container.",
  "Drag to move it, or to reorder it in a row or a column. Arrow keys nudge. Hold Alt for no snapping.",
  "A change here is for every piece that has this layout.",
];

const search = make("input", {
  type: "search",
  placeholder: "Find a key",
  ariaLabel: "Find a key",
  oninput: drawInspector,
});
const [title, keys] = [make("b", { className: "title" }), make("div", { className: "keys" })];
export const inspectorPane = make(
  "div",
  { className: "pane inspector" },
  make("div", { className: "toolbar" }, title, search),
  keys,
);

export function drawInspector() {
  const node = selectedEntry()?.node;
  title.replaceChildren(node?.kind ?? "Nothing selected");
  search.hidden = !node;
  if (!node) return redraw(keys, ...TIPS.map((tip) => make("p", { className: "empty" }, tip)));
  const word = search.value.trim().toLowerCase();
  const defined = Object.entries(state.definitions.elements[node.kind] ?? {});
  const unknown = Object.keys(node.keys).filter((name) => !defined.some(([known]) => known === name));
  /** @type {Record<string, HTMLElement[]>} */
  const sections = Object.fromEntries(
    (node.kind === "text" ? TEXT_SECTIONS : SECTIONS).map((heading) => [heading, []]),
  );
  for (const [name, definition] of [...defined, ...unknown.map((name) => /** @type {const} */ ([name, NAME]))]) {
    const isWanted =
      `${name} ${definition.help}`.toLowerCase().includes(word) &&
      definition.kind !== "elements" &&
      !isSecondName(node, name);
    if (isWanted) sections[sectionOf(node, name, definition)].push(...rowsFor(node, name, definition));
  }
  const filled = Object.entries(sections).filter(([, rows]) => rows.length);
  const parts = filled.map(([heading, rows]) => {
    const isUsual = ["Content", "Box", "Place"].includes(heading) || (heading === "Letters" && node.kind === "text");
    const isOpen = isUsual || rows.some((row) => row.classList.contains("given"));
    return word ? make("div", {}, ...rows) : foldable(heading, isOpen, ...rows);
  });
  redraw(keys, ...parts, make("small", { className: "file" }, `${node.file}:${node.lines[0]}`));
}

/**
 * @param {ElementNode} node
 * @param {string} name
 * @param {KeyDefinition} definition
 */
function sectionOf(node, name, definition) {
  const { flow_keys, common_keys, box_keys, style, elements } = state.definitions;
  if (flow_keys.includes(name) || ["slot", "stamp"].includes(name)) return "Logic";
  if (common_keys.includes(name)) return PLACE_KINDS.includes(definition.kind) ? "Place" : "Effects";
  const holdsText = "font" in (elements[node.kind] ?? {});
  const isOfText = name === "style" || definition.help === style[name]?.help;
  if (holdsText && isOfText) return "Letters";
  return holdsText && (box_keys.includes(name) || (node.kind === "text" && name !== "text")) ? "Box" : "Content";
}

/**
 * @param {ElementNode} node
 * @param {string} name
 * @param {KeyDefinition} definition
 */
function rowsFor(node, name, definition) {
  const value = node.keys[name];
  if (typeof value === "object" || (value === undefined && ["section", "names"].includes(definition.kind))) {
    return namedRows(node, name, value ?? {});
  }
  const isMain = name === node.kind;
  /** @param {string | null} text */
  const commit = (text) => setKey(node, [name], text ?? (isMain ? "" : null));
  const bind = async () => {
    const formula = await chooseFrom(`Take ${name} from…`, {
      "A field of the item": open.layout.fields.map((field) => [field, formulaFor(field)]),
      Other: ["collector.label", "component.title", "game.name", "game.version"].map((other) => [
        other,
        `{{ ${other} }}`,
      ]),
    });
    if (formula) commit(formula);
  };
  const canBind = !state.definitions.flow_keys.includes(name);
  const binder = canBind && signButton("field", `Take ${name} from a field`, bind);
  const placeholder = selectedPlacement()?.inherited[name];
  return [
    fieldRow({ name, definition, text: value, commit, placeholder, key: `${node.kind} ${node.path} ${name}` }, binder),
  ];
}

/**
 * A shape's main key is its colour, and `fill` only another name for that.
 * @param {ElementNode} node
 * @param {string} name
 */
function isSecondName(node, name) {
  return name === "fill" && !(name in node.keys) && state.definitions.elements[node.kind][node.kind].kind === "paint";
}

/**
 * A key that holds names, such as `let`.
 * @param {ElementNode} node
 * @param {string} key
 * @param {Record<string, string>} values
 */
function namedRows(node, key, values) {
  const rows = Object.entries(values).map(([name, text]) => {
    /** @param {string | null} typed */
    const commit = (typed) => setKey(node, [key, name], typed);
    return fieldRow({
      name,
      definition: /^#[\da-f]{3,8}$|^\w+-gradient/i.test(text) ? { ...NAME, kind: "paint" } : NAME,
      text,
      commit,
      key: `${node.path} ${key} ${name}`,
    });
  });
  const add = async () => {
    const name = await askForText(`Add to ${key}`, "Its name");
    if (name) setKey(node, [key, name], "");
  };
  const heading = make("div", { className: "key" }, make("b", {}, key), button(`Add a name to ${key}`, add, "quiet"));
  return [heading, ...rows];
}
