// Talks to the server. Changes go one at a time, each with the versions of the files that it was made for.
import { clearError, confirmed, toast } from "./dialogs.js";

const headers = { "X-Pnp-Key": new URLSearchParams(location.search).get("key") ?? "" };
/**
 * For each file, the versions that only this page's own changes have replaced, and what they became.
 * @type {Map<string, {earlier: Set<string>, latest: string}>}
 */
const ownChanges = new Map();
/** @type {Promise<unknown>} */
let queue = Promise.resolve();
let waiting = 0;

export class Refusal extends Error {
  /** @param {{code?: string, message: string, hint?: string}} given */
  constructor({ code = "", message, hint = "" }) {
    super(message);
    this.code = code;
    this.hint = hint;
  }
}

/**
 * @param {string} address
 * @param {RequestInit} options
 */
async function request(address, options) {
  const response = await fetch(address, { ...options, headers }).catch(() => {
    throw new Refusal({
      message: "pnp edit does not answer",
      hint: "start it again, and open the address that it prints",
    });
  });
  if (response.ok) return response.json();
  const unexpected = { message: "pnp has failed on this", hint: "the terminal says why" };
  throw new Refusal(await response.json().catch(() => unexpected));
}

/**
 * @param {string} name
 * @param {Record<string, string>} [query]
 */
export const ask = (name, query) => request(`api/${name}?${new URLSearchParams(query)}`, {});

/**
 * @param {string} name
 * @param {object} data
 * @param {Blob} [file]
 */
export function send(name, data, file) {
  return request(`api/${name}`, { method: "POST", body: new Blob([JSON.stringify(data), "\n", file ?? ""]) });
}

/**
 * Makes a change. A refusal is shown, and gives null.
 * @param {Record<string, unknown> & {seen?: Versions}} data
 * @param {File} [picture]
 * @returns {Promise<Done | null>}
 */
export function act(data, picture) {
  waiting += 1;
  const done = queue.then(() => attempt(data, picture)).finally(() => (waiting -= 1));
  queue = done;
  return done;
}

/**
 * @param {Record<string, unknown> & {seen?: Versions}} data
 * @param {File} [picture]
 * @returns {Promise<Done | null>}
 */
async function attempt(data, picture) {
  const seen = Object.entries(data.seen ?? {}).map(([file, version]) => [file, latestOf(file, version)]);
  try {
    const request = { ...data, seen: Object.fromEntries(seen) };
    /** @type {Done} */
    const done = await (picture
      ? send("picture", { ...request, name: picture.name }, picture)
      : send("action", request));
    for (const [file, latest] of Object.entries(done.after)) {
      const own = ownChanges.get(file);
      const earlier = own?.latest === done.before[file] ? own.earlier : new Set();
      ownChanges.set(file, { earlier: earlier.add(done.before[file]), latest });
    }
    if (["undo", "redo"].includes(String(data.action))) ownChanges.clear();
    clearError();
    return done;
  } catch (fault) {
    if (fault instanceof Refusal && fault.code === "replaces-expression") {
      const isWanted = await confirmed("Replace a formula?", `${fault.message}. ${sentence(fault.hint)}`, "Replace it");
      return isWanted ? attempt({ ...data, confirmed: true }, picture) : null;
    }
    showRefusal(fault);
    return null;
  }
}

/**
 * @param {string} file
 * @param {string} version
 */
export function latestOf(file, version) {
  const own = ownChanges.get(file);
  return own?.earlier.has(version) ? own.latest : version;
}

/**
 * Tells of versions that have just been read: something else may have put an earlier one back.
 * @param {Versions} versions
 */
export function noteVersions(versions) {
  for (const [file, version] of Object.entries(versions)) {
    if (!waiting && ownChanges.get(file)?.latest !== version) ownChanges.delete(file);
  }
}

/** @param {unknown} fault */
export function showRefusal(fault) {
  if (!(fault instanceof Refusal)) throw fault;
  toast(fault.message, sentence(fault.hint), true);
}

/** @param {string} text */
export const sentence = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/**
 * Asks again only when the question or the game has changed, and drops answers that come too late.
 * @template T
 * @param {string} name
 * @param {(answer: T | Refusal) => void} show
 */
export function follower(name, show) {
  let asked = "";
  /** @type {Promise<void>} */
  let shown = Promise.resolve();
  /**
   * @param {Record<string, string>} query
   * @param {string} reading
   */
  return (query, reading) => {
    const question = JSON.stringify([query, reading]);
    if (question !== asked) {
      asked = question;
      shown = ask(name, query)
        .catch((fault) => fault)
        .then((answer) => (question === asked ? show(answer) : shown));
    }
    return shown;
  };
}
