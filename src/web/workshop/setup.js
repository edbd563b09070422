// How the editor behaves, whatever it holds. Its colours are in style/editor.css.
import { acceptCompletion, autocompletion, closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { java } from "@codemirror/lang-java";
import { javascript } from "@codemirror/lang-javascript";
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { searchKeymap } from "@codemirror/search";
import { EditorState } from "@codemirror/state";
import { EditorView, highlightActiveLineGutter, highlightSpecialChars, keymap } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { completeMembers } from "./completion.js";
import { marks } from "./marks.js";
import { wrapping } from "./wrapping.js";

const PORTUGUESE = {
  Find: "Buscar",
  Replace: "Substituir",
  next: "próximo",
  previous: "anterior",
  all: "todos",
  "match case": "diferenciar maiúsculas",
  regexp: "expressão regular",
  "by word": "palavra inteira",
  replace: "substituir",
  "replace all": "substituir todos",
  close: "fechar",
  "current match": "ocorrência atual",
  "on line": "na linha",
  "replaced $ matches": "$ ocorrências substituídas",
  "replaced match on line $": "ocorrência substituída na linha $",
  "Go to line": "Ir para a linha",
  go: "ir",
  Completions: "Sugestões",
  "Control character": "Caractere de controle",
  "Selection deleted": "Seleção apagada",
  "Code of $. Escape, then Tab, leaves the editor.": "Código de $. Esc e depois Tab sai do editor.",
};

/** @param {string} path @param {boolean} isPortuguese */
export const wordsFor = (path, isPortuguese) => [
  EditorState.phrases.of(isPortuguese ? PORTUGUESE : {}),
  EditorView.contentAttributes.of(({ state }) => ({
    "aria-label": state.phrase("Code of $. Escape, then Tab, leaves the editor.", path),
    "data-testid": "code-editor",
    tabindex: "0",
  })),
];

/** @param {string} path @param {() => import("./outline.js").Class[]} classes */
export function setupFor(path, classes) {
  const isJava = path.endsWith(".java");
  const support = isJava ? java() : javascript();
  return [
    support,
    support.language.data.of({ autocomplete: completeMembers(isJava, classes) }),
    indentUnit.of(isJava ? "    " : "  "),
    marks,
    history(),
    indentOnInput(),
    bracketMatching(),
    closeBrackets(),
    autocompletion({ icons: false }),
    highlightActiveLineGutter(),
    highlightSpecialChars(),
    syntaxHighlighting(classHighlighter),
    wrapping,
    keymap.of([
      // The page runs the program on this key.
      { key: "Mod-Enter", run: () => true },
      { key: "Tab", run: acceptCompletion },
      indentWithTab,
      ...closeBracketsKeymap,
      ...defaultKeymap,
      ...historyKeymap,
      ...searchKeymap,
    ]),
  ];
}
