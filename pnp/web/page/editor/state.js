// What the editor's parts share: the latest view, and the tab and piece that are chosen.
import { recall, remember } from "../memory.js";

/** `index` finds the piece again when a new name has changed its id. */
const FIRST_CHOICE = { tab: "Items", component: "", item: "", index: 0, side: 0 };

export const state = {
  /** @type {View} */
  view: { stamp: "", reading: "", name: "", components: [], documents: [], diagnostics: [], broken: false },
  /** @type {Names} */
  names: { colors: {}, types: [], fonts: [], styles: [], layouts: [], pictures: [] },
  definitions: /** @type {Definitions} */ ({}),
  choice: recall("choice", FIRST_CHOICE),
  onChoice: () => {},
};

/** @param {Partial<typeof FIRST_CHOICE>} changes */
export function choose(changes) {
  Object.assign(state.choice, changes);
  chosen();
  remember("choice", state.choice);
  state.onChoice();
}

/** @param {string} key like cards/ace */
export function choiceOf(key) {
  const [component, item] = key.split("/");
  return { component, item };
}

/** The chosen piece, or the nearest one that exists. */
export function chosen() {
  const { view, choice } = state;
  /** @type {Listed | undefined} */
  const component = view.components.find(({ id }) => id === choice.component) ?? view.components[0];
  const items = component?.items ?? [];
  const found = items.findIndex(({ id }) => id === choice.item);
  const index = found >= 0 ? found : Math.min(choice.index, items.length - 1);
  /** @type {Item | undefined} */
  const item = items[index];
  if (item) choice.index = index;
  const side = Math.max(Math.min(choice.side, (item?.sides.length ?? 0) - 1), 0);
  return { component, item, index, side, key: item ? `${component.id}/${item.id}` : "" };
}
