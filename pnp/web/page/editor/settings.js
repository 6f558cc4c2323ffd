// The forms for game.yaml: its own keys, each component's, and its values, colours, styles and keywords.
import { focusWhenDrawn, make } from "../dom.js";
import { act, sentence } from "./api.js";
import { button, signButton } from "./buttons.js";
import { fieldRow, foldable } from "./controls.js";
import { askForText, confirmed, dialog, hasFormula, isMeantAsFormula, labelled } from "./dialogs.js";
import { state } from "./state.js";
import { themeChoices } from "./themes.js";

const ANY = { kind: "any", help: "", choices: [] };
const PAINT = { kind: "paint", help: "a colour or a gradient", choices: [] };
const LIST_KINDS = ["any", "texts", "names", "layout"];
const USUAL_COMPONENT_KEYS = ["kind", "title", "size", "shape", "layout", "back", "markup"];

/** @typedef {Record<string, Setting>} Keys */

/** @type {(value: Setting | undefined) => Keys} */
export const keysOf = (value) => (typeof value === "object" ? /** @type {Keys} */ ({ ...value }) : {});

export class Forms {
  /** @param {Settings} settings */
  constructor({ game, seen }) {
    this.game = game ?? {};
    this.seen = seen;
  }

  /**
   * @param {KeyPath} path
   * @param {string | null} text
   */
  async set(path, text, old = "", kind = "any") {
    const expression = text === null ? false : await isMeantAsFormula(text, hasFormula(old));
    const may_be_list = LIST_KINDS.includes(kind);
    if (expression !== null) await act({ action: "set_setting", path, text, expression, may_be_list, seen: this.seen });
  }

  /**
   * @param {KeyPath} path
   * @param {KeyDefinition} definition
   * @param {Setting | undefined} value
   * @param {Child[]} buttons
   * @returns {HTMLElement}
   */
  row(path, definition, value, ...buttons) {
    const last = path.at(-1);
    const name = typeof last === "number" ? String(last + 1) : String(last);
    if (typeof value === "object") {
      const entries = Array.isArray(value) ? [...value.entries()] : Object.entries(value);
      const rows = entries.map(([step, inner]) => this.row([...path, step], ANY, inner));
      const section = foldable(
        typeof last === "number" ? `${path.at(-2)} ${name}: ${keysOf(value).name ?? "…"}` : name,
        path.length < 3,
        ...rows,
      );
      return Object.assign(section, { className: "nested" });
    }
    /** @param {string | null} text */
    const commit = (text) => this.set(path, text, value, definition.kind);
    return fieldRow({ name, definition, text: value, commit, key: path.join("/") }, ...buttons);
  }

  about() {
    const plain = Object.entries(state.definitions.game).filter(
      ([name, { kind }]) => kind !== "section" && name !== "format",
    );
    return plain.map(([name, definition]) => this.row([name], definition, this.game[name]));
  }

  /** @param {string} id */
  component(id) {
    const [path, given] = [["components", id], keysOf(keysOf(this.game.components)[id])];
    const pickTheme = async () => {
      const theme = await dialog("Choose a theme", (answer) => ({ body: [themeChoices(answer)] }));
      if (theme) this.set([...path, "layout"], String(theme));
    };
    const remove = async () => {
      if (await confirmed(`Remove ${id}?`, "Its list and layout stay, if they have files of their own.", "Remove it"))
        this.set(path, null);
    };
    /** @param {string} name */
    const row = (name) => {
      const definition = state.definitions.component[name];
      const isLayoutOfCards = name === "layout" && given.kind === "card";
      if (typeof given[name] === "object" && definition.kind === "layout") {
        return make("div", { className: "key" }, name, make("small", {}, "Its elements are under Layout."));
      }
      const addBack = name === "back" && !given.back && button("Add a back", () => this.set([...path, name], "yes"));
      return this.row(
        [...path, name],
        definition,
        given[name],
        isLayoutOfCards && button("Themes", pickTheme),
        addBack,
      );
    };
    const others = Object.keys(state.definitions.component).filter(
      (name) => ![...USUAL_COMPONENT_KEYS, "items", "table"].includes(name),
    );
    return [
      ...USUAL_COMPONENT_KEYS.map(row),
      foldable("More keys", false, ...others.map(row)),
      button("Remove this component", remove),
    ];
  }

