// Completes the student's own members, and offers none that the compiler would refuse for its privacy.
import { snippetCompletion } from "@codemirror/autocomplete";
import { javaLanguage } from "@codemirror/lang-java";
import { javascriptLanguage } from "@codemirror/lang-javascript";
import { membersOf, simpleName } from "./outline.js";
import { Receivers, ancestors } from "./receivers.js";

/**
 * @import { Completion, CompletionSource } from "@codemirror/autocomplete"
 * @import { SyntaxNode } from "@lezer/common"
 * @import { Class, Member } from "./outline.js"
 */

const WORD = /[\p{L}\d_$#]*/u;
/** Stands for the unfinished word, since a call parses wherever a member may be named. */
const STAND_IN = "x()";

/** @param {Member} member @returns {Completion} */
function optionFor({ name, type, parameters }) {
  const result = type && `: ${type}`;
  if (!parameters) return { label: name, detail: result };
  const list = parameters.map(([parameter, parameterType]) => `${parameterType} ${parameter}`.trim()).join(", ");
  return snippetCompletion(parameters.length > 0 ? `${name}(\${})` : `${name}()`, {
    label: name,
    detail: `(${list})${result}`,
  });
}

/** @param {Receivers} code @param {SyntaxNode} at @param {string} type */
function reachableMembers(code, at, type) {
  // Java does not reach a private member through a subclass, even from within its own class.
  const trusting = code.isJava
    ? code.nestAround(at).filter((name) => name === simpleName(type))
    : code.classesAround(at);
  return membersOf(code.classes, type).filter(
    ({ access, owner }) => access !== "private" || trusting.includes(simpleName(owner.name)),
  );
}

/** @param {Receivers} code @param {SyntaxNode} at @param {SyntaxNode} receiver */
function afterADot(code, at, receiver) {
  const isClass = code.namesAClass(receiver);
  return reachableMembers(code, at, code.typeOf(receiver))
    .filter((member) => member.isStatic === isClass)
    .map(optionFor);
}

/** @param {Receivers} code @param {SyntaxNode} at */
function inScope(code, at) {
  const method = [...ancestors(at)].find((outer) => outer.name === "MethodDeclaration");
  const isStatic = Boolean(method?.getChild("Modifiers")?.getChild("static"));
  const members = code.classesAround(at).flatMap((type) => reachableMembers(code, at, type));
  const locals = code.variablesAt(at).filter((name) => name.parent?.parent?.name !== "FieldDeclaration");
  return [
    ...locals.map((name) => ({ label: code.text(name), detail: `: ${code.declaredType(name)}`, boost: 1 })),
    ...members.filter((member) => member.isStatic || !isStatic).map(optionFor),
    ...code.classes.map((known) => ({ label: simpleName(known.name) })),
  ];
}

/** @param {boolean} isJava @param {Class[]} classes @param {string} before the text up to the word @param {string} after @returns {Completion[]} */
export function optionsAt(isJava, classes, before, after) {
  const code = new Receivers(isJava, before + STAND_IN + after, classes);
  const at = (isJava ? javaLanguage : javascriptLanguage).parser.parse(code.source).resolveInner(before.length, 1);
  const name = at.parent?.name === "MethodName" ? at.parent : at;
  if (!/^(MethodName|PropertyName|TypeName)$/.test(name.name)) return [];
  const receiver = name.parent?.firstChild;
  if (receiver && /^\??\.$/.test(name.prevSibling?.name ?? "")) return afterADot(code, at, receiver);
  // JavaScript's own support completes its variables.
  return isJava ? inScope(code, at) : [];
}

/** @param {boolean} isJava @param {() => Class[]} classes the last outline that compiled @returns {CompletionSource} */
export const completeMembers = (isJava, classes) => (context) => {
  const { state, pos, explicit } = context;
  const { from, text } = state.doc.lineAt(pos);
  const start = pos - (text.slice(0, pos - from).match(/[\p{L}\d_$#]{0,80}$/u)?.[0].length ?? 0);
  const before = state.sliceDoc(0, start);
  if (!explicit && (/\d/.test(state.sliceDoc(start, start + 1)) || (start === pos && !before.endsWith("."))))
    return null;
  const after = state.sliceDoc(pos).replace(WORD, "");
  return { from: start, options: optionsAt(isJava, classes(), before, after), validFor: /^[\p{L}\d_$#]*$/u };
};
