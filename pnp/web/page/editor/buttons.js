// Small buttons with a sign, drawn on a square of 16.
import { make, makeSvg } from "../dom.js";

const SIGNS = {
  add: "M8 3v10M3 8h10",
  clear: "M4.5 4.5l7 7M11.5 4.5l-7 7",
  delete: "M3 4.5h10M6.5 4.5v-2h3v2M4.5 4.5l.6 9h5.8l.6-9",
  down: "M8 3v10M4 9l4 4 4-4",
  duplicate: "M5.5 5.5h8v8h-8zM10.5 3.5v-1h-8v8h1",
  field: "M6 2.5C3 2.5 5.5 8 2.5 8c3 0 .5 5.5 3.5 5.5M10 2.5c3 0 .5 5.5 3.5 5.5-3 0-.5 5.5-3.5 5.5",
  group: "M2 5V2h3M11 2h3v3M14 11v3h-3M5 14H2v-3M5.5 5.5h5v5h-5z",
  next: "M6 3.5L10.5 8 6 12.5",
  picture: "M2.5 3h11v10h-11zM2.5 11L6 7.5l3 3L11 9l2.5 2.5",
  previous: "M10 3.5L5.5 8l4.5 4.5",
  redo: "M10 3l3 3-3 3M13 6H6.5a3.5 3.5 0 0 0 0 7H9",
  rename: "M3 13l.8-3L11 2.8 13.2 5 6 12.2z",
  search: "M10 10l3.5 3.5M11.2 7a4.2 4.2 0 1 1-8.4 0 4.2 4.2 0 0 1 8.4 0",
  undo: "M6 3L3 6l3 3M3 6h6.5a3.5 3.5 0 0 1 0 7H7",
  ungroup: "M2 2h5.5v5.5H2zM8.5 8.5H14V14H8.5z",
  up: "M8 13V3M4 7l4-4 4 4",
};

/**
 * @param {keyof typeof SIGNS} sign
 * @param {string} label
 * @param {() => unknown} onclick
 * @param {string} [key]
 */
export function signButton(sign, label, onclick, key = label) {
  const picture = makeSvg("svg", { viewBox: "0 0 16 16", "aria-hidden": "true" }, makeSvg("path", { d: SIGNS[sign] }));
  return make(
    "button",
    { type: "button", className: "quiet sign", title: label, ariaLabel: label, key, onclick },
    picture,
  );
}

/**
 * @param {string} label
 * @param {() => unknown} onclick
 * @param {string} [className]
 */
export function button(label, onclick, className = "") {
  return make("button", { type: "button", className, key: label, onclick }, label);
}
