// Chooses a colour or a gradient, and writes it as a layout does.
import { make, redraw } from "../dom.js";
import { button, signButton } from "./buttons.js";
import { dialog, labelled } from "./dialogs.js";
import { state } from "./state.js";

/**
 * @typedef {{color: string, opacity: number, at: string}} Stop `color` and `at` are kept as they were written.
 * @typedef {{mode: string, direction: string, stops: Stop[]}} Paint
 */
const MODES = { flat: "One colour", linear: "Linear gradient", radial: "Radial gradient" };
const DIRECTION = /^(to |at |circle|ellipse|closest|farthest|-?[\d.]+(deg|turn)$)/;
const ANGLES = { "": 180, "to top": 0, "to right": 90, "to bottom": 180, "to left": 270 };
const UNKNOWN = "#808080";
const pen = /** @type {CanvasRenderingContext2D} */ (make("canvas").getContext("2d"));

/**
 * As near as the browser can tell.
 * @param {string} text
 */
export function previewOf(text) {
  if (!text || text === "none" || /\{|^texture/.test(text)) return "";
  const { mode, direction, stops } = parsed(text);
  const colors = stops.map(
    ({ color, opacity, at }) => `color-mix(in srgb, ${hexOf(color)} ${opacity}%, transparent) ${at}`,
  );
  return mode === "flat"
    ? `linear-gradient(${colors[0]} 0 0)`
    : `${mode}-gradient(${[direction, ...colors].filter(Boolean)})`;
}

/**
 * @param {string} text
 * @param {boolean} allowsGradients
 * @returns {Promise<string | null>}
 */
export function pickPaint(text, allowsGradients) {
  const paint = parsed(previewOf(text) ? text : "accent");
  const [preview, form] = [make("div", { className: "swatch large" }), make("div", { className: "stack" })];
  const showPreview = () => preview.style.setProperty("--paint", previewOf(written(paint)));
  let active = 0;

  /**
   * @param {Stop} stop
   * @param {number} index
   */
  function stopRow(stop, index) {
    const number = paint.mode === "flat" ? "" : ` ${index + 1}`;
    const color = make("input", {
      type: "color",
      value: hexOf(stop.color),
      ariaLabel: `Colour${number}`,
      key: `color${index}`,
    });
    const opacity = make("input", {
      type: "range",
      value: String(stop.opacity),
      ariaLabel: `Opacity${number}`,
      title: "Opacity",
    });
    const at = make("input", { type: "text", value: stop.at, placeholder: "at %", ariaLabel: `Position${number}` });
    color.oninput = () => (stop.color = color.value);
    opacity.oninput = () => (stop.opacity = Number(opacity.value));
    at.oninput = () => (stop.at = at.value.trim().replace(/(\d)$/, "$1%"));
    const remove = signButton("clear", `Remove colour${number}`, () => change(() => paint.stops.splice(index, 1)));
    const row = make(
      "div",
      { className: "stop" },
      color,
      opacity,
      number && at,
      number && paint.stops.length > 2 && remove,
    );
    row.addEventListener("focusin", () => (active = index));
    return row;
  }

  /** @param {() => unknown} edit */
  function change(edit) {
    edit();
    const isFlat = paint.mode === "flat";
    if (!isFlat && paint.stops.length < 2) paint.stops.push({ color: "white", opacity: 100, at: "" });
    const shown = isFlat ? paint.stops.slice(0, 1) : paint.stops;
    active = Math.min(active, shown.length - 1);
    const modes = Object.entries(MODES).map(([value, label]) => make("option", { value }, label));
    const mode = make("select", { key: "mode", value: paint.mode, ariaLabel: "Kind of paint" }, ...modes);
    mode.onchange = () => change(() => Object.assign(paint, { mode: mode.value, direction: "" }));
    const degrees = ANGLES[/** @type {keyof ANGLES} */ (paint.direction)] ?? Number.parseFloat(paint.direction);
    const angle = make("input", { type: "range", max: "360", step: "5", value: String(degrees) });
    angle.oninput = () => (paint.direction = `${angle.value}deg`);
    const named = Object.entries(state.names.colors).map(([name, hex]) => {
      const swatch = button(name, () => change(() => (paint.stops[active].color = name)), "named");
      swatch.style.setProperty("--paint", hex);
      return swatch;
    });
    const add = button("Add a colour", () => change(() => paint.stops.push({ color: "black", opacity: 100, at: "" })));
    redraw(
      form,
      allowsGradients && mode,
      ...shown.map(stopRow),
      !isFlat && add,
      paint.mode === "linear" && labelled("Angle", angle),
      make("div", { className: "choices" }, ...named),
    );
    showPreview();
  }

  form.oninput = showPreview;
  change(() => {});
  return dialog("Choose a colour", () => ({ body: [preview, form], buttons: [["Use it", () => written(paint)]] }));
}

/**
 * @param {string} text
 * @returns {Paint}
 */
function parsed(text) {
  const [, mode, inside] = text.match(/^(linear|radial)-gradient\((.*)\)$/) ?? [];
  if (!mode) return { mode: "flat", direction: "", stops: [stopOf(text, false)] };
  const parts = inside.split(/,(?![^(]*\))/).map((part) => part.trim());
  const direction = DIRECTION.test(parts[0]) ? String(parts.shift()) : "";
  return { mode, direction, stops: parts.map((part) => stopOf(part, true)) };
}

/**
 * @param {string} text
 * @param {boolean} hasPosition
 * @returns {Stop}
 */
function stopOf(text, hasPosition) {
  const [, rest = text, at = ""] = (hasPosition && text.match(/^(.*[^/]) ([\d.]+%)$/)) || [];
  const bare = rest.replace(/^\((.*)\)$/, "$1");
  const [, color = bare, opacity = "100"] = bare.match(/^(.*?) *\/ *([\d.]+)%$/) ?? [];
  return color === "transparent" ? { color: "white", opacity: 0, at } : { color, opacity: Number(opacity), at };
}

/** @param {Paint} paint */
function written({ mode, direction, stops }) {
  const colors = stops.map(({ color, opacity }) => (opacity === 100 ? color : `${color} / ${opacity}%`));
  if (mode === "flat") return colors[0];
  const placed = stops.map(({ color, at }, index) =>
    `${color.includes(" ") ? `(${colors[index]})` : colors[index]} ${at}`.trim(),
  );
  return `${mode}-gradient(${[direction, ...placed].filter(Boolean).join(", ")})`;
}

/**
 * @param {string} color a name, hex digits, or a tint like sea 20%
 * @returns {string}
 */
function hexOf(color) {
  const [, base, share, other = "white"] = color.match(/^(\S+) ([\d.]+)%(?: (\S+))?$/) ?? [];
  if (base) {
    const [first, second, part] = [hexOf(base), hexOf(other), Math.min(Number(share) / 100, 1)];
    const levels = [1, 3, 5].map((at) => {
      const [a, b] = [first, second].map((hex) => Number.parseInt(hex.slice(at, at + 2), 16));
      return Math.round(a * part + b * (1 - part));
    });
    return hexOf(`rgb(${levels})`);
  }
  pen.fillStyle = UNKNOWN; // It stays if the browser cannot read the next.
  pen.fillStyle = (state.names.colors[color] ?? color).replace(/^#?([\da-f]{6})([\da-f]{2})?$/i, "#$1");
  return String(pen.fillStyle).startsWith("#") ? String(pen.fillStyle) : UNKNOWN;
}
