// What can be told of a program's files without running them: their kind, and what they import.

/** @typedef {import("./host.js").File} File */

const COMMENT_OR_STRING = /\/\/.*|\/\*[^]*?\*\/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|`(?:\\[^]|[^`\\])*`/g;
const IMPORT = /\b(?:require\s*\(|import\s*\(?|from)\s*["']([^"'\n]+)["']/g;
const MODULE_SYNTAX = /(?:^|[;}])[ \t]*(?:import(?:\s+[\p{L}_$]|\s*[{*"'])|export(?:\s+\w|\s*[{*]))|\bimport\.meta\b/mu;

/** The text with its comments and templates emptied, on the same lines. @param {string} text */
export function codeOf(text) {
  return text.replace(COMMENT_OR_STRING, (part) => (/^["']/.test(part) ? part : part.replace(/[^\n]+/g, " ")));
}

/** Whether it has `import` or `export`, or a name that says that it is an ES module. @param {File} file */
export function isModule({ path, text }) {
  return (
    /\.mjs$/i.test(path) || (!/\.cjs$/i.test(path) && MODULE_SYNTAX.test(codeOf(text).replace(COMMENT_OR_STRING, '""')))
  );
}

/** What a file imports or requires, and on which line. @param {File} file */
export function importsOf(file) {
  const code = codeOf(file.text);
  return [...code.matchAll(IMPORT)].map((match) => ({ specifier: match[1], line: lineAt(code, match.index) }));
}

/** @param {string} text @param {number} index */
export const lineAt = (text, index) => text.slice(0, index).split("\n").length;

/** @param {string} specifier */
export const isRelative = (specifier) => /^\.\.?([/\\]|$)/.test(specifier);

/** @param {string} path */
export function normalize(path) {
  /** @type {string[]} */
  const parts = [];
  for (const part of path.split(/[/\\]/)) {
    if (part === ".." && parts.length > 0 && parts.at(-1) !== "..") parts.pop();
    else if (part !== "." && part !== "") parts.push(part);
  }
  return parts.join("/");
}

/**
 * The file that a specifier names. Failing that, case is ignored, as it is on the student's Windows or Mac.
 * @param {File[]} files @param {string} from @param {string} specifier
 */
export function findFile(files, from, specifier, endings = ["", ".js", "/index.js"]) {
  if (!isRelative(specifier)) return undefined;
  const paths = endings.map((ending) => normalize(`${from}/../${specifier}${ending}`));
  /** @param {(path: string) => string} key */
  const by = (key) => paths.flatMap((path) => files.filter((file) => key(file.path) === key(path)))[0];
  return by((path) => path) ?? by((path) => path.normalize().toLowerCase());
}

/** CommonJS as a function, with its lines where they were. @param {string} text */
export function wrapped(text) {
  return `(function (exports, require, module, __filename, __dirname) {${text.replace(/^#!/, "//")}\n})`;
}
