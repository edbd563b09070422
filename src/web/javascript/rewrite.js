// Rewriting a program so that it reports to the watchers in guest/. Nothing moves to another line.

import MagicString from "magic-string";

import { classNameOf } from "./outline.js";
import { childrenOf, isClass, isFunction, keyName, nameOf, namesIn, nodesIn } from "./parse.js";
import { CALL, WATCH } from "./record.js";

/**
 * @typedef {import("./parse.js").Node} Node
 * @typedef {import("./parse.js").Parsed} Parsed
 * @typedef {import("./record.js").Routine} Routine
 *
 * @typedef {object} Scope
 * @property {string[]} names The variables that surely have a value here, so that reading them cannot throw.
 * @property {Routine} routine
 * @property {string} class
 * @property {number} line Of the step before. Statements that share a line share a step.
 */

const MUTATORS = /^(push|pop|shift|unshift|splice|sort|reverse|fill|copyWithin|set|add|delete|clear)$/;
const MUTATORS_OF_ARGUMENT = /^(Object\.(assign|definePropert)|Reflect\.(set|de))/;
const STEPPED = /^(Expression|Return|If|Switch|Throw|Break|Continue|For|ForIn|ForOf)Statement$|^VariableDeclaration$/;

/** Where a body's own statements begin, after any `"use strict"`. @param {Node} body */
const startOf = (body) =>
  body.body.findLast((/** @type {Node} */ one) => one.directive)?.end ?? (body.type === "Program" ? 0 : body.start + 1);

/** Puts text around a function's body. The outer text must go first. @param {MagicString} code @param {Node} node @param {string} before @param {string} after */
function wrapBody(code, { body }, before, after, inner = () => {}) {
  const isBlock = body.type === "BlockStatement";
  code.appendLeft(isBlock ? startOf(body) : body.start, isBlock ? `;${before}` : `{${before}`);
  inner();
  code.appendLeft(isBlock ? body.end - 1 : body.end, isBlock ? after : `${after}}`);
}

/** For a plain run: only async functions report, when they throw. @param {Parsed} file */
export function watchRejections({ path, text, tree }) {
  const code = new MagicString(text);
  /** @param {Node} node */
  const visit = (node) => {
    const inner = () => childrenOf(node).forEach(visit);
    if (!isFunction(node) || !node.async || node.generator) return inner();
    const after = `}catch($$error){throw ${WATCH}.asyncThrew($$error)}`;
    wrapBody(code, node, node.expression ? "try{return " : "try{", after, inner);
  };
  if (text.includes("async")) visit(tree);
  return { path, text: code.toString() };
}

/** For a recorded run. All text is added in the order in which it is to stand. */
export class Instrumenter {
  /** @type {Routine[]} */
  routines = [];
  /** @type {import("./record.js").Site[]} */
  sites = [];
  #path = "";
  #code = new MagicString("");

  /** @param {Parsed} file */
  rewrite({ path, text, tree }) {
    [this.#path, this.#code] = [path, new MagicString(text)];
    const routine = this.#routine(tree, { kind: "file", name: path, class: "", parameters: [] });
    const scope = { names: [], routine, class: "", line: 0 };
    const opening = `;const ${CALL}=${WATCH}.enter(${this.routines.length - 1},[]);`;
    this.#add(startOf(tree), opening);
    const { names } = this.#statements(tree.body, scope);
    const ending = `\n;${CALL}.leave(${this.#site(tree.body.at(-1)?.loc.end.line ?? 1, names)});`;
    return { path, text: this.#code.toString() + ending };
  }

  /** @param {number} offset @param {string} text */
  #add(offset, text) {
    this.#code.appendLeft(offset, text);
  }

  /** @param {Node} node @param {string} before @param {string} after @param {Scope} scope */
  #around(node, before, after, scope) {
    this.#add(node.start, before);
    this.#visit(node, scope);
    this.#add(node.end, after);
  }

  /** @param {Node} node @param {Pick<Routine, "kind" | "name" | "class" | "parameters">} facts */
  #routine(node, facts) {
    const callsSuper = facts.kind === "method" && nodesIn(node).some(({ type }) => type === "Super");
    const routine = {
      ...facts,
      place: { path: this.#path, line: node.loc.start.line },
      writesOutside: false,
      callsSuper,
    };
    this.routines.push(routine);
    return routine;
  }

