// Searches all the icon sets.
import { make } from "../dom.js";
import { follower, Refusal } from "./api.js";
import { dialog } from "./dialogs.js";

/** @returns {Promise<string | null>} the icon's name */
export function pickIcon() {
  return dialog("Choose an icon", (answer) => {
    const search = make("input", { type: "search", placeholder: "sword, tree, coin…", ariaLabel: "Search icons" });
    const results = make("div", { className: "icons" });
    /** @param {{name: string, picture: string}[] | Refusal} found */
    const show = (found) => {
      const icons = (found instanceof Refusal ? [] : found).map(({ name, picture }) =>
        make(
          "button",
          { type: "button", title: name, onclick: () => answer(name) },
          make("img", { src: picture, alt: "" }),
          make("small", {}, name),
        ),
      );
      results.replaceChildren(...(icons.length ? icons : ["No icon has that in its name. Names are in English."]));
    };
    const load = follower("icons", show);
    search.oninput = () => load({ q: search.value }, "");
    load({ q: "" }, "");
    return { body: [search, results] };
  });
}
