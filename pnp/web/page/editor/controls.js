// The control that fits a key, chosen by the kind that its definition gives.
import { isBeingReplaced, make } from "../dom.js";
import { act, sentence } from "./api.js";
import { signButton } from "./buttons.js";
import { chooseFrom, hasFormula } from "./dialogs.js";
import { pickFile } from "./files.js";
import { pickIcon } from "./icon-picker.js";
import { pickPaint, previewOf } from "./paint-picker.js";
import { state } from "./state.js";

/**
 * @typedef {object} Field
 * @property {string} name
 * @property {KeyDefinition} definition
 * @property {string | undefined} text undefined if the key is not given
 * @property {(text: string | null) => unknown} commit null removes the key
 * @property {string} [placeholder] what holds while it is not given
 * @property {string} [key] tells it from others of its name
 */

/** @type {Record<string, number>} How far the arrow keys change a number. */
const STEPS = { length: 0.5, extent: 0.5, mm: 0.1, edges: 0.5, lengths: 0.5, points: 0.5, number: 1, count: 1 };
/** @type {Record<string, () => string[]>} By a key's kind, or else by its name. */
const SUGGESTIONS = {
  shadows: () => ["yes", "0.5mm 0.5mm 1mm black / 60%", "0.6mm 0.6mm black", "inset 0 0 2mm black", "glow 2mm gold"],
  outline: () => ["0.3mm black", "0.3mm white", "0.3mm black, 0.4mm white"],
  paint: () => [...Object.keys(state.names.colors), "none"],
  color: () => Object.keys(state.names.colors),
  layout: () => state.names.layouts,
  use: () => state.names.layouts,
  image: () => state.names.pictures,
  mask: () => ["circle", "ellipse", "hex", "linear-gradient(black, transparent)"],
  along: () => ["top", "bottom"],
  size: () => state.definitions.sizes,
};
/** @type {Record<string, () => string[]>} */
const CHOICES = {
  flag: () => ["yes", "no"],
  font: () => state.names.fonts,
  style: () => state.names.styles,
  component: () => state.view.components.map(({ id }) => id),
};

/**
 * A key's name, its control, and the buttons that go with it.
 * @param {Field} field
 * @param {Child[]} buttons
 */
export function fieldRow(field, ...buttons) {
  const { name, definition, text, commit, key = name } = field;
  const control = controlFor(field);
  Object.assign(control, { ariaLabel: name, id: `field-${crypto.randomUUID()}` }).dataset.key = key;
  const label = make(
    "label",
    { htmlFor: control.id, title: sentence(definition.help) },
    definition.help ? name.replaceAll("_", " ") : name,
  );
  const clear = text !== undefined && signButton("clear", `Remove ${name}`, () => commit(null), `remove ${key}`);
  const parts = make("div", { className: "control" }, pickerFor(field), control, ...buttons, clear);
  return make("div", { className: text === undefined ? "key" : "key given" }, label, parts);
}

