// Marks the pieces that the last save changed, and points to them while none is in sight.
import { byId } from "./dom.js";

const pointer = byId("to-changed");
/** @type {HTMLElement[]} */
let marked = [];
let wasSeen = true;

/** @param {HTMLElement[]} changed */
export function markChanged(changed) {
  if (!changed.length) return;
  for (const figure of marked) figure.classList.remove("changed");
  marked = changed;
  for (const figure of marked) figure.classList.add("changed");
  wasSeen = false;
  updatePointer();
}

function updatePointer() {
  const shown = wasSeen ? [] : marked.filter((figure) => figure.offsetParent);
  const top = byId("bar").offsetHeight;
  const boxes = shown.map((figure) => figure.getBoundingClientRect());
  wasSeen ||= boxes.some((box) => box.bottom > top && box.top < innerHeight);
  pointer.hidden = wasSeen || !shown.length;
  if (pointer.hidden) return;
  const name = shown[0].querySelector("figcaption")?.firstChild?.textContent;
  const others = shown.length > 1 ? ` and ${shown.length - 1} more` : "";
  pointer.textContent = `${boxes[0].top < top ? "↑" : "↓"} ${name}${others} changed`;
  pointer.onclick = () => shown[0].scrollIntoView({ block: "center" });
}

addEventListener("scroll", updatePointer, { passive: true });