  values() {
    const tip =
      "Name a number once. Cards, layouts and rules show it with {{ values.hand }}, and follow when it changes.";
    return this.named("values", "value", tip, "1", (path, value, rename) => this.row(path, ANY, value, rename));
  }

  colors() {
    const tip = "Layouts use these by name. The stock card and the rulebook follow accent, ink, paper, muted and line.";
    const own = Object.keys(keysOf(this.game.colors)).map((name) => name.toLowerCase());
    const types = state.names.types.filter((type) => !own.includes(type.toLowerCase()));
    const ofTypes = types.map((type) => this.row(["colors", type], PAINT, undefined));
    const named = this.named("colors", "colour", tip, "#3557d6", (path, value, rename) =>
      this.row(path, PAINT, value, rename),
    );
    return [...named, types.length && make("h3", {}, "Give a type of card its colour"), ...ofTypes];
  }

  styles() {
    const own = keysOf(this.game.styles);
    const stock = state.names.styles.filter((name) => !(name in own));
    const tip =
      "A style holds keys of text. body is the base of all, and the stock layouts use title, label and flavor. A font that a layout names wins: a theme names its own, under Layout.";
    /** @type {(path: KeyPath, value: Setting | undefined, rename?: Child) => HTMLElement} */
    const draw = (path, value, rename) => this.keyed(path, state.definitions.style, value, rename);
    const rest = stock.map((name) => draw(["styles", name], undefined));
    return [...this.named("styles", "style", tip, "{bold: yes}", draw), make("h3", {}, "Stock styles"), ...rest];
  }

  keywords() {
    const tip = "A keyword is styled wherever it stands, and a misspelt one is reported.";
    return this.named("keywords", "keyword", tip, "{color: accent}", (path, value, rename) =>
      typeof value === "string"
        ? this.row(path, ANY, value, rename)
        : this.keyed(path, state.definitions.keyword, value, rename),
    );
  }

  /**
   * @param {KeyPath} path
   * @param {KeyDefinitions} definitions
   * @param {Setting | undefined} value
   * @param {Child} rename
   */
  keyed(path, definitions, value, rename) {
    const rows = Object.entries(definitions).map(([name, definition]) =>
      this.row([...path, name], definition, keysOf(value)[name]),
    );
    const tools =
      value &&
      make(
        "div",
        { className: "choices" },
        rename,
        signButton("delete", `Remove ${path[1]}`, () => this.set(path, null)),
      );
    return foldable(String(path[1]), false, tools, ...rows);
  }

  /**
   * A section whose names are the designer's own.
   * @param {string} section
   * @param {string} noun
   * @param {string} tip
   * @param {string} first what a new one is
   * @param {(path: KeyPath, value: Setting, rename: Child) => HTMLElement} draw
   */
  named(section, noun, tip, first, draw) {
    const given = keysOf(this.game[section]);
    const rows = Object.entries(given).map(([old, value]) => {
      const rename = async () => {
        const name = await askForText(`Rename ${old}`, "Its new name. What uses the old one must be changed too.", old);
        if (name) act({ action: "rename_setting", path: [section, old], name, seen: this.seen });
      };
      return draw([section, old], value, signButton("rename", `Rename ${old}`, rename));
    });
    const add = async () => {
      const name = await askForText(`Add a ${noun}`, "Its name");
      if (!name || name in given) return;
      await this.set([section, name], first);
      focusWhenDrawn(`${section}/${name}`);
    };
    return [make("p", { className: "empty" }, tip), ...rows, button(`Add a ${noun}`, add)];
  }

  /** @returns {Promise<string | undefined>} the new component's id */
  async addComponent() {
    /** @type {(values: string[]) => HTMLSelectElement} */
    const select = (values) => make("select", {}, ...values.map((value) => make("option", { value }, sentence(value))));
    const title = make("input", { type: "text", required: true, placeholder: "Like Spells or Coins" });
    const kind = select(state.definitions.component.kind.choices);
    const theme = select(["plain", ...state.definitions.themes.filter((name) => name !== "card")]);
    const look = labelled("Look", theme);
    kind.onchange = () => (look.hidden = kind.value !== "card");
    const body = [labelled("Name", title), labelled("Kind", kind), look];
    if (!(await dialog("Add a component", () => ({ body, buttons: [["Add it", () => true]] })))) return;
    const layout = kind.value === "card" && theme.selectedIndex ? theme.value : "";
    return (await act({ action: "add_component", title: title.value, kind: kind.value, layout, seen: this.seen }))
      ?.selected;
  }
}
