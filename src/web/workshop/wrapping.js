// Long lines wrap under their own indentation, which style/editor.css sizes.
import { Decoration, EditorView, MatchDecorator, ViewPlugin } from "@codemirror/view";

const INDENT = Decoration.mark({ class: "cm-indent" });

const indents = new MatchDecorator({
  regexp: /^[ \t]+/g,
  decorate(add, from, to, [blank]) {
    const style = `--columns: ${blank.replaceAll("\t", "    ").length}`;
    add(from, from, Decoration.line({ class: "cm-indented", attributes: { style } }));
    add(from, to, INDENT);
  },
});

const hangingIndents = ViewPlugin.define(
  (view) => ({
    decorations: indents.createDeco(view),
    /** @param {import("@codemirror/view").ViewUpdate} update */
    update(update) {
      if (update.docChanged || update.viewportChanged) this.decorations = indents.createDeco(update.view);
    },
  }),
  { decorations: (plugin) => plugin.decorations },
);

export const wrapping = [EditorView.lineWrapping, hangingIndents];
