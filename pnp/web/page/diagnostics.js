// Shows what the checks found: in the status, in the sidebar, and over a view that could not be drawn.
import { amount, byId, make, redraw } from "./dom.js";

const MOST_LISTED = 200;
/** @type {((found: Diagnostic) => void) | null} */
let leadTo = null;
let closedErrors = "";

/**
 * Makes each diagnostic a button that calls this. Otherwise it links to its piece.
 * @param {(found: Diagnostic) => void} action
 */
export function leadDiagnosticsTo(action) {
  leadTo = action;
}

/**
 * @param {Diagnostic} found
 * @param {boolean} isListed whether it stands in the sidebar, away from its piece
 */
export function diagnosticElement(found, isListed = false) {
  const isBrief = isListed && Boolean(found.item);
  const shared = { className: `diagnostic ${found.severity}`, key: `${found.file}:${found.message}` };
  const parts = [
    make("b", {}, found.message),
    found.file && make("code", {}, `${found.file}:${found.line}  ${isBrief ? "" : found.excerpt.slice(0, 120)}`),
    found.hint && !isBrief && make("i", {}, found.hint),
  ];
  if (leadTo && found.file) return make("button", { ...shared, onclick: () => leadTo?.(found) }, ...parts);
  return isBrief ? make("a", { ...shared, href: `#${found.item}` }, ...parts) : make("div", shared, ...parts);
}

/** @param {View} view */
export function showDiagnostics(view) {
  const [errors, warnings, notes] = ["error", "warning", "note"].map((severity) =>
    view.diagnostics.filter((found) => found.severity === severity),
  );
  /** @type {(list: Diagnostic[], isListed?: boolean) => HTMLElement[]} */
  const listed = (list, isListed) => list.slice(0, MOST_LISTED).map((found) => diagnosticElement(found, isListed));
  const open = byId("diagnostics").querySelector("details")?.open ?? false;
  const summary = make("summary", { key: "notes" }, amount(notes.length, "note"));
  redraw(
    byId("diagnostics"),
    ...listed([...errors, ...warnings], true),
    notes.length && make("details", { open }, summary, ...listed(notes)),
    !view.diagnostics.length && make("p", { className: "empty" }, "Nothing to report."),
  );
  redraw(byId("errors"), ...(view.broken ? listed(errors) : []));
  if (!view.broken) closedErrors = "";
  byId("broken").hidden = !view.broken || byId("errors").textContent === closedErrors;
  document.body.classList.toggle("stale", view.broken);
  const tally = [
    errors.length && amount(errors.length, "error"),
    warnings.length && amount(warnings.length, "warning"),
  ];
  const severity = errors.length ? "error" : warnings.length ? "warning" : "";
  setStatus(tally.filter(Boolean).join(", ") || "All checks pass", severity);
}

/**
 * @param {string} textContent
 * @param {string} className
 */
export function setStatus(textContent, className) {
  if (byId("status").textContent !== textContent) Object.assign(byId("status"), { textContent, className });
}

/** @param {boolean} [isOpen] */
export function toggleSidebar(isOpen) {
  byId("status").ariaExpanded = String(document.body.classList.toggle("sidebar-open", isOpen));
}

function closeBroken() {
  closedErrors = byId("errors").textContent ?? "";
  byId("broken").hidden = true;
}

byId("close-broken").onclick = closeBroken;
byId("status").onclick = () => toggleSidebar();
byId("sidebar").addEventListener("click", (event) => {
  if (event.target instanceof Element && event.target.closest("a, button")) toggleSidebar(false);
});
addEventListener("keydown", (event) => {
  if (event.key !== "Escape") return;
  toggleSidebar(false);
  closeBroken();
});
