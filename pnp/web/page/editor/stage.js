// One piece, large, with the means to step through its component.
import { diagnosticElement } from "../diagnostics.js";
import { make, redraw } from "../dom.js";
import { guides, setSize } from "../sides.js";
import { addPictures, setArt } from "./art.js";
import { button, signButton } from "./buttons.js";
import { acceptDrops, pickFile } from "./files.js";
import { choose, chosen, state } from "./state.js";

/** @param {Element} [overlay] it lies on the piece */
export function makeStage(overlay) {
  const picture = make("img", { draggable: false });
  const piece = make("div", { className: "side" }, picture, make("span"), overlay);
  const nothing = make("p", { className: "empty" }, "Nothing prints for this.");
  const [bar, faults] = [make("div", { className: "toolbar" }), make("div", { className: "faults" })];
  const element = make("div", { className: "stage" }, bar, make("div", { className: "table" }, piece, nothing), faults);
  acceptDrops(element, (files) =>
    files.length === 1 && chosen().key ? setArt(chosen().key, files[0]) : addPictures(files),
  );

  function refresh() {
    const { item, side, key } = chosen();
    const shown = item?.sides[side];
    piece.hidden = !shown;
    nothing.hidden = Boolean(shown);
    if (shown && picture.getAttribute("src") !== `picture/${shown.picture}`) {
      Object.assign(picture, { src: `picture/${shown.picture}`, alt: item.name });
      piece.children[1].replaceWith(guides(shown));
      setSize(piece, shown);
    }
    redraw(bar, ...controls());
    const own = state.view.diagnostics.filter(
      (found) => key && found.severity !== "note" && [found.item, found.seen_on].includes(key),
    );
    redraw(faults, ...own.map((found) => diagnosticElement(found)));
  }

  return { element, picture, refresh };
}

export function componentChooser() {
  const options = state.view.components.map(({ id, title }) => make("option", { value: id }, title));
  const select = make("select", { ariaLabel: "Component", key: "component" }, ...options);
  select.value = chosen().component?.id ?? "";
  select.onchange = () => choose({ component: select.value, item: "", index: 0, side: 0 });
  return select;
}

/** @param {number} by */
export function step(by) {
  const { component, index } = chosen();
  const next = component?.items.at((index + by) % component.items.length);
  if (next) choose({ item: next.id });
}

function controls() {
  const { component, item, index, side, key } = chosen();
  if (!item) return [];
  const longest = component.items.reduce((best, other) => (other.text.length > best.text.length ? other : best));
  const faces = item.sides.length - (item.has_back ? 1 : 0);
  const names = item.sides.map((_, number) => (number >= faces ? "Back" : faces > 1 ? `Face ${number + 1}` : "Front"));
  const sides = make("select", { ariaLabel: "Side", key: "side" }, ...names.map((name) => make("option", {}, name)));
  sides.selectedIndex = side;
  sides.onchange = () => choose({ side: sides.selectedIndex });
  const chooseArt = async () => {
    const file = await pickFile("image/*");
    if (file) setArt(key, file);
  };
  return [
    signButton("previous", "Previous piece", () => step(-1)),
    make("span", { className: "position" }, `${index + 1} / ${component.items.length}`),
    signButton("next", "Next piece", () => step(1)),
    make("b", { className: "title", dir: "auto" }, item.name),
    names.length > 1 && sides,
    component.items.length > 1 && button("Longest text", () => choose({ item: longest.id }), "quiet"),
    signButton("picture", "Choose art, or drop a picture on the piece", chooseArt),
  ];
}
