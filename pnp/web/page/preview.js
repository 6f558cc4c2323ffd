// Shows each view that the server sends, and touches only what differs from the last one.
// Text from a game only ever becomes text nodes.
"use strict";

const MOST_LISTED = 200;
const byId = (id) => document.getElementById(id);
const sections = new Map(); // By id, each with its element and its entries by key.
let marked = [];

function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children.filter(Boolean));
  return element;
}

function makeSvg(tag, attributes) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return element;
}

// Moves no element that is in its place already, so the scroll position holds.
function arrange(parent, children) {
  const wanted = new Set(children);
  for (const child of [...parent.children]) if (!wanted.has(child)) child.remove();
  let next = parent.firstElementChild;
  for (const child of children) {
    if (child === next) next = next.nextElementSibling;
    else parent.insertBefore(child, next);
  }
}

function diagnosticElement(found, linked = false) {
  const link = linked && found.item;
  return make(
    link ? "a" : "div",
    { className: `diagnostic ${found.severity}`, ...(link && { href: `#${found.item}` }) },
    make("b", {}, found.message),
    found.file && make("code", {}, `${found.file}:${found.line}  ${linked ? "" : found.excerpt.slice(0, 120)}`),
    found.hint && !linked && make("i", {}, found.hint),
  );
}

function sideElement(side, name) {
  const element = make("div", { className: "side" });
  element.append(make("img", { loading: "lazy", alt: name, src: `picture/${side.picture}` }));
  element.style.setProperty("--w", side.width);
  element.style.setProperty("--h", side.height);
  if (side.trim) {
    const guides = makeSvg("svg", { viewBox: `0 0 ${side.width} ${side.height}` });
    const paths = { bleed: `M0 0H${side.width}V${side.height}H0Z${side.trim}`, trim: side.trim, safe: side.safe };
    for (const [kind, d] of Object.entries(paths)) guides.append(makeSvg("path", { class: kind, d }));
    element.append(guides);
  }
  return element;
}

function fill(figure, item, faults) {
  figure.replaceChildren(
    make("div", { className: "sides" }, ...item.sides.map((side) => sideElement(side, item.name))),
    make("figcaption", { dir: "auto" }, item.name, item.count > 1 && make("small", {}, ` × ${item.count}`)),
    ...faults.map((found) => diagnosticElement(found)),
  );
  for (const severity of ["error", "warning"]) {
    figure.classList.toggle(severity, faults.some((found) => found.severity === severity));
  }
}

function showSection(listed, faultsByItem, changed, isFirstView) {
  const earlier = sections.get(listed.id);
  const parts = [make("h2"), make("div", { className: "items" })];
  const element = earlier?.element ?? make("section", { id: `${listed.id}/` }, ...parts);
  const entries = new Map();
  for (const item of listed.items) {
    const key = `${listed.id}/${item.id}`;
    const faults = faultsByItem.get(key) ?? [];
    const look = `${item.count} ${item.name} ${item.sides.map((side) => side.picture)}`;
    const said = faults.length ? JSON.stringify(faults) : "";
    const old = earlier?.entries.get(key);
    const figure = old?.figure ?? make("figure", { id: key });
    if (old?.look !== look || old.said !== said) fill(figure, item, faults);
    if (old?.look !== look && !isFirstView && "count" in listed) changed.push(figure);
    entries.set(key, { figure, look, said, text: `${listed.title} ${item.name} ${item.text}` });
  }
  if (element.firstChild.textContent !== listed.title) element.firstChild.textContent = listed.title;
  arrange(element.lastChild, [...entries.values()].map((entry) => entry.figure));
  return { element, entries };
}

function showDiagnostics(view) {
  const of = (severity) => view.diagnostics.filter((found) => found.severity === severity);
  const [errors, warnings, notes] = ["error", "warning", "note"].map(of);
  const amount = (list, word) => list.length && `${list.length} ${word}${list.length > 1 ? "s" : ""}`;
  const listed = (list, linked) => list.slice(0, MOST_LISTED).map((f) => diagnosticElement(f, linked && !!f.item));
  const open = byId("diagnostics").querySelector("details")?.open ?? false;
  byId("diagnostics").replaceChildren(
    ...(view.broken ? [] : listed([...errors, ...warnings], true)),
    ...(notes.length ? [make("details", { open }, make("summary", {}, amount(notes, "note")), ...listed(notes))] : []),
  );
  byId("errors").replaceChildren(...(view.broken ? listed(errors) : []));
  byId("broken").hidden = !view.broken;
  document.body.classList.toggle("stale", view.broken);
  const tally = [amount(errors, "error"), amount(warnings, "warning")].filter(Boolean).join(", ");
  setStatus(tally || "All checks pass", errors.length ? "error" : warnings.length ? "warning" : "");
}

function setStatus(textContent, className) {
  Object.assign(byId("status"), { textContent, className });
}

function show(view) {
  const faultsByItem = new Map();
  for (const found of view.diagnostics) faultsByItem.set(found.item, [...(faultsByItem.get(found.item) ?? []), found]);
  const all = [...view.components, ...view.documents];
  const changed = [];
  const shown = all.map((listed) => [listed.id, showSection(listed, faultsByItem, changed, sections.size === 0)]);
  sections.clear();
  for (const [id, section] of shown) sections.set(id, section);
  arrange(byId("sections"), shown.map(([, section]) => section.element));
  if (changed.length) {
    for (const figure of marked) figure.classList.remove("changed");
    for (const figure of (marked = changed)) figure.classList.add("changed");
  }
  byId("contents").replaceChildren(
    ...all.map((listed) =>
      make("a", { href: `#${listed.id}/` }, listed.title, make("small", {}, `${listed.count ?? listed.items.length}`)),
    ),
  );
  byId("name").textContent = view.name;
  document.title = `${view.name} · pnp preview`;
  showDiagnostics(view);
  if (byId("search").value) search();
}

function search() {
  const words = byId("search").value.toLowerCase().split(/\s+/);
  for (const { element, entries } of sections.values()) {
    let any = false;
    for (const { figure, text } of entries.values()) {
      figure.hidden = !words.every((word) => text.toLowerCase().includes(word));
      any ||= !figure.hidden;
    }
    element.hidden = !any;
  }
}

async function follow() {
  for (let stamp = ""; ; ) {
    let text;
    try {
      text = await (await fetch(`state?${stamp}`)).text();
    } catch {
      setStatus("pnp preview has stopped", "warning");
      stamp = "";
      await new Promise((resolve) => setTimeout(resolve, 1000));
    }
    if (text) {
      const view = JSON.parse(text);
      stamp = view.stamp;
      show(view);
    }
  }
}

function applyControls() {
  document.documentElement.style.setProperty("--mm", `${byId("zoom").value}px`);
  document.body.classList.toggle("guides", byId("guides").checked);
}

byId("search").addEventListener("input", search);
for (const id of ["zoom", "guides"]) byId(id).addEventListener("input", applyControls);
applyControls();
follow();
