// The Items tab: a component's list as a table, beside the live piece.
import { make, redraw } from "../dom.js";
import { act, follower, noteVersions, Refusal, sentence } from "./api.js";
import { button, signButton } from "./buttons.js";
import { openCellEditor } from "./cell-editor.js";
import { addToError, askForText, dialog, isMeantAsFormula, toast } from "./dialogs.js";
import { EMPTY, Grid } from "./grid.js";
import { pickIcon } from "./icon-picker.js";
import { pickPaint } from "./paint-picker.js";
import { rowOrder } from "./row-order.js";
import { componentChooser, makeStage } from "./stage.js";
import { choose, chosen, state } from "./state.js";

/** @type {Table} */
const NO_TABLE = { file: "", version: "", versions: {}, format: "", read_only: "", hidden: [], columns: [], rows: [] };
const ALWAYS_SHOWN = ["name", "count", "type", "cost", "text", "flavor", "art"];
/** @type {Record<string, (text: string) => Promise<string | null>>} By a column's key. */
const PICKERS = { icon: pickIcon, color: (text) => pickPaint(text, false) };
let table = NO_TABLE;
let component = "";
let followedItem = "";
/** @type {number[]} The table's row for each of the grid's. The grid's last row is an empty one, to type in. */
let order = [];
/** @type {import("./row-order.js").Sorting | null} */
let sorting = null;

const stage = makeStage();
const grid = new Grid({ moved: followGrid, edit, clear, sort });
const filter = make("input", { type: "search", placeholder: "Filter", ariaLabel: "Filter rows", oninput: draw });
const [chooser, tools, notice] = ["contents", "contents", "notice"].map((className) => make("div", { className }));
const list = make(
  "div",
  { className: "pane" },
  make("div", { className: "toolbar" }, chooser, filter, tools),
  notice,
  grid.element,
);
const load = follower("table", take);

/** @type {Panel} */
export const itemsPanel = {
  element: make("div", { className: "panel items-panel" }, list, stage.element),
  async refresh() {
    stage.refresh();
    redraw(chooser, componentChooser());
    const id = chosen().component?.id ?? "";
    if (id !== component) {
      [component, table, sorting, filter.value] = [id, NO_TABLE, null, ""];
      draw();
    }
    if (id) await load({ component: id }, state.view.reading);
    followStage();
  },
};

/** @param {string} field */
export function focusCell(field) {
  filter.value = "";
  draw();
  followedItem = "";
  followStage();
  const column = table.columns.findIndex(({ key }) => key === field);
  grid.moveTo(grid.row, Math.max(column, 0));
  grid.element.focus();
}

/** @param {Table | Refusal} answer */
function take(answer) {
  table =
    answer instanceof Refusal ? { ...NO_TABLE, read_only: sentence(`${answer.message}: ${answer.hint}.`) } : answer;
  noteVersions(table.versions);
  draw();
}

function draw() {
  order = rowOrder(table, filter.value, sorting);
  /** @type {Map<string, string>} */
  const faults = new Map(state.view.diagnostics.map((found) => [`${found.item} ${found.field}`, found.severity]));
  grid.show({
    columns: table.columns.map(({ key, title }) => ({
      title,
      sorted: key !== sorting?.key ? "" : sorting.descending ? "descending" : "ascending",
    })),
    count: order.length + (table.read_only || !table.columns.length ? 0 : 1),
    label: (row) => (row < order.length ? String(order[row] + 1) : "+"),
    cellAt(row, column) {
      const [found, { key }] = [table.rows[order[row]], table.columns[column]];
      return { cell: found?.cells[key] ?? EMPTY, fault: faults.get(`${component}/${found?.items[0]} ${key}`) ?? "" };
    },
  });
  drawTools();
}

function drawTools() {
  const column = table.columns[grid.column];
  const picker = grid.row < order.length && PICKERS[column?.key];
  const edits = [
    signButton("add", "Add row", addRow),
    signButton("duplicate", "Duplicate rows", () => onChosenRows("duplicate_rows")),
    signButton("delete", "Delete rows", () => onChosenRows("delete_rows")),
    button("Add column", addColumn, "quiet"),
    picker && button(`Choose ${column.key}…`, () => pickForCell(picker)),
    sorting && button("Keep this order", keepOrder),
  ];
  redraw(
    tools,
    ...(table.read_only ? [] : edits),
    table.columns.length > 1 && button("Hide columns", chooseHidden, "quiet"),
    make("small", { className: "file" }, listOf(order[grid.row]).file),
  );
  const canConvert = ["workbook", "other"].includes(table.format);
  notice.hidden = !table.read_only;
  redraw(
    notice,
    table.read_only,
    canConvert && button("Convert to CSV", () => act({ action: "convert", component }), "primary"),
  );
}

/**
 * The list that holds a row, as a table may join several.
 * @param {number | undefined} row
 */
const listOf = (row) => table.rows[row ?? -1]?.list ?? table;

/** What makes an action one on the table as it is now. */
const onTable = () => ({ component, seen: table.versions });

function followGrid() {
  drawTools();
  const items = table.rows[order[grid.row]]?.items ?? [];
  if (items.length && !items.includes(chosen().item?.id ?? "")) {
    followedItem = items[0];
    choose({ item: items[0] });
  }
}