  /** The arguments that name a new site, and read its variables. @param {number} line @param {string[]} names */
  #site(line, names) {
    return `${this.sites.push({ place: { path: this.#path, line }, names }) - 1},()=>[${names}]`;
  }

  /** @param {Node} node @param {Scope} scope */
  #step(node, { names, routine }) {
    const made = routine.kind === "constructor" && names.includes("this") ? ",this" : "";
    return `${CALL}.at(${this.#site(node.loc.start.line, names)}${made})`;
  }

  /** @param {Node[]} statements @param {Scope} outer */
  #statements(statements, outer) {
    let scope = hiding(outer, statements.filter(({ kind }) => kind !== "var").flatMap(namesIn));
    for (const statement of statements) {
      const line = this.#statement(statement, scope);
      const isSuper = statement.expression?.callee?.type === "Super";
      scope = { ...showing(scope, shownBy(statement.declaration ?? statement)), line };
      if (isSuper && !scope.names.includes("this")) scope.names = ["this", ...scope.names];
    }
    return scope;
  }

  /** Gives the line of the latest step. @param {Node} node @param {Scope} scope @returns {number} */
  #statement(node, scope, start = node.start) {
    if (node.type === "LabeledStatement") return this.#statement(node.body, scope, start);
    const { line } = node.loc.start;
    const inner = node.declaration ?? node;
    const isImport = inner.type === "VariableDeclaration" && shownBy(inner).length === 0;
    const isStep = STEPPED.test(inner.type) && !node.directive && !isImport && line !== scope.line;
    if (isStep) this.#add(start, ` ${this.#step(node, scope)};`);
    this.#visit(node, isStep ? { ...scope, line } : scope);
    return isStep && node.loc.end.line === line ? line : isStep ? 0 : scope.line;
  }

  /** A branch or a loop's body, in braces. @param {Node} node @param {Scope} scope */
  #body(node, scope, before = "", after = "") {
    this.#add(node.start, `{${before}`);
    this.#statement(node, scope);
    this.#add(node.end, `;${after}}`);
  }

  /** @param {Node} node @param {Scope} scope @param {Node} [parent] @returns {void} */
  #visit(node, scope, parent) {
    if (isFunction(node)) return this.#function(node, scope, parent);
    if (isClass(node)) return this.#class(node, scope, parent);
    if (/^(For|ForIn|ForOf|While|DoWhile)Statement$/.test(node.type)) return this.#loop(node, scope);
    switch (node.type) {
      case "BlockStatement":
        return void this.#statements(node.body, scope);
      case "IfStatement":
        this.#visit(node.test, scope);
        return [node.consequent, node.alternate].forEach((branch) => branch && this.#body(branch, scope));
      case "SwitchStatement": {
        const inside = hiding(
          scope,
          node.cases.flatMap((/** @type {Node} */ one) => one.consequent.flatMap(namesIn)),
        );
        this.#visit(node.discriminant, scope);
        for (const { test, consequent } of node.cases) {
          if (test) this.#visit(test, inside);
          this.#statements(consequent, inside);
        }
        return;
      }
      case "CatchClause":
        return this.#visit(node.body, showing(scope, namesIn(node.param)));
      case "ReturnStatement":
        return node.argument && this.#around(node.argument, ` ${CALL}.gives((`, "))", scope);
      case "AwaitExpression":
      case "YieldExpression":
        // The semicolon that a bare `yield` implies at a line's end would be lost after a bracket.
        if (!node.argument) return;
        this.#add(node.start, ` ${CALL}.resume(`);
        this.#around(node.argument, ` ${CALL}.suspend(`, ")", scope);
        return this.#add(node.end, ")");
      default:
        return this.#writes(node, scope);
    }
  }

  /** Has whatever a node writes to reported, and goes on into its parts. @param {Node} node @param {Scope} scope */
  #writes(node, scope) {
    const isWrite = node.type === "UpdateExpression" || node.operator === "delete";
    const targets =
      node.type === "AssignmentExpression" ? targetsIn(node.left) : isWrite ? targetsIn(node.argument) : [];
    for (const target of targets) {
      if (target.type === "MemberExpression") target.object.isWritten = true;
      // A captured variable is in sight here too, so any assignment in a function that has one counts.
      else if (!scope.names.includes(target.name) || scope.routine.kind === "function")
        scope.routine.writesOutside = true;
    }
    const { object, property, computed } = node.type === "CallExpression" ? node.callee : {};
    if (object && !computed && MUTATORS_OF_ARGUMENT.test(`${object.name}.${property.name}`) && node.arguments[0]) {
      node.arguments[0].isWritten = true;
    } else if (object && !computed && MUTATORS.test(property.name)) {
      object.isWritten = true;
      if (isChained(object) && !node.callee.optional) object.closing = ")?";
    }
    for (const child of childrenOf(node).sort((one, other) => one.start - other.start)) {
      if (node.shorthand && child === node.key && child !== node.value) continue;
      const isTouched = child.isWritten && !/^(Super|SpreadElement)$/.test(child.type);
      if (isTouched) this.#around(child, ` ${WATCH}.touch(`, child.closing ?? ")", scope);
      else this.#visit(child, scope, node);
    }
  }

  /** A loop's own line is a step each time round. @param {Node} node @param {Scope} outer */
  #loop(node, outer) {
    const declared = namesIn(node.init?.declarations ? node.init : node.left?.declarations ? node.left : undefined);
    const [head, scope] = [hiding(outer, declared), { ...showing(outer, declared), line: node.loc.start.line }];
    const again = node.type === "ForStatement" ? (node.update ?? node.test) : node.test;
    for (const part of childrenOf(node).sort((one, other) => one.start - other.start)) {
      if (part === again) this.#around(part, `(${this.#step(part, scope)},`, ")", scope);
      else if (part === node.right && node.await) this.#around(part, ` ${CALL}.suspend(`, ")", head);
      else if (part !== node.body) this.#visit(part, head);
      else if (node.await)
        this.#body(part, { ...scope, line: 0 }, `${CALL}.resume();try{`, `}finally{${CALL}.suspend()}`);
      else this.#body(part, scope, "", again ? "" : this.#step(node, scope));
    }
  }

  /** @param {Node} node @param {Scope} outer @param {Node} [parent] */
  #function(node, outer, parent) {
    const parameters = node.params.flatMap(namesIn);
    const used = new Set(nodesIn(node.body).map(({ type, name }) => (type === "ThisExpression" ? "this" : name)));
    const isArrow = node.type === "ArrowFunctionExpression";
    const name = nameOf(node, parent);
    const isMember = parent?.type === "MethodDefinition";
    const isOldConstructor = !isArrow && !isMember && /^\p{Lu}/u.test(name) && used.has("this");
    const kind =
      parent?.kind === "constructor" || isOldConstructor
        ? "constructor"
        : isMember && !parent.static
          ? "method"
          : "function";
    const owner = isMember ? outer.class : isOldConstructor ? name : (parent?.left?.object?.object?.name ?? "");
    const title =
      kind === "constructor" ? owner : /^[gs]et$/.test(parent?.kind) ? `${parent.kind} ${name}` : name || "(anonymous)";
    const routine = this.#routine(node, { kind, name: title, class: owner, parameters });

    const hasThis =
      kind === "constructor" ? !parent?.isDerived : kind === "method" || (!isArrow && !isMember && used.has("this"));
    // A declaration may be called before the variables around it have values, and a file's are shown with the file.
    const captures = node.type !== "FunctionDeclaration" && outer.routine.kind !== "file";
    const captured = captures ? outer.names.filter((one) => used.has(one) && (isArrow || one !== "this")) : [];
    const scope = showing(
      { names: hasThis ? ["this", ...captured] : captured, routine, class: outer.class, line: 0 },
      parameters,
    );
    const self = kind === "constructor" ? ",()=>this" : kind === "method" ? ",this" : "";
    const before = `const ${CALL}=${WATCH}.enter(${this.routines.length - 1},[${parameters}]${self});try{`;
    const thrown = node.async && !node.generator ? `${WATCH}.asyncThrew($$error)` : "$$error";
    wrapBody(
      this.#code,
      node,
      before,
      `\u0020}catch($$error){throw ${CALL}.threw(${thrown})}finally{${CALL}.leave()}`,
      () => {
        if (node.expression)
          this.#around(node.body, `${this.#step(node.body, scope)};return ${CALL}.gives(`, ")", scope);
        else this.#statements(node.body.body, scope);
      },
    );
  }

  /** @param {Node} node @param {Scope} outer @param {Node} [parent] */
  #class(node, outer, parent) {
    /** @type {Node[]} */
    const members = node.body.body;
    const fields = members
      .filter(({ type }) => type === "PropertyDefinition")
      .map(({ key, computed }) => keyName(key, computed));
    const secrets = fields
      .filter((name) => name.startsWith("#"))
      .map((name) => `["${name}",o=>${name} in o?o.${name}:${WATCH}.ABSENT]`);
    this.#add(node.body.start + 1, `static{${WATCH}.declare(this,${JSON.stringify(fields)},[${secrets}])}`);
    const scope = { ...outer, names: [], class: classNameOf(node, parent, this.#path) };
    for (const member of members.filter(({ value }) => value))
      this.#visit(member.value, scope, { ...member, isDerived: !!node.superClass });
  }
}

