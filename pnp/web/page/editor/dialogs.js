// Questions, and short messages.
import { make } from "../dom.js";

const TOAST_MS = 4000;
const toasts = make("div", { id: "toasts", role: "alert" });
document.body.append(toasts);

/**
 * An error stays until it is closed, or until the next change works.
 * @param {string} message
 * @param {string} [hint]
 * @param {boolean} [isError]
 */
export function toast(message, hint = "", isError = false) {
  const close = make("button", { className: "quiet", ariaLabel: "Close", onclick: () => element.remove() }, "×");
  const words = make("div", {}, make("b", {}, message), hint && make("div", {}, hint));
  const element = make("div", { className: isError ? "toast error" : "toast" }, words, close);
  toasts.replaceChildren(element);
  if (!isError) setTimeout(() => element.remove(), TOAST_MS);
}

/**
 * Adds a line to the error that shows, if one does.
 * @param {string} words
 */
export function addToError(words) {
  toasts.querySelector(".error > div")?.append(make("div", {}, words));
}

export function clearError() {
  toasts.querySelector(".error")?.remove();
}

/**
 * Resolves to null if it is cancelled.
 * @template T
 * @param {string} title
 * @param {(answer: (value: T) => void) => {body?: Child[], buttons?: [string, () => T][]}} content
 *   The last button is the one that Enter presses.
 * @returns {Promise<T | null>}
 */
export function dialog(title, content) {
  return new Promise((resolve) => {
    const element = make("dialog", { ariaLabel: title });
    /** @param {T | null} value */
    const answer = (value) => {
      element.close();
      element.remove();
      resolve(value);
    };
    const { body = [], buttons = [] } = content(answer);
    const cancel = make("button", { type: "button", onclick: () => answer(null) }, "Cancel");
    const choices = buttons.map(([label, value], index) =>
      index === buttons.length - 1
        ? make("button", { className: "primary", autofocus: body.every((part) => typeof part === "string") }, label)
        : make("button", { type: "button", onclick: () => answer(value()) }, label),
    );
    const form = make("form", {}, make("h2", {}, title), ...body, make("footer", {}, cancel, ...choices));
    form.onsubmit = (event) => {
      event.preventDefault();
      const last = buttons.at(-1);
      if (last) answer(last[1]());
    };
    element.oncancel = () => answer(null);
    element.append(form);
    document.body.append(element);
    element.showModal();
  });
}

/**
 * @param {string} title
 * @param {string} question
 * @param {string} yes
 */
export async function confirmed(title, question, yes) {
  return Boolean(await dialog(title, () => ({ body: [question], buttons: [[yes, () => true]] })));
}

/**
 * @param {string} title
 * @param {string} label
 * @param {string} [value]
 * @returns {Promise<string | null>}
 */
export function askForText(title, label, value = "") {
  const input = make("input", { type: "text", value, required: true });
  input.select();
  return dialog(title, () => ({ body: [labelled(label, input)], buttons: [["OK", () => input.value.trim()]] }));
}

/**
 * @param {string} title
 * @param {Record<string, [label: string, value: string][]>} groups by their headings
 * @returns {Promise<string | null>}
 */
export function chooseFrom(title, groups) {
  return dialog(title, (answer) => ({
    body: Object.entries(groups).flatMap(([heading, choices]) => {
      const buttons = choices.map(([label, value]) =>
        make("button", { type: "button", onclick: () => answer(value) }, label),
      );
      return choices.length ? [make("h3", {}, heading), make("div", { className: "choices" }, ...buttons)] : [];
    }),
  }));
}

/**
 * Typed braces are text, unless they are in a formula already or the designer says otherwise.
 * @param {string} text
 * @param {boolean} wasFormula
 * @returns {Promise<boolean | null>} null if it is cancelled
 */
export async function isMeantAsFormula(text, wasFormula) {
  if (wasFormula || !hasFormula(text)) return wasFormula;
  return dialog("Is this a formula?", () => ({
    body: [`${text.slice(0, 200)} can be worked out as a formula, or print just as you typed it.`],
    buttons: /** @type {[string, () => boolean][]} */ ([
      ["Work it out", () => true],
      ["Print as typed", () => false],
    ]),
  }));
}

/** @param {string} text */
export const hasFormula = (text) => /\{[{%]/.test(text);

/**
 * @param {string} label
 * @param {Child} control
 */
export const labelled = (label, control) => make("label", { className: "field" }, make("span", {}, label), control);
