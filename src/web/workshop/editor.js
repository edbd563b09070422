// One CodeMirror view for all the files. Each keeps its own cursor and undo history.
import { insertBracket } from "@codemirror/autocomplete";
import { indentMore, undo } from "@codemirror/commands";
import { setDiagnostics } from "@codemirror/lint";
import { Compartment, EditorState } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { followKeyboard } from "./keyboard.js";
import { breakpointLines, lineOf, setBreakpoints, setStep } from "./marks.js";
import { setupFor, wordsFor } from "./setup.js";

/**
 * @typedef {{ line: number, column: number, message: string, is_error: boolean }} Problem
 * @typedef {{ edited: { path: string, text: string } } | { marked: { path: string, lines: number[] } }} Event
 */

/** The word or sign at a problem's column, or all of its line. @param {EditorState} state @param {Problem} problem */
function rangeOf(state, { line, column }) {
  const { from, to, text } = lineOf(state, line);
  if (column === 0) return { from: to - text.trimStart().length, to };
  const start = Math.max(from, Math.min(from + [...text].slice(0, column - 1).join("").length, to - 1));
  return { from: start, to: Math.min(to, Math.max(start + 1, state.wordAt(start)?.to ?? 0)) };
}

export class Editor {
  #view;
  #tell;
  #stopFollowing;
  #path = "";
  #words = new Compartment();
  /** @type {Map<string, EditorState>} */
  #closed = new Map();
  /** @type {import("./outline.js").Class[]} */
  #classes = [];

  /** @param {HTMLElement} parent @param {(event: Event) => void} tell */
  constructor(parent, tell) {
    this.#view = new EditorView({ parent });
    this.#tell = tell;
    this.#stopFollowing = followKeyboard(this.#view);
  }

  /** A text that was not typed here starts a new undo history. @param {string} path @param {string} text @param {boolean} isPortuguese */
  show(path, text, isPortuguese) {
    const view = this.#view;
    const known = this.#closed.set(this.#path, view.state).get(path);
    const state = known?.toText(text).eq(known.doc) ? known : this.#stateOf(path, text, known);
    if (state === view.state) return false;
    this.#path = path;
    view.setState(state);
    view.dispatch({ effects: this.#words.reconfigure(wordsFor(path, isPortuguese)) });
    view.scrollDOM.scrollTop = view.lineBlockAt(state.selection.main.head).top - view.scrollDOM.clientHeight / 2;
    return true;
  }

  /** @param {string} json */
  setClasses(json) {
    this.#classes = JSON.parse(json);
  }

  /** @param {string} json of the open file's problems */
  setProblems(json) {
    const { state } = this.#view;
    const diagnostics = /** @type {Problem[]} */ (JSON.parse(json)).map((problem) => ({
      ...rangeOf(state, problem),
      message: problem.message,
      severity: /** @type {"error" | "warning"} */ (problem.is_error ? "error" : "warning"),
    }));
    this.#view.dispatch(setDiagnostics(state, diagnostics));
  }

  /** @param {Uint32Array} lines */
  setBreakpoints(lines) {
    this.#view.dispatch({ effects: setBreakpoints.of([...lines]) });
  }

  /** @param {number | undefined} current @param {number | undefined} previous */
  setStep(current, previous) {
    this.#view.dispatch({ effects: setStep.of({ current, previous }) });
    if (current) this.#scrollTo(current);
  }

  /** @param {number} line */
  reveal(line) {
    const { to, text } = lineOf(this.#view.state, line);
    const anchor = to - text.trimStart().length;
    this.#view.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y: "center" }) });
    this.#view.focus();
  }

  /** A key that a phone's keyboard hides: a sign, "Tab" or "Undo". @param {string} key */
  press(key) {
    const view = this.#view;
    if (key === "Tab") indentMore(view);
    else if (key === "Undo") undo(view);
    else
      view.dispatch(
        insertBracket(view.state, key) ??
          view.state.update(view.state.replaceSelection(key), { userEvent: "input.type" }),
      );
    view.focus();
  }

  destroy() {
    this.#stopFollowing();
    this.#view.destroy();
  }

  /** Scrolls the code and never the page, where the stepper's buttons must stay under the finger. @param {number} line */
  #scrollTo(line) {
    this.#view.requestMeasure({
      read: (view) => view.lineBlockAt(lineOf(view.state, line).from),
      write({ top, bottom, height }, { scrollDOM }) {
        const isInSight =
          top - height >= scrollDOM.scrollTop && bottom + height <= scrollDOM.scrollTop + scrollDOM.clientHeight;
        if (!isInSight) scrollDOM.scrollTop = top - scrollDOM.clientHeight / 3;
      },
    });
  }

  /** @param {string} path @param {string} text @param {EditorState | undefined} earlier */
  #stateOf(path, text, earlier) {
    const listener = EditorView.updateListener.of(({ docChanged, startState, state }) => {
      if (docChanged) this.#tell({ edited: { path, text: state.doc.toString() } });
      const lines = breakpointLines(state);
      if (String(lines) !== String(breakpointLines(startState))) this.#tell({ marked: { path, lines } });
    });
    const doc = this.#view.state.toText(text);
    return EditorState.create({
      doc,
      selection: { anchor: Math.min(earlier?.selection.main.head ?? 0, doc.length) },
      extensions: [setupFor(path, () => this.#classes), this.#words.of([]), listener],
    });
  }
}
