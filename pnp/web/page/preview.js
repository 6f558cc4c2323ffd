// Shows each view that the server sends. With a secret in its address, the page is the editor too.
import { markChanged } from "./changes.js";
import { setStatus, showDiagnostics } from "./diagnostics.js";
import { byId } from "./dom.js";
import { showGallery } from "./gallery.js";
import { retryPictures } from "./sides.js";
import { keepViewing } from "./viewing.js";

const RETRY_MS = 1000;
const editor = new URLSearchParams(location.search).has("key") ? await import("./editor/editor.js") : null;
const command = editor ? "pnp edit" : "pnp preview";

/** @param {View} view */
function show(view) {
  editor?.showView(view);
  markChanged(showGallery(view));
  byId("name").textContent = view.name;
  document.title = `${view.name} · ${command}`;
  showDiagnostics(view);
  retryPictures();
  keepViewing();
}

async function follow() {
  let stamp = "";
  for (;;) {
    let text = "";
    try {
      text = await (await fetch(`state?${stamp}`)).text();
    } catch {
      setStatus(`${command} has stopped`, "warning");
      stamp = "";
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
    if (text) {
      const view = JSON.parse(text);
      stamp = view.stamp;
      show(view);
    }
  }
}

follow();
