// What is drawn over the code: breakpoints, and the lines of a step.
import { RangeSet, StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, GutterMarker, gutterLineClass, keymap, lineNumbers } from "@codemirror/view";

/** @import { EditorState } from "@codemirror/state" */

const BREAKPOINT = new (class extends GutterMarker {
  /** @override */
  elementClass = "cm-breakpoint";
})();

/** @type {import("@codemirror/state").StateEffectType<number[]>} */
export const setBreakpoints = StateEffect.define();
/** @type {import("@codemirror/state").StateEffectType<{ current?: number, previous?: number }>} */
export const setStep = StateEffect.define();

/** The nearest line that there is. @param {EditorState} state @param {number} number */
export const lineOf = (state, number) => state.doc.line(Math.max(1, Math.min(number, state.doc.lines)));

const breakpoints = StateField.define({
  create: () => /** @type {RangeSet<GutterMarker>} */ (RangeSet.empty),
  update(marks, { effects, changes, state }) {
    /** @type {number[] | undefined} */
    const given = effects.find((effect) => effect.is(setBreakpoints))?.value;
    if (!given && changes.empty) return marks;
    // A line keeps its mark when it is indented, or when a line is opened above it.
    const lines = given ?? starts(marks).map((start) => state.doc.lineAt(changes.mapPos(start, 1)).number);
    const places = new Set(lines.map((line) => lineOf(state, line).from));
    return RangeSet.of(
      [...places].map((place) => BREAKPOINT.range(place)),
      true,
    );
  },
  provide: (field) => gutterLineClass.from(field),
});

/** @param {RangeSet<GutterMarker>} marks */
function starts(marks) {
  const found = [];
  for (const cursor = marks.iter(); cursor.value; cursor.next()) found.push(cursor.from);
  return found;
}

/** @param {EditorState} state */
export const breakpointLines = (state) =>
  starts(state.field(breakpoints)).map((start) => state.doc.lineAt(start).number);

/** @param {EditorView} view @param {number} position */
function toggleBreakpoint(view, position) {
  const [lines, line] = [breakpointLines(view.state), view.state.doc.lineAt(position).number];
  view.dispatch({
    effects: setBreakpoints.of(lines.includes(line) ? lines.filter((other) => other !== line) : [...lines, line]),
  });
  return true;
}

const step = StateField.define({
  create: () => Decoration.none,
  update(marks, { effects, changes, state }) {
    /** @type {Record<string, number | undefined> | undefined} */
    const given = effects.find((effect) => effect.is(setStep))?.value;
    if (!given) return marks.map(changes);
    const lines = Object.entries(given).flatMap(([role, line]) =>
      line ? Decoration.line({ class: `cm-${role}-step` }).range(lineOf(state, line).from) : [],
    );
    return Decoration.set(lines, true);
  },
  provide: (field) => EditorView.decorations.from(field),
});

export const marks = [
  breakpoints,
  step,
  lineNumbers({ domEventHandlers: { click: (view, line) => toggleBreakpoint(view, line.from) } }),
  keymap.of([{ key: "F9", run: (view) => toggleBreakpoint(view, view.state.selection.main.head) }]),
];
