// A program's files as syntax trees.

import { parse } from "acorn";

import { messages } from "../../javascript/runtime/messages.js";
import { isModule } from "../../javascript/runtime/sources.js";

/**
 * @typedef {import("../../javascript/runtime/host.js").File} File
 * @typedef {File & { tree: Node }} Parsed
 * @typedef {any} Node One of acorn's, whose kinds are too many to narrow at each use.
 */

/** @param {string} text @param {"module" | "commonjs"} sourceType @returns {Node} */
export const treeOf = (text, sourceType) =>
  parse(text, { ecmaVersion: 2025, sourceType, locations: true, preserveParens: true });

/** @param {File} file @returns {Parsed | { problem: import("../../javascript/runtime/host.js").Problem }} */
export function parseFile(file) {
  const text = file.text.replace(/^\ufeff/, "").replace(/^#!/, "//");
  const mayAwait = /\bawait\b/.test(text) && !/\.cjs$/i.test(file.path);
  /** @type {any[]} */
  const errors = [];
  for (const kind of isModule(file) ? ["module"] : mayAwait ? ["commonjs", "module"] : ["commonjs"]) {
    try {
      return { ...file, text, tree: treeOf(text, /** @type {"module"} */ (kind)) };
    } catch (error) {
      errors.push(error);
    }
  }
  // The reading that got furthest is the one that was meant.
  const [error] = errors.sort((one, other) => other.pos - one.pos);
  return { problem: problemOf(error, file.path, text) };
}

/** @param {any} error @param {string} path @param {string} text @returns {import("../../javascript/runtime/host.js").Problem} */
export function problemOf(error, path, text) {
  if (!error.loc || /stack space/.test(error.message))
    return { cause: "limit", place: { path, line: 1 }, column: 0, words: messages.tooNested() };
  const lines = text.slice(0, Math.min(error.pos, text.trimEnd().length)).split("\n");
  const name = /^Private field '(#.+)' must be/.exec(error.message)?.[1];
  const words = name ? messages.privateName(name) : messages.syntax(error.message.replace(/ \(\d+:\d+\)$/, ""));
  return {
    cause: "error",
    place: { path, line: lines.length },
    column: [...lines[lines.length - 1]].length + 1,
    words,
  };
}

/** @param {Node} node @returns {Node[]} */
export const childrenOf = (node) =>
  Object.values(node)
    .flat()
    .filter((child) => typeof child?.type === "string");

/** @param {Node} node */
export const isFunction = (node) => /^(Function|ArrowFunction)(Declaration|Expression)$/.test(node.type);

/** @param {Node} node */
export const isClass = (node) => /^Class(Declaration|Expression)$/.test(node.type);

/** All the nodes in one, outer ones first, without going into those that `stops` picks. @param {Node} root @param {(node: Node) => boolean} [stops] */
export function nodesIn(root, stops) {
  const nodes = [];
  for (const open = [root]; open.length > 0;) {
    const node = open.pop();
    nodes.push(node);
    if (node === root || !stops?.(node)) for (const child of childrenOf(node).reverse()) open.push(child);
  }
  return nodes;
}

/** The variables that a pattern, a declaration or an export of one binds. @param {Node} node @returns {string[]} */
export function namesIn(node) {
  if (!node) return [];
  if (node.type === "Identifier") return [node.name];
  if (node.type === "Property") return namesIn(node.value);
  if (node.type === "AssignmentPattern") return namesIn(node.left);
  if (node.type === "RestElement") return namesIn(node.argument);
  if (/Pattern$/.test(node.type)) return (node.properties ?? node.elements).flatMap(namesIn);
  return node.declarations?.flatMap(namesIn) ?? namesIn(node.declaration ?? node.id);
}

/** A member's name, with its `#` if it is private; empty if it is computed. @param {Node} key @param {boolean} isComputed @returns {string} */
export const keyName = (key, isComputed) =>
  isComputed ? "" : (key.type === "PrivateIdentifier" ? "#" : "") + (key.name ?? key.value);

/** The name that a function or a class has, or is given where it stands. @param {Node} node @param {Node} [parent] @returns {string} */
export function nameOf(node, parent) {
  if (node.id) return node.id.name;
  if (parent?.key) return keyName(parent.key, parent.computed);
  return parent?.id?.name ?? parent?.left?.name ?? parent?.left?.property?.name ?? "";
}
