// Search, zoom and guides. They, and the reader's place, outlast a reload.
import { byId, inputById } from "./dom.js";
import { showOnly } from "./gallery.js";
import { recall, remember } from "./memory.js";
import { currentPlace, goTo } from "./place.js";

const [search, zoom, guides] = ["search", "zoom", "guides"].map(inputById);
const saved = recall("viewing", { search: "", zoom: zoom.value, guides: false, place: currentPlace() });
let placeToRestore = saved.place;
let placeBeforeSearch = currentPlace();
let isFiltered = false;

/** Call it after each new view. */
export async function keepViewing() {
  if (search.value) await runSearch();
  if (placeToRestore && goTo(placeToRestore)) placeToRestore = null;
}

async function runSearch() {
  const query = search.value.trim();
  const response = query ? await fetch(`search?${new URLSearchParams({ q: query })}`).catch(() => null) : null;
  /** @type {string[] | null} */
  const keys = response ? await response.json() : null;
  if (query !== search.value.trim()) return;
  if (keys && !isFiltered) placeBeforeSearch = currentPlace();
  showOnly(keys && new Set(keys));
  byId("no-match").hidden = keys?.length !== 0;
  byId("no-match").textContent = `No piece and no page of the rules has “${query}”.`;
  if (Boolean(keys) !== isFiltered) goTo(keys ? null : placeBeforeSearch);
  isFiltered = Boolean(keys);
}

function applyControls() {
  const place = currentPlace();
  document.documentElement.style.setProperty("--mm", `${zoom.value}px`);
  document.body.classList.toggle("guides", guides.checked);
  goTo(place);
}

history.scrollRestoration = "manual";
search.value = saved.search;
zoom.value = saved.zoom;
guides.checked = saved.guides;
applyControls();
search.oninput = runSearch;
zoom.oninput = applyControls;
guides.oninput = applyControls;
addEventListener("pagehide", () => {
  const place = placeToRestore ?? currentPlace();
  remember("viewing", { search: search.value, zoom: zoom.value, guides: guides.checked, place });
});
new ResizeObserver(() => {
  document.documentElement.style.setProperty("--bar", `${byId("bar").offsetHeight}px`);
}).observe(byId("bar"));
