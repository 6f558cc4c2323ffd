// The Translate tab: each text beside its translation, and the piece that shows it in both languages.
import { diagnosticElement } from "../diagnostics.js";
import { arrange, make, redraw } from "../dom.js";
import { recall, remember } from "../memory.js";
import { sideElement } from "../sides.js";
import { act, follower, noteVersions, Refusal, sentence } from "./api.js";
import { button } from "./buttons.js";
import { state } from "./state.js";
import { makeTextRow } from "./translate-row.js";

const PAGE_OF_ROWS = 100;
const MOST_FAULTS = 20;
const CODE = /^[a-z]{2,3}([-_][a-z0-9]{2,8}){0,3}$/i;
/** @type {Record<string, (row: TextRow) => boolean>} */
const FILTERS = {
  All: () => true,
  Untranslated: (row) => row.state === "untranslated",
  Stale: (row) => row.state === "stale",
  Differing: (row) => row.state === "translated" && row.differences.length > 0,
};

const chosen = recall("translate", { language: "", filter: "All", id: "" });
/** @type {Texts | null} */
let texts = null;
/** @type {Map<string, ReturnType<typeof makeTextRow>>} */
let rows = new Map();
/** The rows that the filter has let through. They stay when they are mended, so that nothing jumps. */
let listed = new Set();
let most = PAGE_OF_ROWS;
let shownSides = "";

const controls = make("div", { className: "contents" });
const search = make("input", {
  type: "search",
  placeholder: "Find a text",
  ariaLabel: "Find a text",
  oninput: listAnew,
});
const notice = make("p", { className: "notice", role: "alert", hidden: true });
const [list, ending] = [make("div"), make("p", { className: "empty" })];
const [pair, faults] = [make("div", { className: "both-sides" }), make("div", { className: "faults" })];
const loadTexts = follower("texts", takeTexts);
const loadSides = follower("sides", takeSides);

/** @type {Panel} */
export const translatePanel = {
  element: make(
    "div",
    { className: "panel translate-panel" },
    make(
      "div",
      { className: "pane" },
      make("div", { className: "toolbar" }, controls, search),
      notice,
      make("div", { className: "text-rows" }, list, ending),
    ),
    make("div", { className: "stage" }, pair, faults),
  ),
  refresh: () => loadTexts({ lang: chosen.language }, state.view.reading),
};

/**
 * Takes the language of `pnp edit --lang`, unless this tab has one already. Tells whether it did.
 * @param {string} language
 */
export function startWithLanguage(language) {
  if (!language || chosen.language) return false;
  remember("translate", Object.assign(chosen, { language }));
  return true;
}

/**
 * Shows the language of a PO file.
 * @param {string} file
 */
export function turnToFile(file) {
  change({ language: file.replace(/^.*\/|\.po$/g, ""), filter: "All" });
}

/** @param {Partial<typeof chosen>} changes */
function change(changes) {
  remember("translate", Object.assign(chosen, changes));
  if (changes.filter) listAnew();
  if (changes.language) translatePanel.refresh();
  if (changes.id && rows.get(changes.id)?.element === list.lastElementChild) showMore();
  else if (changes.id) showChosen();
}

function showMore() {
  most += PAGE_OF_ROWS;
  draw();
}

function listAnew() {
  [listed, most] = [new Set(), PAGE_OF_ROWS];
  draw();
}

/** @param {Texts | Refusal} answer */
function takeTexts(answer) {
  notice.hidden = !(answer instanceof Refusal);
  if (answer instanceof Refusal) {
    notice.textContent = `${sentence(answer.message)}. ${sentence(answer.hint)}`;
    return redraw(controls, languageChooser());
  }
  if (answer.language !== texts?.language) [rows, listed] = [new Map(), new Set()];
  texts = answer;
  noteVersions(answer.seen);
  draw();
}

/** @param {string} code */
function nameOf(code) {
  try {
    return new Intl.DisplayNames("en", { type: "language" }).of(code.replace("_", "-")) ?? code;
  } catch {
    return code;
  }
}