/** @param {Scope} scope @param {string[]} names */
const hiding = (scope, names) => ({ ...scope, names: scope.names.filter((name) => !names.includes(name)) });

/** @param {Scope} scope @param {string[]} names */
const showing = (scope, names) => ({ ...scope, names: [...new Set([...scope.names, ...names])] });

/** The variables of a declaration that are worth drawing: not what it only requires, nor its functions. @param {Node} node @returns {string[]} */
function shownBy(node) {
  /** @param {Node} declarator */
  const isCode = ({ init }) =>
    init &&
    node.kind === "const" &&
    (isFunction(init) || isClass(init) || (init.object ?? init).callee?.name === "require");
  return node.declarations?.filter((/** @type {Node} */ one) => !isCode(one)).flatMap(namesIn) ?? [];
}

/** The variables and members that the left of an assignment writes to. @param {Node} node @returns {Node[]} */
function targetsIn(node) {
  if (!node || node.type === "ChainExpression") return [];
  if (node.type === "Identifier" || node.type === "MemberExpression") return [node];
  return (node.properties ?? node.elements ?? [node.left ?? node.value ?? node.argument ?? node.expression]).flatMap(
    targetsIn,
  );
}

/** Whether a `?.` in it may skip the rest of the chain. @param {Node} node @returns {boolean} */
const isChained = (node) => !!node && (node.optional || isChained(node.object ?? node.callee));
