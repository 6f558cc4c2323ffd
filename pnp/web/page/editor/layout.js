// The Layout tab: the tree of elements, the piece, and the inspector.
import { isTextBox, make, redraw } from "../dom.js";
import { follower, noteVersions, Refusal, sentence } from "./api.js";
import { canvas, drawCanvas } from "./canvas.js";
import * as commands from "./commands.js";
import { drawInspector, inspectorPane } from "./inspector.js";
import { NO_LAYOUT, open, select, selectedEntry, setLayout } from "./selection.js";
import { componentChooser, makeStage, step } from "./stage.js";
import { chosen, state } from "./state.js";
import { drawTree, treePane } from "./tree.js";

const stage = makeStage(canvas);
const [chooser, notice] = [make("div", { className: "toolbar" }), make("div", { className: "notice", hidden: true })];
const element = make("div", { className: "panel layout-panel guides" }, treePane, stage.element, inspectorPane);
treePane.prepend(chooser, notice);

/** @param {Layout | Refusal} answer */
function take(answer) {
  const isRefused = answer instanceof Refusal;
  const { key, side } = chosen();
  Object.assign(open, { item: key, side });
  notice.hidden = !isRefused;
  notice.textContent = isRefused ? sentence(`${answer.message}: ${answer.hint}.`) : "";
  if (!isRefused) noteVersions(answer.seen);
  setLayout(isRefused ? NO_LAYOUT : answer);
}

const load = follower("layout", take);

/** @type {Panel} */
export const layoutPanel = {
  element,
  async refresh() {
    stage.refresh();
    redraw(chooser, componentChooser());
    const { key, side } = chosen();
    await load({ item: key, side: String(side) }, state.view.reading);
  },
};

/**
 * Selects the innermost element on that line.
 * @param {string} file
 * @param {number} line
 * @returns {boolean} whether there is one
 */
export function selectOnLine(file, line) {
  const found = open.entries.findLast(
    ({ node }) => node.file === file && node.lines[0] <= line && line <= node.lines[1],
  );
  if (found) {
    select([found.node.id]);
    canvas.focus();
  }
  return Boolean(found);
}

open.onChange = () => {
  drawCanvas();
  drawTree();
  drawInspector();
};

/** @param {KeyboardEvent} event */
element.onkeydown = (event) => {
  if (isTextBox(event.target) || event.target instanceof HTMLSelectElement) return;
  const isCommand = event.ctrlKey || event.metaKey;
  const outer = selectedEntry()?.parent;
  if (["Delete", "Backspace"].includes(event.key) && !inspectorPane.contains(document.activeElement)) commands.remove();
  else if (isCommand && event.key.toLowerCase() === "d") commands.duplicate();
  else if (isCommand && event.key.toLowerCase() === "g") (event.shiftKey ? commands.ungroup : commands.group)();
  else if (event.key === "Escape") select(outer ? [outer.node.id] : []);
  else if (["PageUp", "PageDown"].includes(event.key)) step(event.key === "PageUp" ? -1 : 1);
  else return;
  event.preventDefault();
};
