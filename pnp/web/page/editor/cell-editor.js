// The box in which a cell is typed.
import { make } from "../dom.js";

/**
 * Enter and Tab keep what was typed and move on, Shift+Enter starts a new line, and Escape drops it.
 * @param {import("./grid.js").Grid} grid
 * @param {string} text
 * @param {string} label
 * @param {(text: string) => void} keep
 */
export function openCellEditor(grid, text, label, keep) {
  const { left, top, width } = grid.activeBox;
  const box = make("textarea", { className: "cell-editor", value: text, ariaLabel: label, dir: "auto" });
  Object.assign(box.style, { left: `${left}px`, top: `${top}px`, width: `${Math.max(width, 220)}px` });
  const grow = () => (box.style.height = `${box.scrollHeight + 4}px`);
  let isOpen = true;

  /** @param {boolean} isKept */
  function close(isKept) {
    if (!isOpen) return;
    isOpen = false;
    if (document.activeElement === box) grid.element.focus({ preventScroll: true });
    box.remove();
    if (isKept) keep(box.value);
  }

  box.oninput = grow;
  box.onblur = () => document.hasFocus() && close(true);
  box.onkeydown = (event) => {
    const isEnter = event.key === "Enter" && !event.shiftKey && !event.isComposing;
    if (!isEnter && !["Tab", "Escape"].includes(event.key)) return;
    event.preventDefault();
    close(event.key !== "Escape");
    if (isEnter) grid.moveTo(grid.row + 1, grid.column);
    if (event.key === "Tab") grid.moveTo(grid.row, grid.column + (event.shiftKey ? -1 : 1));
  };
  grid.element.append(box);
  box.focus();
  box.setSelectionRange(text.length, text.length);
  grow();
}
