// Where in the gallery the reader is, by a figure and its distance from the top.
import { byId } from "./dom.js";

/** @typedef {{id: string, top: number}} Place */

/** @returns {Place | null} */
export function currentPlace() {
  const below = byId("bar").offsetHeight;
  if (scrollY === 0) return null;
  for (const figure of document.querySelectorAll("#sections figure")) {
    const { top, bottom } = figure.getBoundingClientRect();
    if (bottom > below) return { id: figure.id, top };
  }
  return null;
}

/**
 * @param {Place | null} place null is the top
 * @returns {boolean} whether its figure is there yet
 */
export function goTo(place) {
  const figure = place && document.getElementById(place.id);
  if (place && figure) scrollBy(0, figure.getBoundingClientRect().top - place.top);
  if (!place) scrollTo(0, 0);
  return !place || Boolean(figure);
}
