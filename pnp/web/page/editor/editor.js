// Turns the preview into the editor: its tabs, undo and redo, and the way from a diagnostic to its cause.
import { leadDiagnosticsTo } from "../diagnostics.js";
import { byId, isTextBox, make } from "../dom.js";
import { currentPlace, goTo } from "../place.js";
import { act, ask, follower, Refusal, showRefusal } from "./api.js";
import { addPictures, setArt } from "./art.js";
import { signButton } from "./buttons.js";
import { toast } from "./dialogs.js";
import { acceptDrops } from "./files.js";
import { gamePanel, openFile } from "./game.js";
import { focusCell, itemsPanel } from "./items.js";
import { layoutPanel, selectOnLine } from "./layout.js";
import { outputPanel, printIn } from "./output.js";
import { startPage } from "./start.js";
import { choiceOf, choose, chosen, state } from "./state.js";
import { statsPanel } from "./stats.js";
import { startWithLanguage, translatePanel, turnToFile } from "./translate.js";

const GALLERY = "Pieces";
/** @type {Record<string, Panel>} */
const PANELS = {
  Items: itemsPanel,
  Layout: layoutPanel,
  Game: gamePanel,
  Stats: statsPanel,
  Translate: translatePanel,
  Output: outputPanel,
};

const tabs = [...Object.keys(PANELS), GALLERY].map((tab) =>
  make("button", { className: "quiet", onclick: () => choose({ tab }) }, tab),
);
const [undo, redo] = [
  signButton("undo", "Undo", () => travel("undo")),
  signButton("redo", "Redo", () => travel("redo")),
];
const tools = make("nav", { id: "tabs", ariaLabel: "Editor", hidden: true }, ...tabs, undo, redo);
const workspace = make("main", { id: "workspace", hidden: true });
const loadStatus = follower("status", showStatus);
/** @type {Status | null} */
let status = null;
let galleryPlace = currentPlace();

/** @param {View} view */
export function showView(view) {
  state.view = view;
  refresh();
  if (state.definitions.elements) loadStatus({}, view.reading);
}

/** @param {Status | Refusal} answer */
function showStatus(answer) {
  if (answer instanceof Refusal) return showRefusal(answer);
  const hasNewNames = JSON.stringify(answer.names) !== JSON.stringify(status?.names);
  if (answer.start && !status) workspace.replaceChildren(startPage(answer.start, answer.folder));
  status = answer;
  state.names = answer.names ?? state.names;
  Object.assign(undo, { disabled: !answer.undo, title: `Undo: ${answer.undo || "nothing"}` });
  Object.assign(redo, { disabled: !answer.redo, title: `Redo: ${answer.redo || "nothing"}` });
  if (startWithLanguage(answer.language)) {
    printIn(answer.language);
    choose({ tab: "Translate" });
  } else if (hasNewNames) refresh();
}

async function refresh() {
  if (!status) return;
  const panel = PANELS[state.choice.tab];
  const showsGallery = !panel && !status.start;
  if (!showsGallery && workspace.hidden) galleryPlace = currentPlace();
  const returnsToGallery = showsGallery && !workspace.hidden;
  workspace.hidden = showsGallery;
  tools.hidden = Boolean(status.start);
  document.body.classList.toggle("working", !showsGallery);
  if (returnsToGallery) goTo(galleryPlace);
  for (const tab of tabs) tab.ariaCurrent = String(tab.textContent === state.choice.tab);
  if (!panel || status.start) return;
  if (workspace.firstChild !== panel.element) workspace.replaceChildren(panel.element);
  await panel.refresh();
}

/** @param {"undo" | "redo"} action */
async function travel(action) {
  const done = await act({ action });
  if (done) toast(`${action === "undo" ? "Undone" : "Redone"}: ${done.label}`);
}

/**
 * To its cell, or else to its element, or else to its line.
 * @param {Diagnostic} found
 */
async function leadTo({ item, seen_on, field, file, line }) {
  if (file?.endsWith(".po") && state.choice.tab !== "Translate") {
    turnToFile(file);
    return choose({ tab: "Translate" });
  }
  if (item && field) {
    choose({ tab: "Items", ...choiceOf(item) });
    await refresh();
    return focusCell(field);
  }
  if (!file || !line) return;
  if (/\.ya?ml$/.test(file) && (seen_on || file.startsWith("layouts/"))) {
    choose({ tab: "Layout", ...(seen_on && choiceOf(seen_on)) });
    for (const side of new Set([0, Math.max((chosen().item?.sides.length ?? 0) - 1, 0)])) {
      choose({ side });
      await refresh();
      if (selectOnLine(file, line)) return;
    }
  }
  choose({ tab: "Game" });
  await refresh();
  openFile(file, line);
}

/** @param {EventTarget | null} target */
function pieceAround(target) {
  const key = target instanceof Element ? target.closest("#gallery figure")?.id : undefined;
  return key && state.view.components.some(({ id }) => id === choiceOf(key).component) ? key : "";
}

function install() {
  document.head.append(
    ...["editor.css", "dialogs.css", "panels.css", "stats.css", "translate.css"].map((name) =>
      make("link", { rel: "stylesheet", href: `editor/${name}` }),
    ),
  );
  document.body.classList.add("editing");
  byId("name").after(tools);
  byId("gallery").before(workspace);
  state.onChoice = refresh;
  leadDiagnosticsTo(leadTo);
  acceptDrops(document.body, (files, target) => {
    const key = pieceAround(target);
    return key && files.length === 1 ? setArt(key, files[0]) : addPictures(files);
  });
  byId("gallery").addEventListener("click", ({ target }) => {
    const key = target instanceof Element && target.closest(".sides") && pieceAround(target);
    if (key) choose({ tab: "Items", ...choiceOf(key) });
  });
  byId("contents").addEventListener("click", () => choose({ tab: GALLERY }));
  addEventListener("keydown", (event) => {
    const [key, target] = [event.key.toLowerCase(), event.target];
    const isTyping = isTextBox(target) && target.value !== target.dataset.saved;
    if (!(event.ctrlKey || event.metaKey) || !["z", "y"].includes(key) || isTyping || document.querySelector("dialog"))
      return;
    event.preventDefault();
    travel(key === "z" && !event.shiftKey ? "undo" : "redo");
  });
}

install();
state.definitions = (await ask("definitions").catch(showRefusal)) ?? state.definitions;
