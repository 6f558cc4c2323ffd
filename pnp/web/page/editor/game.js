// The Game tab: its settings, its rules and its files, with what they make beside them.
import { arrange, focusWhenDrawn, make, redraw } from "../dom.js";
import { recall, remember } from "../memory.js";
import { sideElement } from "../sides.js";
import { follower, noteVersions, Refusal } from "./api.js";
import { button } from "./buttons.js";
import { foldable } from "./controls.js";
import { Forms, keysOf } from "./settings.js";
import { choose, state } from "./state.js";
import { textFileEditor } from "./text-file.js";

const MOST_PIECES = 12;
/** @type {Record<string, [title: string, draw: (forms: Forms) => Child[]]>} */
const PAGES = {
  about: ["About", (forms) => forms.about()],
  values: ["Values", (forms) => forms.values()],
  colors: ["Colours", (forms) => forms.colors()],
  styles: ["Styles", (forms) => forms.styles()],
  keywords: ["Keywords", (forms) => forms.keywords()],
};

/** @type {Settings | null} */
let settings = null;
/** One of PAGES, or a component or a file. */
let page = recall("game page", { kind: "about", name: "" });
/** @type {Map<string, ReturnType<typeof textFileEditor>>} */
const editors = new Map();
/** @type {Map<string, HTMLElement>} */
let pictures = new Map();

const menu = make("nav", { className: "pane menu", ariaLabel: "Parts of the game" });
const [heading, form] = [make("div", { className: "toolbar" }), make("div", { className: "keys" })];
const middle = make("div", { className: "pane" });
const shown = make("div", { className: "results", tabIndex: 0, role: "region", ariaLabel: "Pages and pieces" });

/** @param {Settings | Refusal} answer */
function take(answer) {
  settings = answer instanceof Refusal ? null : answer;
  noteVersions(settings?.seen ?? {});
  draw();
}

const load = follower("settings", take);

/** @type {Panel} */
export const gamePanel = {
  element: make("div", { className: "panel game-panel" }, menu, middle, shown),
  async refresh() {
    drawResults();
    await Promise.all([
      load({}, state.view.reading),
      page.kind === "file" && editorOf(page.name).refresh(state.view.reading),
    ]);
  },
};

/**
 * @param {string} file
 * @param {number} line
 */
export async function openFile(file, line) {
  await turnTo("file", file);
  editorOf(file).goToLine(line);
}

/** @param {string} file */
function editorOf(file) {
  const editor = editors.get(file) ?? textFileEditor(file);
  editors.set(file, editor);
  return editor;
}

/** @param {string} kind */
function turnTo(kind, name = "") {
  page = { kind, name };
  remember("game page", page);
  draw();
  return gamePanel.refresh();
}

function draw() {
  if (!settings) return;
  const forms = new Forms(settings);
  const components = Object.keys(keysOf(settings.game?.components));
  if (page.kind === "component" && settings.game && !components.includes(page.name)) page = { kind: "about", name: "" };
  /** @type {(label: string, kind: string, name?: string) => HTMLElement} */
  const link = (label, kind, name = "") => {
    const ariaCurrent = String(page.kind === kind && page.name === name);
    return Object.assign(
      button(label, () => turnTo(kind, name), "quiet"),
      { ariaCurrent },
    );
  };
  const add = async () => {
    const id = await forms.addComponent();
    if (!id) return;
    choose({ tab: "Items", component: id, item: "", index: 0, side: 0 });
    focusWhenDrawn("grid");
  };
  const others = settings.files.filter((name) => name !== settings?.rules);
  redraw(
    menu,
    ...Object.entries(PAGES).map(([kind, [title]]) => link(title, kind)),
    link("Rules", "file", settings.rules),
    make("h3", {}, "Components"),
    ...components.map((id) =>
      link(state.view.components.find((found) => found.id === id)?.title ?? id, "component", id),
    ),
    button("Add a component", add),
    foldable("Files", !settings.game, ...others.map((name) => link(name, "file", name))),
  );
  redraw(heading, make("b", { className: "title" }, PAGES[page.kind]?.[0] ?? page.name));
  arrange(middle, [heading, page.kind === "file" ? editorOf(page.name).element : form]);
  if (!settings.game)
    redraw(form, make("p", { className: "empty" }, "The game cannot be read. Undo, or mend it under Files."));
  else if (page.kind !== "file")
    redraw(form, ...(page.kind === "component" ? forms.component(page.name) : PAGES[page.kind][1](forms)));
}

/** The rulebook beside the rules, and else some pieces. A picture that is unchanged stays in its place. */
function drawResults() {
  const { components, documents } = state.view;
  const pages = documents.find(({ id }) => id === "Rulebook")?.items ?? [];
  const cover = documents.find(({ id }) => id === "Kit")?.items.slice(0, 1) ?? [];
  const each = Math.ceil(MOST_PIECES / Math.max(components.length, 1));
  let items = [...components.flatMap((component) => component.items.slice(0, each)), ...pages];
  if (page.kind === "about") items = cover;
  if (page.kind === "component")
    items = components.find(({ id }) => id === page.name)?.items.slice(0, MOST_PIECES) ?? [];
  if (page.name.endsWith(".md")) items = [...pages.slice(1), ...pages.slice(0, 1)]; // The title page last.
  const sides = items.flatMap((item, index) =>
    item.sides.slice(0, page.kind === "component" && !index ? 2 : 1).map((side) => ({ side, item })),
  );
  pictures = new Map(
    sides.map(({ side, item }) => [side.picture, pictures.get(side.picture) ?? sideElement(side, item.name)]),
  );
  const top = shown.scrollTop;
  arrange(shown, [...pictures.values()]);
  shown.scrollTop = top;
}
