// The Output tab: builds the kit or an update, or runs an export.
import { diagnosticElement } from "../diagnostics.js";
import { amount, make, redraw } from "../dom.js";
import { recall, remember } from "../memory.js";
import { ask, send, sentence, showRefusal } from "./api.js";
import { button } from "./buttons.js";
import { fieldRow, foldable } from "./controls.js";
import { state } from "./state.js";

const POLL_MS = 150;
const MOST_LINKS = 8;
const USUAL_KEYS = ["since", "lang", "paper", "backs", "low_ink", "draft", "only", "preset", "dpi", "install"];
/** @type {Record<string, [title: string, about: string]>} */
const TARGETS = {
  kit: ["Kit", "Every piece on sheets to print and cut, and the rulebook."],
  update: ["Update", "Only the pieces that have changed since an earlier kit, and which old ones to take out."],
  tts: ["Tabletop Simulator", "A save with the table set, and a Saved Object."],
  vtt: ["VirtualTabletop.io", "A package for a free table in the browser, with the table set."],
  images: ["Images", "A PNG of each face and back, for other virtual tables."],
  shop: ["Print shop", "Files for a print shop, with a list of quantities."],
  html: ["Web page", "The rules as one page, for phones and screen readers."],
  dvorak: ["Dvorak wiki", "The cards and rules as a page for the Dvorak wiki."],
};

const saved = recall("output", { target: "kit", options: /** @type {Record<string, Record<string, string>>} */ ({}) });
const menu = make("nav", { className: "pane menu", ariaLabel: "What to make" });
const [heading, form] = [make("div", { className: "toolbar" }), make("div", { className: "keys" })];
const outcome = make(
  "div",
  { className: "outcome", ariaLive: "polite" },
  make("p", { className: "empty" }, "What you make will be here."),
);
let isDrawn = false;

/** @type {Panel} */
export const outputPanel = {
  element: make(
    "div",
    { className: "panel output-panel" },
    menu,
    make("div", { className: "pane" }, heading, form),
    outcome,
  ),
  refresh() {
    draw();
    if (!isDrawn) ask("run").then(follow, showRefusal);
    isDrawn = true;
  },
};

/**
 * Makes this the language of every output, until another is typed.
 * @param {string} lang
 */
export function printIn(lang) {
  for (const target of Object.keys(TARGETS)) optionsOf(target).lang = lang;
  remember("output", saved);
}

/** An update is printed as its kit was. */
function optionsOf(target = saved.target) {
  const owner = target === "update" ? "kit" : target;
  saved.options[owner] ??= {};
  return saved.options[owner];
}

function draw() {
  remember("output", saved);
  /** @param {string} target */
  const wordsFor = (target) => TARGETS[target] ?? [target, ""];
  const links = Object.keys(state.definitions.outputs).map((target) => {
    const turn = () => {
      saved.target = target;
      draw();
    };
    return Object.assign(button(wordsFor(target)[0], turn, "quiet"), { ariaCurrent: String(target === saved.target) });
  });
  redraw(menu, ...links);
  const [[title, about], options] = [wordsFor(saved.target), optionsOf()];
  const rows = Object.entries(state.definitions.outputs[saved.target]).map(([name, definition]) => {
    /** @param {string | null} text */
    const commit = (text) => {
      if (text) options[name] = text;
      else delete options[name];
      draw();
    };
    const row = fieldRow({ name, definition, text: options[name], commit });
    row.append(make("small", {}, sentence(definition.help)));
    return { row, isUsual: USUAL_KEYS.includes(name) };
  });
  const [usual, rare] = [true, false].map((wanted) =>
    rows.filter(({ isUsual }) => isUsual === wanted).map(({ row }) => row),
  );
  const start = () => send("run", { target: saved.target, options }).then(follow, showRefusal);
  const verb = ["kit", "update"].includes(saved.target) ? `Build the ${saved.target}` : "Export";
  redraw(heading, make("b", { className: "title" }, title), button(verb, start, "primary"));
  redraw(
    form,
    make("p", { className: "empty" }, about),
    ...usual,
    rare.length && foldable("More options", false, ...rare),
  );
}

/** @param {Run | null} run */
function follow(run) {
  if (!run) return;
  if (!run.is_running) return redraw(outcome, ...result(run));
  const [label, value, max] = run.progress;
  redraw(outcome, make("h3", {}, `${label}…`), make("progress", { ariaLabel: label, ...(max && { max, value }) }));
  setTimeout(() => ask("run").then(follow, showRefusal), POLL_MS);
}

/** @param {Run} run */
function result({ token, folder, files, advice, failure, faults }) {
  /** @type {(name: string, label: string) => HTMLElement} */
  const link = (name, label) => {
    const href = `output/${token}/${name.split("/").map(encodeURIComponent).join("/")}`;
    return make("a", { className: "result", href, target: "_blank" }, label);
  };
  return [
    make("h3", {}, failure ? sentence(failure) : "Done"),
    ...files.slice(0, MOST_LINKS).map((name) => link(name, name)),
    files.length > 2 && link("all.zip", `All ${amount(files.length, "file")}, as a zip`),
    advice && make("p", {}, advice),
    folder && make("p", { className: "empty" }, `The files are in ${folder}.`),
    ...faults.map((found) => diagnosticElement(found)),
  ];
}
