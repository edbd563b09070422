// Finding syntax errors with QuickJS's own parser, before anything runs.

import { framesOf, run } from "./host.js";
import { messages } from "./messages.js";
import { isModule, wrapped } from "./sources.js";

/** @typedef {import("./host.js").File} File */

/** @param {() => unknown} action @returns {any} */
function thrownBy(action) {
  try {
    action();
  } catch (error) {
    return error;
  }
}

/** Like Node, takes a file for a module if only an `await` outside functions keeps it from being CommonJS. @param {File} file */
export function runsAsModule(file) {
  if (isModule(file)) return true;
  if (/\.cjs$/i.test(file.path) || !/\bawait\b/.test(file.text)) return false;
  const text = file.text.replace(/^#!/, "//");
  return !!thrownBy(() => Function(text)) && !thrownBy(() => Function(`return async () => {${text}\n}`));
}

/** @param {File} file */
function errorInScript({ path, text }) {
  const error = thrownBy(() => run.host.evaluate(path, wrapped(text)));
  if (!error) return undefined;
  // A brace too many closes the wrapper, and is only noticed further on. Bare, it is noticed where it is.
  const bare = thrownBy(() => run.host.evaluate(path, `throw null;${text.replace(/^#!/, "//")}`));
  return bare instanceof SyntaxError && !/^return |redeclaration/.test(bare.message) ? bare : error;
}

/**
 * @param {File} file @param {(path: string, text: string) => void} compileModule
 * @returns {import("./host.js").Problem[]}
 */
export function syntaxProblems(file, compileModule) {
  const { path, text } = file;
  const error = runsAsModule(file) ? thrownBy(() => compileModule(path, text)) : errorInScript(file);
  return error ? [problemOf(error, file)] : [];
}

/** @param {Error} error @param {File} file @returns {import("./host.js").Problem} */
function problemOf(error, { path, text }) {
  const lines = text.trimEnd().split("\n");
  const name = /private.*'(#.+)'/.exec(error.message)?.[1];
  // QuickJS gives no line for a private name. The likeliest is a use of it on something other than `this`.
  const lineWith = (/** @type {string} */ part) =>
    lines.findIndex((one) => one.replaceAll("this.", "").includes(part)) + 1;
  const found = name ? lineWith(`.${name}`) || lineWith(name) : framesOf(error)[0]?.line;
  const line = Math.min(found || 1, lines.length);
  const place = { path, line };
  if (!(error instanceof SyntaxError)) return { cause: "limit", place, column: 0, words: messages.tooNested() };
  return {
    cause: "error",
    place,
    column: 0,
    words: name ? messages.privateName(name) : messages.syntax(error.message),
  };
}