/** Only a choice moves the grid. A row that is renamed or left out keeps the cursor. */
function followStage() {
  if (state.choice.item === followedItem) return followGrid();
  followedItem = state.choice.item;
  const row = order.findIndex((index) => table.rows[index].items.includes(chosen().item?.id ?? ""));
  if (row >= 0 && row !== grid.row) grid.moveTo(row, grid.column);
}

/** @param {string} [typed] */
function edit(typed) {
  const list = listOf(order[grid.row]);
  if (list.read_only || !table.columns.length) return toast("This list cannot be changed here", list.read_only);
  const [edited, target, row] = [table, onTable(), order[grid.row]];
  const { key, title } = table.columns[grid.column];
  const cell = table.rows[row]?.cells[key] ?? EMPTY;
  openCellEditor(grid, typed ?? cell.source, title, async (text) => {
    if (text === cell.source) return;
    if (row === undefined) {
      const cells = Object.fromEntries(edited.columns.map((column) => [column.key, EMPTY]));
      edited.rows.push({ items: [], cells: { ...cells, [key]: { ...EMPTY, source: text, result: text } } });
      act({ action: "add_row", ...target, row: edited.rows.length - 1, cells: { [key]: text } }).then(reloadIfRefused);
      return draw();
    }
    const expression = list.format === "yaml" && (await isMeantAsFormula(text, cell.computed));
    if (expression === null) return;
    edited.rows[row].cells[key] = { ...cell, source: text };
    grid.draw();
    const done = await act({ action: "set_cells", ...target, cells: [{ row, key, text }], expression });
    if (!done) addToError(`You typed: ${text}`);
    reloadIfRefused(done);
  });
}

/**
 * The table shows a change before the server has it.
 * @param {Done | null} done
 */
function reloadIfRefused(done) {
  if (!done) reload();
}

const reload = () => load({ component, after: String(performance.now()) }, state.view.reading);

const chosenRows = () => grid.chosenRows.filter((row) => row < order.length).map((row) => order[row]);

function clear() {
  const cells = chosenRows().map((row) => ({ row, key: table.columns[grid.column].key, text: "" }));
  if (cells.length && !table.read_only) act({ action: "set_cells", ...onTable(), cells });
}

/** @param {string} action */
function onChosenRows(action) {
  const rows = chosenRows();
  grid.moveTo(Math.min(grid.row, grid.anchor), grid.column);
  if (rows.length) act({ action, ...onTable(), rows });
}

async function addRow() {
  [sorting, filter.value] = [null, ""];
  const row = table.rows.length;
  if (!(await act({ action: "add_row", ...onTable(), row }))) return;
  await reload();
  grid.moveTo(row, 0);
  grid.element.focus();
}

async function addColumn() {
  const title = await askForText("Add a column", "Its heading, like cost, icon or count");
  if (!title || !(await act({ action: "add_column", ...onTable(), title }))) return;
  await reload();
  grid.moveTo(grid.row, Infinity);
  grid.element.focus();
}

async function chooseHidden() {
  const own = table.columns.filter(({ key }) => !ALWAYS_SHOWN.includes(key));
  const boxes = own.map(({ key }) =>
    make("input", { type: "checkbox", value: key, checked: table.hidden.includes(key) }),
  );
  const about = "The stock layouts print every further column. Tick those that are to print only where you place them.";
  const body = [about, ...boxes.map((box, index) => make("label", {}, box, ` ${own[index].title}`))];
  const ticked = () => boxes.filter((box) => box.checked).map((box) => box.value);
  const fields = await dialog("Hide columns", () => ({ body, buttons: [["OK", ticked]] }));
  if (fields) act({ action: "hide_fields", component, fields });
}

/** @param {(text: string) => Promise<string | null>} pick */
async function pickForCell(pick) {
  const [target, row, { key }] = [onTable(), order[grid.row], table.columns[grid.column]];
  const text = await pick(table.rows[row].cells[key].source);
  if (text) act({ action: "set_cells", ...target, cells: [{ row, key, text }] });
  grid.element.focus();
}

/** @param {number} column */
function sort(column) {
  const { key } = table.columns[column];
  if (sorting?.key !== key) sorting = { key, descending: false };
  else sorting = sorting.descending ? null : { key, descending: true };
  draw();
  followGrid();
}

async function keepOrder() {
  if (await act({ action: "sort_rows", ...onTable(), ...sorting })) sorting = null;
  draw();
}

addEventListener("paste", (event) => {
  const text = event.clipboardData?.getData("text/plain");
  if (document.activeElement !== grid.element || !text) return;
  event.preventDefault();
  const row = order[grid.row] ?? table.rows.length;
  if ((sorting || filter.value) && row < table.rows.length && text.trimEnd().includes("\n")) {
    return toast(
      "These rows are not neighbours in the file",
      "Clear the filter and the sort, or paste into the last row.",
      true,
    );
  }
  act({ action: "paste_rows", ...onTable(), row, key: table.columns[grid.column].key, text });
});

addEventListener("copy", (event) => {
  if (document.activeElement !== grid.element) return;
  event.preventDefault();
  const rows = chosenRows();
  const columns = rows.length > 1 ? table.columns : [table.columns[grid.column]];
  /** @param {string} text */
  const quoted = (text) => (/[\t\n]|^"/.test(text) ? `"${text.replaceAll('"', '""')}"` : text);
  const lines = rows.map((row) => columns.map(({ key }) => quoted(table.rows[row].cells[key].source)).join("\t"));
  event.clipboardData?.setData("text/plain", lines.join("\n"));
});
