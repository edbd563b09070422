// CommonJS and ES modules over the program's files. QuickJS links ES modules itself, and asks here for their text.

import { addBuiltin, builtins } from "./builtins.js";
import { RUNTIME, lack, run, stop } from "./host.js";
import { messages } from "./messages.js";
import { codeOf, findFile, importsOf, isRelative, lineAt, wrapped } from "./sources.js";
import { runsAsModule } from "./syntax.js";

/** @typedef {import("./host.js").File} File */

/** @type {Map<string, { exports: any }>} */
const loaded = new Map();
/** The text of each module that stands for a builtin or a CommonJS file, by its name. @type {Map<string, string>} */
const generated = new Map();
/** How to get what each of those exports. @type {(() => unknown)[]} */
export const exporters = [];

/** @param {string} specifier */
const builtinOf = (specifier) => builtins.get(specifier.replace(/^node:/, ""));

/** Whether it could only be one of the program's sources, and not a package or a file of data. @param {string} specifier */
const namesSource = (specifier) => isRelative(specifier) && !/\.(json|node|ts)$|node_modules/.test(specifier);

/** @param {string} specifier @param {string} code */
const notFound = (specifier, code) => Object.assign(new Error(`Cannot find module '${specifier}'`), { code });

/** @param {string} from */
function requireFrom(from) {
  /** @param {string} specifier */
  const require = (specifier) => {
    const file = findFile(run.files, from, specifier);
    if (file)
      return loaded.has(file.path) || !runsAsModule(file) ? load(file) : lack(`require(ES module '${specifier}')`);
    if (namesSource(specifier)) throw notFound(specifier, "MODULE_NOT_FOUND");
    return builtinOf(specifier) ?? lack(`'${specifier}'`);
  };
  return Object.assign(require, { main: loaded.get(run.main) });
}

addBuiltin("module", {
  createRequire: (/** @type {unknown} */ url) => requireFrom(String(url ?? run.main).replace("file:///", "")),
});

/** Runs a CommonJS file once, and gives its exports. @param {File} file */
export function load({ path, text }) {
  let module = loaded.get(path);
  if (!module) {
    module = { exports: {} };
    loaded.set(path, module);
    const folder = `/${path.split("/").slice(0, -1).join("/")}`;
    run.host
      .evaluate(path, wrapped(text))
      .call(module.exports, module.exports, requireFrom(path), module, `/${path}`, folder);
  }
  return module.exports;
}

/** The words in what a pattern captures, wherever it matches. @param {string} text @param {RegExp} pattern */
const wordsIn = (text, pattern) =>
  [...codeOf(text).matchAll(pattern)].flatMap((match) => match[1].match(/[\p{L}_$][\p{L}\d_$]*/gu) ?? []);

/** @param {string} name @param {string[]} members @param {() => unknown} exporter */
function generate(name, members, exporter) {
  if (generated.has(name)) return name;
  const names = [...new Set(members)].filter((member) => member !== "default");
  const exports = names.map(
    (member, index) => `const v${index} = all?.["${member}"]; export { v${index} as "${member}" };`,
  );
  generated.set(
    name,
    `const all = ${RUNTIME}.exporters[${exporters.push(exporter) - 1}](); export default all; ${exports.join("")}`,
  );
  return name;
}

/** The name of the module that an `import` means. @param {string} from @param {string} specifier @returns {string} */
export function resolve(from, specifier) {
  const importer = run.files.find((file) => file.path === from);
  if (!importer) return run.main;
  const file = findFile(run.files, from, specifier, [""]);
  if (file && runsAsModule(file)) return file.path;
  if (file) {
    const members = [
      ...wordsIn(file.text, /\bexports\.([^\s=.]+)\s*=/g),
      ...wordsIn(file.text, /\bexports\s*=\s*\{([^}]*)/g),
    ];
    return generate(`commonjs:${file.path}`, members, () => load(file));
  }
  const escaped = specifier.replace(/\W/g, "\\$&");
  const asked = wordsIn(importer.text, new RegExp(`\\{([^{}]*)\\}\\s*from\\s*["']${escaped}["']`, "g"));
  const builtin = builtinOf(specifier);
  const place = { path: from, line: importsOf(importer).find((one) => one.specifier === specifier)?.line ?? 1 };
  return generate(`${specifier} for ${from}`, [...Object.keys(builtin ?? {}), ...asked], () => {
    if (!namesSource(specifier)) return builtin ?? stop("unsupported", messages.lacking(`'${specifier}'`), place);
    const error = notFound(specifier, "ERR_MODULE_NOT_FOUND");
    error.stack = `    at import (${from}:${place.line}:1)`;
    throw error;
  });
}

/** @param {string} name */
export function sourceOf(name) {
  const text = run.files.find((file) => file.path === name)?.text.replace(/^#!/, "//");
  if (text === undefined) return generated.get(name) ?? "";
  return text.includes("import.meta") ? `import.meta.url = ${JSON.stringify(`file:///${name}`)};${text}` : text;
}

/** Stops at the `import` that an error of linking is about, if it is one. @param {Error} error */
export function stopIfNotExported(error) {
  const [, name, module] = /^Could not find export '(.*)' in module '(?:commonjs:)?(.*)'$/.exec(error.message) ?? [];
  if (!name) return;
  // QuickJS cuts a long path short.
  for (const { path, text } of run.files) {
    const code = codeOf(text);
    for (const { 1: clause, 2: specifier, index } of code.matchAll(
      /\b(?:import|export)\b([^;"']*?)from\s*["'](.*?)["']/g,
    )) {
      const asks = name === "default" ? !/^\s*[{*]/.test(clause) : clause.split(/[\s{},]+/).includes(name);
      const source = findFile(run.files, path, specifier)?.path;
      if (asks && source?.startsWith(module))
        stop("error", messages.notExported(name, source), { path, line: lineAt(code, index) });
    }
  }
}
