// Makes and updates elements. Text from a game only ever becomes text nodes.

const AWAIT_MS = 2000;
/** @type {Map<HTMLElement, () => void>} */
const postponed = new Map();
let isPointerDown = false;
let isRedrawing = false;
let awaitedKey = "";

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {string} id */
export const inputById = (id) => /** @type {HTMLInputElement} */ (byId(id));

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]> & {key?: string}} properties `key` lets it keep the focus in a redraw.
 * @param {Child[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, { key, ...properties } = {}, ...children) {
  const element = document.createElement(tag);
  element.append(...present(children));
  if (key) element.dataset.key = key;
  return Object.assign(element, properties);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number>} attributes
 * @param {Child[]} children
 */
export function makeSvg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...present(children));
  return element;
}

/** @param {Child[]} children */
export const present = (children) => /** @type {(Node | string)[]} */ (children.filter(Boolean));

/**
 * Moves no element that is in its place already, so that the scroll position holds.
 * @param {Element} parent
 * @param {Element[]} children
 */
export function arrange(parent, children) {
  const wanted = new Set(children);
  for (const child of [...parent.children]) if (!wanted.has(child)) child.remove();
  let next = parent.firstElementChild;
  for (const child of children) {
    if (child === next) next = next.nextElementSibling;
    else parent.insertBefore(child, next);
  }
}

/**
 * Replaces the children, and keeps the focus and anything half typed. It waits for a click to end.
 * @param {HTMLElement} parent
 * @param {Child[]} children
 */
export function redraw(parent, ...children) {
  postponed.delete(parent);
  if (isPointerDown && parent.matches(":hover")) {
    postponed.set(parent, () => redraw(parent, ...children));
    return;
  }
  const focused = document.activeElement;
  const key = focused instanceof HTMLElement && parent.contains(focused) ? focused.dataset.key : undefined;
  isRedrawing = true;
  parent.replaceChildren(...present(children));
  isRedrawing = false;
  focusAwaited();
  const successor =
    document.activeElement === document.body && key && parent.querySelector(`[data-key="${CSS.escape(key)}"]`);
  if (!(successor instanceof HTMLElement)) return;
  successor.focus({ preventScroll: true });
  if (isTextBox(focused) && isTextBox(successor)) {
    if (focused.value !== focused.dataset.saved) successor.value = focused.value;
    successor.setSelectionRange(focused.selectionStart, focused.selectionEnd);
  }
}

/**
 * Gives the focus to the element with this key, now or as soon as a redraw brings it.
 * @param {string} key
 */
export function focusWhenDrawn(key) {
  awaitedKey = key;
  focusAwaited();
  setTimeout(() => (awaitedKey = ""), AWAIT_MS);
}

function focusAwaited() {
  const element = awaitedKey && document.querySelector(`[data-key="${CSS.escape(awaitedKey)}"]`);
  if (!(element instanceof HTMLElement)) return;
  awaitedKey = "";
  element.focus();
  if (isTextBox(element)) element.select();
}

/** Whether an element loses the focus only because it is being replaced. */
export const isBeingReplaced = () => isRedrawing;

/**
 * @param {unknown} element
 * @returns {element is HTMLInputElement | HTMLTextAreaElement}
 */
export function isTextBox(element) {
  return (
    element instanceof HTMLTextAreaElement ||
    (element instanceof HTMLInputElement && ["text", "search"].includes(element.type))
  );
}

/**
 * @param {number} count
 * @param {string} word
 */
export const amount = (count, word) => `${count} ${word}${count === 1 ? "" : "s"}`;

addEventListener("pointerdown", () => (isPointerDown = true), true);
for (const type of ["pointerup", "pointercancel", "dragend", "change", "blur"]) {
  addEventListener(
    type,
    (event) => {
      if (type === "blur" && event.target !== window) return;
      isPointerDown = false;
      setTimeout(() => {
        for (const draw of [...postponed.values()]) draw();
      });
    },
    true,
  );
}
