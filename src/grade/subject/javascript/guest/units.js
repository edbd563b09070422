// Declaring a program's classes, whichever way its files are linked, as often as a fresh start is wanted.

import { builtins } from "../../../../javascript/runtime/builtins.js";
import { lack, run } from "../../../../javascript/runtime/host.js";
import { messages } from "../../../../javascript/runtime/messages.js";
import { findFile, importsOf, isRelative } from "../../../../javascript/runtime/sources.js";
import { runsAsModule, syntaxProblems } from "../../../../javascript/runtime/syntax.js";
import { HOOKS, declarationsOf, unlinked } from "./declarations.js";
import { shapesIn } from "./shapes.js";
import { heard, problemOf } from "./stops.js";
import { tokensOf } from "./tokens.js";

/**
 * @typedef {import("../../../../javascript/runtime/host.js").File} File
 * @typedef {import("../../../../javascript/runtime/host.js").Problem} Problem
 * @typedef {import("./shapes.js").Shape} Shape
 * @typedef {[name: string, has: (o: object) => boolean, get: (o: object) => unknown, set: (o: object, v: unknown) => void]} Door
 *
 * @typedef {object} Unit A file, compiled.
 * @property {string} path
 * @property {boolean} isModule
 * @property {boolean} standsAlone Whether it imports nothing.
 * @property {Shape[]} shapes
 * @property {import("./declarations.js").Import[]} imports
 * @property {Problem[]} problems
 * @property {Function} [script]
 */

/** @param {File} file @returns {Unit} */
export function compile(file) {
  const { path } = file;
  const text = file.text.replace(/^#!/, "//").replaceAll("import.meta", "({ url: '' })");
  const [tokens, isModule] = [tokensOf(text), runsAsModule(file)];
  const problems = syntaxProblems(file, () => run.host.evaluate(path, `(async () => {${unlinked(text, tokens)}\n})`));
  const standsAlone = importsOf(file).every(({ specifier }) => !isRelative(specifier));
  const unit = { path, isModule, standsAlone, shapes: shapesIn(tokens, path), imports: [], problems };
  if (problems.length > 0) return unit;
  try {
    const { code, imports } = declarationsOf(text, tokens, unit.shapes);
    const mode = isModule || /^["']use strict/.test(tokens[0]?.text) ? '"use strict";' : "";
    const head = `(function (${HOOKS}, exports, require, module, __filename, __dirname) { with (${HOOKS}.scope)`;
    return { ...unit, imports, script: run.host.evaluate(path, `${head} (function () {${mode}${code}\n})(); })`) };
  } catch (error) {
    const problem = problemOf(error, { path, line: 1 });
    return { ...unit, problems: [{ ...problem, cause: "unsupported", words: messages.lacking(problem.words.en) }] };
  }
}

/** @param {object} owner @param {string} name @param {() => unknown} get */
const bind = (owner, name, get) => Object.defineProperty(owner, name, { get, enumerable: true, configurable: true });

/** One declaring of all the classes. */
export class Declared {
  /** @type {Map<Shape, { type: any, doors: Door[] }>} */
  classes = new Map();
  /** The statements that threw. @type {{ problem: Problem, isVariable: boolean }[]} */
  failures = [];
  /** @type {Map<Unit, { exports: any }>} */
  #modules = new Map();
  #units;

  /** @param {Unit[]} units */
  constructor(units) {
    this.#units = units;
    for (const unit of units) if (unit.shapes.length > 0) this.#load(unit);
  }

  /** @param {Unit} unit */
  #load(unit) {
    const known = this.#modules.get(unit);
    if (known) return known.exports;
    const [{ path }, module] = [unit, { exports: {} }];
    this.#modules.set(unit, module);
    const hooks = {
      scope: Object.create(null),
      exported: (/** @type {string} */ name, /** @type {() => unknown} */ get) => bind(module.exports, name, get),
      /** @param {number} index @param {Function} type @param {Door[]} doors */
      found: (index, type, doors) =>
        this.classes.has(unit.shapes[index]) || this.classes.set(unit.shapes[index], { type, doors }),
      /** @param {unknown} error @param {number} line @param {boolean} isVariable */
      failed: (error, line, isVariable) => {
        this.failures.push({ problem: problemOf(error, { path, line }), isVariable });
        heard.stop = undefined;
      },
    };
    if (unit.standsAlone) this.#share(unit, hooks.scope);
    for (const one of unit.imports) {
      try {
        this.#link(path, one, one.isExported ? module.exports : hooks.scope);
      } catch (error) {
        hooks.failed(error, one.line, true);
      }
    }
    unit.script?.(
      hooks,
      module.exports,
      (/** @type {string} */ name) => this.#require(path, name),
      module,
      `/${path}`,
      "/",
    );
    return module.exports;
  }

  /** Files that neither import nor export see each other's classes, as a page's scripts do. @param {Unit} unit @param {object} scope */
  #share(unit, scope) {
    for (const other of this.#units.toReversed()) {
      if (other === unit || other.isModule || !other.standsAlone) continue;
      for (const shape of other.shapes)
        bind(scope, shape.name, () => (this.#load(other), this.classes.get(shape)?.type));
    }
  }

  /** @param {string} from @param {string} specifier */
  #unitOf(from, specifier) {
    const path = findFile(run.files, from, specifier)?.path;
    return this.#units.find((unit) => unit.path === path);
  }

  /** @param {string} from @param {string} specifier */
  #require(from, specifier) {
    const unit = this.#unitOf(from, specifier);
    if (unit) return this.#load(unit);
    if (specifier.startsWith(".") && !/\.json$/.test(specifier)) throw new Error(`Cannot find module '${specifier}'`);
    return builtins.get(specifier.replace(/^node:/, "")) ?? lack(`'${specifier}'`);
  }

  /** Names are read when they are used, so that files may import each other. @param {string} from @param {import("./declarations.js").Import} one @param {object} scope */
  #link(from, { specifier, names }, scope) {
    const [all, isModule] = [this.#require(from, specifier), this.#unitOf(from, specifier)?.isModule];
    for (const [theirs, ours] of names) {
      if (ours === "*") for (const name of Object.keys(all)) bind(scope, name, () => all[name]);
      else bind(scope, ours, () => (theirs === "*" || (theirs === "default" && !isModule) ? all : all[theirs]));
    }
  }
}
