// A table of cells, of which only the rows in sight exist. It knows nothing of files.
import { arrange, make, redraw } from "../dom.js";

const ROW = 30; // In pixels, as in panels.css.
const SPARE_ROWS = 8;
const NUMBER_WIDTH = 48;
const [NARROWEST, WIDEST, LETTER] = [72, 340, 7.2];
/** @type {Record<string, [rows: number, columns: number]>} */
const STEPS = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  PageUp: [-15, 0],
  PageDown: [15, 0],
  Home: [0, -Infinity],
  End: [0, Infinity],
};

/**
 * @typedef {object} Content
 * @property {{title: string, sorted: string}[]} columns
 * @property {number} count
 * @property {(row: number) => string} label
 * @property {(row: number, column: number) => {cell: Cell, fault: string}} cellAt
 */

export class Grid {
  row = 0;
  column = 0;
  /** The other end of the chosen rows. */
  anchor = 0;
  /** @type {Content} */
  content = { columns: [], count: 0, label: String, cellAt: () => ({ cell: EMPTY, fault: "" }) };
  /** @type {number[]} */
  widths = [];
  /** @type {Map<number, HTMLElement>} */
  drawn = new Map();
  head = make("div", { className: "grid-head", role: "row" });
  body = make("div", { className: "grid-body", role: "rowgroup" });
  element = make(
    "div",
    { className: "grid", role: "grid", tabIndex: 0, ariaLabel: "Items", key: "grid" },
    this.head,
    this.body,
  );

  /** @param {{moved(): void, edit(typed?: string): void, clear(): void, sort(column: number): void}} on */
  constructor(on) {
    this.on = on;
    this.element.onscroll = () => this.drawRowsInSight();
    this.element.onkeydown = (event) => this.takeKey(event);
    this.body.onmousedown = (event) => {
      const cell = event.target instanceof Element && event.target.closest("[aria-colindex]");
      if (!cell) return;
      event.preventDefault();
      this.element.focus({ preventScroll: true });
      const column = Number(cell.ariaColIndex) - 2;
      this.moveTo(Number(cell.parentElement?.ariaRowIndex) - 2, column < 0 ? this.column : column, event.shiftKey);
      if (event.detail === 2) on.edit();
    };
    new ResizeObserver(() => this.draw()).observe(this.element);
  }

  /** @param {Content} content */
  show(content) {
    this.content = content;
    this.widths = content.columns.map(({ title }, column) => {
      const rows = Array.from({ length: Math.min(content.count, 100) }, (_, row) => content.cellAt(row, column).cell);
      const lengths = rows.map((cell) => cell.result.length + (cell.computed ? cell.source.length : 0));
      return Math.round(within(Math.max(title.length + 2, ...lengths) * LETTER + 20, NARROWEST, WIDEST));
    });
    this.element.style.setProperty("--columns", [NUMBER_WIDTH, ...this.widths].map((width) => `${width}px`).join(" "));
    this.element.ariaRowCount = String(content.count + 1);
    this.body.style.height = `${content.count * ROW}px`;
    const headings = content.columns.map(({ title, sorted }, column) => {
      const sort = make("button", { key: `sort ${title}`, title: "Sort", onclick: () => this.on.sort(column) }, title);
      return make("div", { role: "columnheader", ariaSort: sorted || "none" }, sort);
    });
    redraw(this.head, make("div", { role: "columnheader", ariaLabel: "Row" }), ...headings);
    [this.row, this.anchor] = [this.row, this.anchor].map((row) => within(row, 0, content.count - 1));
    this.column = within(this.column, 0, content.columns.length - 1);
    this.draw();
  }

  get chosenRows() {
    const first = Math.min(this.row, this.anchor);
    return Array.from({ length: Math.abs(this.row - this.anchor) + 1 }, (_, index) => first + index);
  }