function languageChooser() {
  const language = notice.hidden ? texts?.language : chosen.language;
  const codes = [...new Set([...(texts?.languages ?? []), language ?? ""])].filter(Boolean);
  const options = codes.map((value) => make("option", { value, selected: value === language }, nameOf(value)));
  const select = make("select", { ariaLabel: "Language", key: "language", hidden: !codes.length }, ...options);
  select.onchange = () => change({ language: select.value });
  const code = make("input", { type: "text", ariaLabel: "New language", key: "code", placeholder: "Add: fr, pt-BR" });
  code.dataset.saved = "";
  code.oninput = () => code.setCustomValidity("");
  code.onchange = () => {
    const typed = code.value.trim();
    code.setCustomValidity(!typed || CODE.test(typed) ? "" : "Type a language's code, like de, ja or pt-BR.");
    if (!typed || !code.reportValidity()) return;
    code.value = "";
    change({ language: typed });
  };
  return make("div", { className: "contents" }, select, code);
}

function draw() {
  if (!texts) return;
  const { language, rows: all } = texts;
  const filters = Object.entries(FILTERS).map(([filter, passes]) => {
    const choice = button(filter, () => change({ filter }), "quiet filter");
    choice.append(" ", make("small", {}, String(all.filter(passes).length)));
    return Object.assign(choice, { ariaPressed: String(filter === chosen.filter) });
  });
  redraw(controls, languageChooser(), language && make("div", { className: "filters" }, ...filters));
  search.hidden = !language;
  const query = search.value.trim().toLowerCase();
  for (const row of all) {
    const isFound = `${row.source}\n${row.text}\n${row.place}`.toLowerCase().includes(query);
    if (isFound && FILTERS[chosen.filter](row)) listed.add(row.id);
  }
  const passing = all.filter((row) => listed.has(row.id));
  const elements = passing.slice(0, most).map((row) => {
    const actions = { save: saverFor(language), select: (/** @type {string} */ id) => change({ id }) };
    const shown = rows.get(row.id) ?? makeTextRow(row, language, actions);
    rows.set(row.id, shown);
    shown.update(row);
    return shown.element;
  });
  arrange(list, elements);
  redraw(
    ending,
    !language && "Type the code of a language above, such as de for German, to start translating into it.",
    language && !passing.length && "No such text.",
    passing.length > most && button(`Show more of ${passing.length}`, showMore),
  );
  if (!listed.has(chosen.id) && passing.length) chosen.id = passing[0].id;
  showChosen();
}

/** @param {string} lang */
function saverFor(lang) {
  /** @type {(row: TextRow, text: string) => Promise<boolean>} */
  return async ({ context, source, file }, text) => {
    const seen = texts && file in texts.seen ? { [file]: texts.seen[file] } : {};
    return Boolean(await act({ action: "translate", lang, context, source, file, text, seen }));
  };
}

function showChosen() {
  for (const [id, { element }] of rows) element.classList.toggle("chosen", id === chosen.id);
  if (texts?.language) loadSides({ lang: texts.language, row: String(indexOfChosen()) }, state.view.reading);
}

const indexOfChosen = () => texts?.rows.find((row) => row.id === chosen.id)?.index ?? 0;

/** @param {BothSides | Refusal} answer */
function takeSides(answer) {
  if (answer instanceof Refusal || !texts) return;
  const names = [texts.source_language, texts.language].map(nameOf);
  redraw(faults, ...answer.faults.slice(0, MOST_FAULTS).map((found) => diagnosticElement(found)));
  if (shownSides === JSON.stringify([answer.sides, names])) return;
  shownSides = JSON.stringify([answer.sides, names]);
  const figures = answer.sides.map((side, index) =>
    make(
      "figure",
      {},
      make("figcaption", {}, names[index]),
      make("div", { className: "table" }, side && sideElement(side, names[index])),
    ),
  );
  const nothing = make("p", { className: "empty" }, "No piece and no page of the rules was found with this text.");
  redraw(pair, ...(answer.sides.some(Boolean) ? figures : [nothing]));
}

addEventListener("beforeunload", (event) => {
  if ([...rows.values()].some((row) => row.box.isConnected && row.isUnsaved())) event.preventDefault();
});
