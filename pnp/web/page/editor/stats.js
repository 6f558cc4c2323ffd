// The Stats tab: the figures of `pnp stats` for one deck. They follow every edit.
import { make, redraw } from "../dom.js";
import { recall, remember } from "../memory.js";
import { follower, Refusal, sentence } from "./api.js";
import { button } from "./buttons.js";
import { state } from "./state.js";
import { figureElement } from "./stats-figures.js";

const USUAL = { deck: "", cost: "", down: "", across: "", where: "" };

const asked = recall("stats", { ...USUAL });
const toolbar = make("div", { className: "toolbar" });
const report = make("div", { className: "stats-report" });
const load = follower("stats", show);

/** @type {Panel} */
export const statsPanel = {
  element: make("div", { className: "stats-panel" }, toolbar, report),
  refresh: () => load(asked, state.view.reading),
};

/** @param {Partial<typeof USUAL>} changes */
function change(changes) {
  remember("stats", Object.assign(asked, changes));
  statsPanel.refresh();
}

/** @param {Stats | Refusal} answer */
function show(answer) {
  if (answer instanceof Refusal) {
    const reset = () => change({ ...USUAL, deck: asked.deck });
    const words = [answer.message, answer.hint]
      .filter(Boolean)
      .map((text) => make("span", {}, sentence(text) + (/[.?]$/.test(text) ? "" : ".")));
    const hasChoices = asked.where || asked.cost;
    return redraw(
      report,
      make("p", { className: "notice", role: "alert" }, ...words, hasChoices && button("Clear the choices", reset)),
    );
  }
  redraw(toolbar, ...controls(answer));
  const sections = answer.sections.map(({ title, notes, panels }) =>
    make(
      "section",
      {},
      make("h2", {}, title),
      ...notes.map((note) => make("p", {}, note)),
      make("div", { className: "stats-figures" }, ...panels.map(figureElement)),
    ),
  );
  const canFit = !answer.cost && answer.numbers.length > 0;
  redraw(report, ...sections, canFit && make("p", {}, "Choose a cost above to fit it to the other numbers."));
}

/** @param {Stats} stats */
function controls({ decks, numbers, counted, deck, cost, down, across, subtitle }) {
  const where = make("input", {
    type: "text",
    key: "where",
    value: asked.where,
    placeholder: "item.cost > 2",
    spellcheck: false,
    onchange: () => change({ where: where.value }),
  });
  where.dataset.saved = asked.where;
  /** @type {[string, string][]} */
  const costs = cost ? numbers : [["", "None"], ...numbers];
  const hasTable = down && counted.length > 1;
  return [
    picker("Deck", decks, deck, (value) => change({ ...USUAL, deck: value })),
    numbers.length > 0 && picker("Cost", costs, cost, (value) => change({ cost: value })),
    hasTable && picker("Table of", counted, down, (value) => change({ down: value, across })),
    hasTable && picker("by", counted, across, (value) => change({ down, across: value })),
    make("label", {}, make("span", {}, "Where"), where),
    make("small", {}, subtitle),
  ];
}

/**
 * @param {string} label
 * @param {[value: string, title: string][]} choices
 * @param {string} chosen
 * @param {(value: string) => void} pick
 */
function picker(label, choices, chosen, pick) {
  const options = choices.map(([value, title]) => make("option", { value, selected: value === chosen }, title));
  const select = make("select", { key: label, ariaLabel: label, onchange: () => pick(select.value) }, ...options);
  return make("label", {}, make("span", {}, label), select);
}
