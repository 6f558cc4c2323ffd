// One text of the Translate tab: its source, and a box for its translation.
import { make, redraw } from "../dom.js";
import { sentence } from "./api.js";
import { button } from "./buttons.js";

const MOST_PLACES = 2;

/**
 * The element lasts as long as its source does, so that nothing half typed is lost when the list changes.
 * @param {TextRow} first
 * @param {string} language
 * @param {{save: (row: TextRow, text: string) => Promise<boolean>, select: (id: string) => void}} actions
 */
export function makeTextRow(first, language, { save, select }) {
  let row = first;
  let saving = 0;
  const box = make("textarea", {
    ariaLabel: `Translation of ${row.source.trim()}`,
    dir: "auto",
    lang: language,
    rows: 1,
  });
  const [source, remarks] = [make("div", { className: "original" }), make("div", { className: "remarks" })];
  const element = make("div", { className: "text-row" }, source, make("div", {}, box, remarks));
  let drawn = "";
  box.dataset.saved = "";

  async function commit() {
    const [text, before] = [box.value, box.dataset.saved];
    box.dataset.saved = text;
    saving += 1;
    const isSaved = await save(row, text);
    saving -= 1;
    if (!isSaved) box.dataset.saved = before;
  }

  function copySource() {
    box.value = row.source.trim();
    box.focus();
  }

  /** @param {TextRow} latest */
  function update(latest) {
    row = latest;
    if (!saving) {
      if (box.value === box.dataset.saved && box.value !== row.text) box.value = row.text;
      box.dataset.saved = row.text;
    }
    if (drawn === JSON.stringify(row)) return;
    drawn = JSON.stringify(row);
    element.dataset.state = row.state;
    const places = row.place.split(", ");
    const place = places.slice(0, MOST_PLACES).join(", ") + (places.length > MOST_PLACES ? ", …" : "");
    redraw(
      source,
      make("p", { dir: "auto" }, ...withChanges(row.source.trim(), row.previous.trim(), "ins")),
      row.previous && make("p", { className: "was" }, "Was: ", ...withChanges(row.previous.trim(), row.source, "del")),
      make("small", {}, [row.note, place].filter(Boolean).join(" · ")),
    );
    const quietButton = (/** @type {string} */ label, /** @type {() => unknown} */ action) =>
      Object.assign(button(label, action), { tabIndex: row.state === "stale" ? 0 : -1 });
    redraw(
      remarks,
      row.state === "stale" && make("span", {}, "Stale: it does not print until it is changed or confirmed."),
      row.state === "stale" && quietButton("Still right", commit),
      row.state === "untranslated" && quietButton("Copy the source", copySource),
      ...row.differences.map((difference) => make("span", { role: "status" }, `${sentence(difference)}.`)),
    );
  }

  const isUnsaved = () => box.value !== box.dataset.saved;
  box.onblur = () => isUnsaved() && commit();
  box.onfocus = () => select(row.id);
  source.onclick = () => select(row.id);
  box.onkeydown = (event) => {
    if (event.key === "Escape") box.value = box.dataset.saved ?? "";
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    const next = element.nextElementSibling?.querySelector("textarea");
    if (next) next.focus();
    else if (isUnsaved()) commit();
  };
  return { element, box, update, isUnsaved };
}

/**
 * The text, with the words that the other lacks marked.
 * @param {string} text
 * @param {string} other
 * @param {"ins" | "del"} tag
 */
function withChanges(text, other, tag) {
  if (!other) return [text];
  const known = new Set(other.split(/\s+/));
  return text.split(/(\s+)/).map((word) => (word.trim() && !known.has(word) ? make(tag, {}, word) : word));
}
