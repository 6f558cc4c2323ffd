// The stock card layouts, as pictures to choose from.
import { make } from "../dom.js";
import { state } from "./state.js";

/**
 * @param {(theme: string) => unknown} pick
 * @param {string} [picked]
 */
export function themeChoices(pick, picked) {
  const buttons = state.definitions.themes.map((theme) => {
    const picture = make("img", { src: `theme/${theme}`, alt: "", draggable: false });
    const name = theme === "card" ? "plain" : theme;
    const ariaPressed = picked === undefined ? null : String(theme === picked);
    return make("button", { type: "button", key: theme, ariaPressed, onclick: () => pick(theme) }, picture, name);
  });
  return make("div", { className: "themes" }, ...buttons);
}
