// One of the game's files as plain text. It is saved in each pause.
import { make, redraw } from "../dom.js";
import { act, ask, follower, latestOf, noteVersions, Refusal } from "./api.js";
import { button } from "./buttons.js";

const PAUSE_MS = 600;

/** @param {string} file */
export function textFileEditor(file) {
  const isProse = file.endsWith(".md");
  const placeholder = isProse
    ? "## Goal\n\nWrite the rules in Markdown. If you add hand under Values, {{ values.hand }} prints it."
    : "";
  const box = make("textarea", {
    className: isProse ? "source" : "source code",
    ariaLabel: file,
    spellcheck: isProse,
    placeholder,
    readOnly: true,
  });
  const notice = make("div", { className: "notice", hidden: true });
  let [saved, version, timer] = ["", "", 0];
  let isSaving = false;

  /** @param {{text: string, seen: Versions} | Refusal} answer */
  function take(answer) {
    if (answer instanceof Refusal) return warn(answer.message);
    const isOwn = latestOf(file, version) === answer.seen[file] && !box.readOnly;
    noteVersions(answer.seen);
    if (isOwn || isSaving) return;
    if (box.value !== saved) return warnOfConflict();
    const { selectionStart, selectionEnd } = box;
    [box.value, saved, version, box.readOnly, notice.hidden] = [
      answer.text,
      answer.text,
      answer.seen[file],
      false,
      true,
    ];
    box.setSelectionRange(selectionStart, selectionEnd);
  }

  async function save() {
    clearTimeout(timer);
    const text = box.value;
    if (text === saved) return;
    isSaving = true;
    const done = await act({ action: "save_text", file, text, seen: { [file]: version } });
    isSaving = false;
    if (done) [saved, version, notice.hidden] = [text, done.after[file], true];
    else warnOfConflict();
  }

  /** @param {Child[]} parts */
  function warn(...parts) {
    notice.hidden = false;
    redraw(notice, ...parts);
  }

  function warnOfConflict() {
    /** @param {boolean} isMineKept */
    const resolve = async (isMineKept) => {
      const { text, seen } = await ask("text", { file });
      noteVersions(seen);
      [saved, version, notice.hidden] = [text, seen[file], true];
      if (isMineKept) save();
      else box.value = text;
    };
    warn(
      `What you see here is not saved, and ${file} may have changed on disk.`,
      button("Save mine over it", () => resolve(true)),
      button("Load the file", () => resolve(false)),
    );
  }

  box.oninput = () => {
    clearTimeout(timer);
    timer = setTimeout(save, PAUSE_MS);
  };
  box.onblur = save;
  addEventListener("beforeunload", (event) => box.value !== saved && event.preventDefault());
  const load = follower("text", take);
  return {
    element: make("div", { className: "text-file" }, notice, box),
    /** @param {string} reading */
    refresh: (reading) => load({ file }, reading),
    /** @param {number} line */
    goToLine(line) {
      const lines = box.value.split("\n");
      const start = lines.slice(0, line - 1).reduce((sum, text) => sum + text.length + 1, 0);
      box.setSelectionRange(start, start);
      box.focus();
      box.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
    },
  };
}
