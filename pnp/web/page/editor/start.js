// Makes a game folder first: from a theme, from a dropped spreadsheet, or as a copy.
import { make, redraw } from "../dom.js";
import { send, showRefusal } from "./api.js";
import { button } from "./buttons.js";
import { clearError, labelled } from "./dialogs.js";
import { acceptDrops, pickFile } from "./files.js";
import { themeChoices } from "./themes.js";

const LISTS = ".csv,.tsv,.txt,.xlsx,.xlsm,.xls,.ods,.yaml,.yml,.json";
let theme = "card";

/**
 * @param {string} name
 * @param {File} [list]
 */
function start(name, list) {
  send("start", { name, theme }, list).then(clearError, showRefusal);
}

/**
 * @param {NonNullable<Status["start"]>} offer
 * @param {string} folder
 */
export function startPage({ original, name }, folder) {
  const themes = make("div");
  /** @param {string} picked */
  function showThemes(picked) {
    theme = picked;
    redraw(themes, themeChoices(showThemes, picked));
  }
  showThemes(theme);
  const page = make("div", { className: "start" });
  if (!original) {
    /** @param {File | undefined} list */
    const takeList = (list) => list && start(list.name, list);
    const choose = button("Choose a file", async () => takeList(await pickFile(LISTS)));
    const zone = make(
      "div",
      { className: "drop-zone" },
      make("b", {}, "Drop a spreadsheet here"),
      "One row for each card, under headings like Name, Count, Cost and Text.",
      choose,
    );
    const samples = button("Start with a few sample cards", () => start(""), "primary");
    page.append(
      make("h2", {}, "Start a game"),
      make("p", {}, `Its files will be in ${folder}.`),
      make("h3", {}, "1. Choose a look. You can change all of it later."),
      themes,
      make("h3", {}, "2. Bring your cards"),
      zone,
      samples,
    );
    acceptDrops(page, ([list]) => takeList(list));
    return page;
  }
  const isList = !/^game\.ya?ml$/i.test(original);
  const input = make("input", { type: "text", value: name, required: true });
  const form = make(
    "form",
    {},
    labelled(`A new folder in ${folder.slice(0, -name.length)}`, input),
    make("button", { className: "primary" }, "Make the folder"),
  );
  form.onsubmit = (event) => {
    event.preventDefault();
    start(input.value.trim());
  };
  const reason = isList ? `${original} is a list, and a game needs a folder.` : "This game comes with pnp.";
  page.append(
    make("h2", {}, "Make a game folder first"),
    make("p", {}, `${reason} You will edit a copy, and the original stays as it is.`),
  );
  page.append(...(isList ? [make("h3", {}, "Choose a look"), themes] : []), form);
  return page;
}