/** @param {Field} field */
function controlFor(field) {
  const { name, definition, text = "", commit, placeholder = "" } = field;
  const choices = definition.kind === "choice" ? definition.choices : CHOICES[definition.kind]?.();
  if (choices && !hasFormula(text)) {
    const options = [...new Set(["", ...choices, text])].map((value) =>
      make("option", { value }, value || `— ${placeholder}`),
    );
    const select = make("select", { value: text, onchange: () => commit(select.value || null) }, ...options);
    return select;
  }
  const isLong = name === "text" || text.includes("\n") || text.length > 44;
  const box = isLong ? make("textarea", { rows: 2 }) : make("input", { type: "text", autocomplete: "off" });
  Object.assign(box, {
    value: text,
    placeholder,
    dir: "auto",
    title: sentence(definition.help),
    spellcheck: name === "text",
  });
  box.classList.toggle("formula", hasFormula(text));
  box.dataset.saved = text;
  const keep = () => {
    if (box.value === box.dataset.saved || isBeingReplaced()) return;
    box.dataset.saved = box.value;
    commit(box.value.trim() ? box.value : null);
  };
  box.onblur = () => document.hasFocus() && keep();
  box.onchange = keep;
  box.onkeydown = (event) => {
    if (event.key === "Escape") box.value = text;
    else if (event.key === "Enter" && !event.shiftKey && !event.isComposing) keep();
    else if (["ArrowUp", "ArrowDown"].includes(event.key) && definition.kind in STEPS && !box.hasAttribute("list")) {
      box.value = stepped(
        box.value,
        STEPS[definition.kind] * (event.key === "ArrowUp" ? 1 : -1) * (event.shiftKey ? 10 : 1),
      );
      keep();
    } else return;
    event.preventDefault();
  };
  const suggested =
    definition.kind in STEPS ? [] : ((SUGGESTIONS[definition.kind] ?? SUGGESTIONS[name])?.() ?? definition.choices);
  if (suggested.length && !isLong) box.setAttribute("list", datalist(`${definition.kind}-${name}`, suggested));
  return box;
}

/** @param {Field} field */
function pickerFor({ name, definition, text = "", commit, key = name }) {
  /** @param {string | null | undefined} picked */
  const use = (picked) => picked && commit(picked);
  if (["paint", "color"].includes(definition.kind)) {
    const swatch = make("button", {
      type: "button",
      className: "swatch",
      ariaLabel: `Choose ${name}`,
      key: `pick ${key}`,
    });
    swatch.style.setProperty("--paint", previewOf(text) || "none");
    swatch.onclick = async () => use(await pickPaint(text, definition.kind === "paint"));
    return swatch;
  }
  if (definition.kind === "share" && !hasFormula(text)) {
    const share = text.endsWith("%") ? Number.parseFloat(text) / 100 : Number(text || 1);
    const slider = make("input", {
      type: "range",
      max: "1",
      step: "0.05",
      value: String(share),
      ariaLabel: `Slide ${name}`,
      key: `pick ${key}`,
    });
    slider.onchange = () => commit(slider.value);
    return slider;
  }
  if (definition.kind === "choice" && hasFormula(text)) {
    const pick = () =>
      chooseFrom(`Choose ${name}`, { "In place of its formula": definition.choices.map((choice) => [choice, choice]) });
    return signButton("down", `Choose ${name}`, async () => use(await pick()), `pick ${key}`);
  }
  if (name === "icon") return signButton("search", "Search icons", async () => use(await pickIcon()), `pick ${key}`);
  if (name !== "image") return null;
  return signButton("picture", "Choose a picture", async () => {
    const file = await pickFile("image/*");
    use(file && (await act({}, file))?.selected);
  });
}

/**
 * @param {string} text a number, perhaps with a unit
 * @param {number} by
 */
function stepped(text, by) {
  const [, number, unit] = (text || "0").match(/^(-?[\d.]+)(\s*[a-z%]*)$/) ?? [];
  return number ? `${Math.round((Number(number) + by) * 100) / 100}${unit}` : text;
}

/**
 * @param {string} name
 * @param {string[]} values
 * @returns {string} its id
 */
function datalist(name, values) {
  const id = `suggestions-${name}`;
  const list = document.getElementById(id) ?? document.body.appendChild(make("datalist", { id }));
  list.replaceChildren(...values.map((value) => make("option", { value })));
  return id;
}

/** @type {Map<string, boolean>} */
const opened = new Map();

/**
 * A section that stays as open or as closed as the designer left it.
 * @param {string} title
 * @param {boolean} isOpenAtFirst
 * @param {Child[]} children
 */
export function foldable(title, isOpenAtFirst, ...children) {
  const summary = make("summary", { key: `section ${title}`, onclick: () => opened.set(title, !section.open) }, title);
  const section = make("details", { open: opened.get(title) ?? isOpenAtFirst }, summary, ...children);
  return section;
}
