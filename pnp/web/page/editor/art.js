// Pictures that come into the game.
import { amount } from "../dom.js";
import { act, ask, showRefusal } from "./api.js";
import { toast } from "./dialogs.js";
import { choiceOf } from "./state.js";

const PICTURE = /\.(png|jpe?g|webp|avif|gif|bmp|tiff?|svg)$/i;

/**
 * Saves it in the game, and names it in the item's `art`, or in the column that holds its pictures.
 * @param {string} key like cards/ace
 * @param {File} picture
 */
export async function setArt(key, picture) {
  const { component, item } = choiceOf(key);
  /** @type {Table | undefined} */
  const table = await ask("table", { component }).catch(showRefusal);
  if (!table) return;
  const keys = table.columns.map((column) => column.key);
  const withPictures = keys.find((name) => table.rows.some((row) => PICTURE.test(row.cells[name].result)));
  const column = keys.includes("art") ? "art" : (withPictures ?? "art");
  const row = table.rows.findIndex((found) => found.items.includes(item));
  const seen = table.read_only ? {} : { [table.file]: table.version };
  const done = await act({ component, row, key: column, seen }, picture);
  if (done) toast(`Saved as ${done.selected}`, `It is in the column ${column}.`);
}

/**
 * A list that names them already finds them there.
 * @param {File[]} pictures
 */
export async function addPictures(pictures) {
  for (const picture of pictures) if (!(await act({}, picture))) return;
  toast(`Saved ${amount(pictures.length, "picture")} in art/`, "To make one a card's art, drop it on that card.");
}
