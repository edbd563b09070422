// The declared type of an expression, read from the editor's syntax tree. It is "" where it cannot be told.
import { lineage, membersOf, simpleName } from "./outline.js";

/** @import { SyntaxNode } from "@lezer/common" */

const CLASSES = /^(Class|Interface|Enum|Record)Declaration$|^ClassExpression$/;
/** What is declared in one of these is unknown outside it. */
const SCOPES =
  /Block$|Body$|^(For|EnhancedFor)Statement$|^(Method|Constructor|Function)Declaration$|Function|^(Lambda|Catch)/;
const GIVES_AN_ELEMENT = /^(get|getFirst|getLast|getOrDefault|peek|poll|pop|next|orElse|orElseThrow)$/;

/** @param {SyntaxNode | null} node */
export function* ancestors(node) {
  for (; node; node = node.parent) yield node;
}

/** @param {SyntaxNode} node */
const isDefinition = (node) => node.name === "Definition" || node.name === "VariableDefinition";

/** @param {SyntaxNode} node */
function children(node) {
  const found = [];
  for (let child = node.firstChild; child; child = child.nextSibling) found.push(child);
  return found;
}

/** The names that a scope declares itself. @param {SyntaxNode} scope @returns {SyntaxNode[]} */
function definitionsIn(scope) {
  const isEntered = (/** @type {SyntaxNode} */ node) => !SCOPES.test(node.name) && !CLASSES.test(node.name);
  return children(scope).flatMap((child) =>
    isDefinition(child) ? [child] : isEntered(child) ? definitionsIn(child) : [],
  );
}

/** The last type in angle brackets: a list's element, a map's value. @param {string} type */
const elementOf = (type) =>
  type
    .match(/^[^<]*<(?:[^<,]*,)?(.*)>$/s)?.[1]
    .replace("? extends", "")
    .trim() ?? "";

export class Receivers {
  /** @type {Set<number>} the definitions whose values are being read, lest `var a = a.b` go round for ever */
  #resolving = new Set();

  /** @param {boolean} isJava @param {string} source @param {import("./outline.js").Class[]} classes */
  constructor(isJava, source, classes) {
    this.isJava = isJava;
    this.source = source;
    this.classes = classes;
  }

  /** @param {SyntaxNode | null | undefined} node */
  text(node) {
    return node ? this.source.slice(node.from, node.to) : "";
  }

  /** The names of the classes around a node, innermost first. @param {SyntaxNode} node */
  classesAround(node) {
    const declarations = [...ancestors(node)].filter((outer) => CLASSES.test(outer.name));
    return declarations.map((outer) => this.text(children(outer).find(isDefinition)));
  }

  /** The top-level class around a node and all that it nests, which in Java share what is private. @param {SyntaxNode} node */
  nestAround(node) {
    /** @type {string[]} */
    const names = [];
    [...ancestors(node)]
      .at(-2)
      ?.cursor()
      .iterate((inner) => {
        if (CLASSES.test(inner.name)) names.push(this.text(inner.node.getChild("Definition")));
      });
    return names;
  }

  /** Parameters, and variables declared before a node, innermost first. @param {SyntaxNode} node */
  variablesAt(node) {
    const isOwnName = (/** @type {SyntaxNode} */ name) =>
      /^(Method|Constructor)Declaration$/.test(name.parent?.name ?? "");
    return [...ancestors(node)]
      .filter(
        (scope) =>
          !CLASSES.test(scope.name) &&
          (SCOPES.test(scope.name) || !scope.parent || scope.name === "TryWithResourcesStatement"),
      )
      .flatMap((scope) =>
        definitionsIn(scope)
          .reverse()
          .filter((name) => name.to < node.from || scope.name === "ClassBody"),
      )
      .filter((name) => !isOwnName(name));
  }

  /** @param {SyntaxNode} node */
  namesAClass(node) {
    const name = this.text(node);
    return /^[\p{L}\d_$]+$/u.test(name) && !this.#variable(node) && lineage(this.classes, name).length > 0;
  }

  /** @param {SyntaxNode | null | undefined} node @returns {string} */
  typeOf(node) {
    if (!node) return "";
    const parts = children(node);
    switch (node.name) {
      case "this":
        return this.classesAround(node)[0] ?? "";
      case "super":
        return lineage(this.classes, this.classesAround(node)[0] ?? "")[0]?.extends ?? "";
      case "Identifier":
      case "VariableName":
        return this.#typeOfName(node);
      case "ParenthesizedExpression":
        return this.typeOf(parts[1]);
      case "CastExpression":
      case "ObjectCreationExpression":
      case "NewExpression":
        return this.text(parts[1]);
      case "ArrayAccess":
        return this.typeOf(parts[0]).replace(/\[\]$/, "");
      case "FieldAccess":
      case "MemberExpression":
        return this.#typeOfMember([this.typeOf(parts[0])], this.text(parts.at(-1)), false);
      case "MethodInvocation": {
        const name = this.text(node.getChild("MethodName"));
        const owners = parts[0].name === "MethodName" ? this.classesAround(node) : [this.typeOf(parts[0])];
        return (
          this.#typeOfMember(owners, name, true) || (GIVES_AN_ELEMENT.test(name) ? elementOf(owners[0] ?? "") : "")
        );
      }
      default:
        return "";
    }
  }

  /** @param {SyntaxNode} name a definition @returns {string} */
  declaredType(name) {
    const declaration = name.parent?.name === "VariableDeclarator" ? name.parent.parent : name.parent;
    const parts = declaration ? children(declaration) : [];
    const type = this.text(parts.find((part) => /Type$|TypeName$/.test(part.name)));
    if (type && type !== "var")
      return (
        type +
        (declaration?.name === "SpreadParameter" ? "[]" : "") +
        "[]".repeat(name.parent?.getChildren("Dimension").length ?? 0)
      );
    // With `var`, and in JavaScript, a variable has the type of its first value.
    const [sign, value] = [this.text(name.nextSibling), name.nextSibling?.nextSibling];
    if (!value || value.from <= name.to || this.#resolving.has(name.from)) return "";
    this.#resolving.add(name.from);
    const given = this.typeOf(value);
    this.#resolving.delete(name.from);
    if (sign === "=") return given;
    return given.endsWith("[]") ? given.slice(0, -2) : elementOf(given);
  }

  /** @param {SyntaxNode} node */
  #variable(node) {
    return this.variablesAt(node).find((name) => this.text(name) === this.text(node));
  }

  /** @param {SyntaxNode} node */
  #typeOfName(node) {
    const variable = this.#variable(node);
    if (variable) return this.declaredType(variable);
    return (
      this.#typeOfMember(this.classesAround(node), this.text(node), false) ||
      (this.namesAClass(node) ? simpleName(this.text(node)) : "")
    );
  }

  /** @param {string[]} owners @param {string} name @param {boolean} isMethod */
  #typeOfMember(owners, name, isMethod) {
    const members = owners.flatMap((owner) => membersOf(this.classes, owner));
    return members.find((member) => member.name === name && "parameters" in member === isMethod)?.type ?? "";
  }
}