  /** Where the active cell is, within the scrolled content. */
  get activeBox() {
    const left = this.widths.slice(0, this.column).reduce((sum, width) => sum + width, NUMBER_WIDTH);
    return { left, top: (this.row + 1) * ROW, width: this.widths[this.column], height: ROW };
  }

  /**
   * @param {number} row
   * @param {number} column
   */
  moveTo(row, column, keepsAnchor = false) {
    this.row = within(row, 0, this.content.count - 1);
    this.column = within(column, 0, this.content.columns.length - 1);
    if (!keepsAnchor) this.anchor = this.row;
    const { left, top, width } = this.activeBox;
    const view = this.element;
    view.scrollTop = within(view.scrollTop, top + ROW - view.clientHeight, top - ROW);
    view.scrollLeft = Math.min(Math.max(view.scrollLeft, left + width - view.clientWidth), left - NUMBER_WIDTH);
    this.draw();
    this.on.moved();
  }

  /** @param {KeyboardEvent} event */
  takeKey(event) {
    if (event.target !== this.element) return;
    const isCommand = (event.ctrlKey && !event.altKey) || event.metaKey;
    const far = isCommand ? this.content.count : 1;
    if (event.key in STEPS) {
      const [rows, columns] = STEPS[event.key];
      this.moveTo(this.row + rows * far, this.column + columns * far, event.shiftKey);
    } else if (["Enter", "F2"].includes(event.key)) this.on.edit();
    else if (["Delete", "Backspace"].includes(event.key)) this.on.clear();
    else if (["Dead", "Process"].includes(event.key)) return this.on.edit("");
    else if (event.key.length === 1 && !isCommand) this.on.edit(event.key);
    else return;
    event.preventDefault();
  }

  draw() {
    this.drawn.clear();
    this.drawRowsInSight();
  }

  /** A row that is drawn already stays, which keeps scrolling smooth. */
  drawRowsInSight() {
    const first = Math.max(Math.floor(this.element.scrollTop / ROW) - SPARE_ROWS, 0);
    const end = Math.min(first + Math.ceil(this.element.clientHeight / ROW) + 2 * SPARE_ROWS, this.content.count);
    const rows = Array.from({ length: end - first }, (_, index) => first + index);
    this.drawn = new Map(rows.map((row) => [row, this.drawn.get(row) ?? this.rowElement(row)]));
    arrange(this.body, [...this.drawn.values()]);
    this.element.setAttribute("aria-activedescendant", `cell-${this.row}-${this.column}`);
  }

  /** @param {number} row */
  rowElement(row) {
    const cells = this.content.columns.map((_, column) => {
      const { cell, fault } = this.content.cellAt(row, column);
      const isActive = row === this.row && column === this.column;
      const kinds = [isActive && "active", !cell.source && "default", fault];
      const properties = {
        id: `cell-${row}-${column}`,
        role: "gridcell",
        ariaColIndex: String(column + 2),
        dir: "auto",
      };
      const text = (cell.computed || !cell.source ? cell.result : cell.source).replaceAll("\n", " ↵ ");
      const formula = cell.computed && make("code", {}, cell.source);
      return make(
        "div",
        { ...properties, className: kinds.filter(Boolean).join(" "), title: cell.source },
        text,
        formula,
      );
    });
    const isChosen = row >= Math.min(this.row, this.anchor) && row <= Math.max(this.row, this.anchor);
    const number = make("div", { role: "rowheader", ariaColIndex: "1" }, this.content.label(row));
    const element = make(
      "div",
      { role: "row", ariaRowIndex: String(row + 2), ariaSelected: String(isChosen) },
      number,
      ...cells,
    );
    element.style.top = `${row * ROW}px`;
    return element;
  }
}

/** @type {Cell} */
export const EMPTY = { source: "", result: "", computed: false };

/** @type {(value: number, least: number, most: number) => number} */
const within = (value, least, most) => Math.max(Math.min(value, most), least);
