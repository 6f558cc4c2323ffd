// The picture of one side of a piece, or of a page.
import { make, makeSvg } from "./dom.js";

/**
 * @param {Side} side
 * @param {string} name
 */
export function sideElement(side, name) {
  const picture = make("img", { loading: "lazy", alt: name, draggable: false, src: `picture/${side.picture}` });
  const element = make("div", { className: side.trim ? "side" : "side page" }, picture, side.trim && guides(side));
  setSize(element, side);
  return element;
}

/**
 * @param {HTMLElement} element
 * @param {Side} side
 */
export function setSize(element, side) {
  element.style.setProperty("--w", String(side.width));
  element.style.setProperty("--h", String(side.height));
}

/** @param {Side} side */
export function guides(side) {
  const { trim, safe, slits, scores } = side;
  const paths = { bleed: `M0 0H${side.width}V${side.height}H0Z${trim}`, trim, safe, slits, scores };
  const lines = Object.entries(paths).map(([kind, d]) => makeSvg("path", { class: kind, d: d ?? "" }));
  return makeSvg("svg", { viewBox: `0 0 ${side.width} ${side.height}`, "aria-hidden": "true" }, ...lines);
}

/** Asks again for the pictures that failed, as they do while the server is stopped. */
export function retryPictures() {
  for (const picture of document.querySelectorAll("img[data-failed]")) {
    picture.removeAttribute("data-failed");
    picture.setAttribute("src", picture.getAttribute("src") ?? "");
  }
}

addEventListener(
  "error",
  (event) => {
    if (event.target instanceof HTMLImageElement) event.target.dataset.failed = "";
  },
  true,
);
