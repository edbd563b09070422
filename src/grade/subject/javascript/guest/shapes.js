// What only a source can tell of its classes: where they are, and their fields.

import { isWord, listsIn, splitAtCommas, tokensOf } from "./tokens.js";

/**
 * @typedef {import("./tokens.js").Token} Token
 * @typedef {{ name: string, line: number, isStatic: boolean, parameters?: string[] }} Field One that holds a function has parameters.
 *
 * @typedef {object} Shape A class, or a function that stands for one.
 * @property {string} name
 * @property {string} path
 * @property {number} line
 * @property {Token} body
 * @property {boolean} isFunction
 * @property {Field[]} fields
 */

const MODIFIER = /^(static|async|get|set)$/;

/** As in `a`, `{ b, c }` and `...d`, without their defaults. @param {Token[]} list @returns {string[]} */
const namesIn = (list) =>
  splitAtCommas(list).map(([{ text, inner }, second]) =>
    text === "{" ? `{ ${namesIn(inner).join(", ")} }` : text === "..." ? text + second?.text : text,
  );

/** Of the function that these tokens begin. @param {Token[]} tokens */
function parametersAt(tokens) {
  if (tokens[1]?.text === "=>" && isWord(tokens[0])) return [tokens[0].text];
  return namesIn(tokens.find(({ text }) => text === "(")?.inner ?? []);
}

/** @param {Token[]} value The tokens after an `=`. */
const heldParameters = (value) =>
  /^(function|async)$/.test(value[0]?.text) || value[1]?.text === "=>" ? parametersAt(value) : undefined;

/** @param {Token[]} members @returns {Field[]} */
function declaredFields(members) {
  return members.flatMap((token, index) => {
    const [before, after] = [members[index - 1], members[index + 1]];
    const isStatic = before?.text === "static";
    const isNew = token.startsLine && !/^[-+*/=.?:,&|>]|^(new|=>)$/.test(before?.text);
    const begins = !before || isStatic || /^[;{]$/.test(before.text) || isNew;
    const isField = !after || /^[=;]$/.test(after.text) || (after.startsLine && after.text !== "(");
    if (!isWord(token) || MODIFIER.test(token.text) || !begins || !isField) return [];
    const value = after?.text === "=" ? members.slice(index + 2, index + 4) : [];
    return { name: token.text, line: token.line, isStatic, parameters: heldParameters(value) };
  });
}

/** Each `this.name =`. @param {Token} body @returns {Field[]} */
function assignedFields(body) {
  return listsIn(body.inner).flatMap((tokens) =>
    tokens.flatMap(({ text, line }, index) => {
      if (text !== "this") return [];
      const [dot, name, sign, ...value] = tokens.slice(index + 1, index + 6);
      const isAssigned = dot?.text === "." && isWord(name) && sign?.text === "=" && value[0]?.text !== "=";
      return isAssigned ? { name: name.text, line, isStatic: false, parameters: heldParameters(value) } : [];
    }),
  );
}

/** A class with no name goes by its variable's, or else by its file's. @param {Token[]} tokens @param {number} index @param {string} path */
function nameAt(tokens, index, path) {
  const [variable, own] = [tokens[index - 2], tokens[index + 1]];
  if (isWord(own) && own.text !== "extends") return own.text;
  const isAssigned = tokens[index - 1]?.text === "=" && isWord(variable) && variable.text !== "exports";
  return isAssigned ? variable.text : path.replace(/^.*\/|\.\w+$/g, "");
}

/** In the order of their lines. @param {Token[]} top @param {string} path @returns {Shape[]} */
export function shapesIn(top, path) {
  const shapes = listsIn(top).flatMap((tokens) =>
    tokens.flatMap(({ text, line }, index) => {
      const [before, after] = [tokens[index - 1]?.text, tokens[index + 1]?.text ?? ""];
      const isFunction = text === "function" && tokens === top && before !== "=" && /^\p{Lu}/u.test(after);
      if (!isFunction && (text !== "class" || before === "." || /^[:(=]/.test(after))) return [];
      const body = tokens.slice(index).find((token) => token.text === "{");
      if (!body) return [];
      const all = [...(isFunction ? [] : declaredFields(body.inner)), ...assignedFields(body)];
      const fields = all.filter(({ name }, at) => all.findIndex((field) => field.name === name) === at);
      return { name: nameAt(tokens, index, path), path, line, body, isFunction, fields };
    }),
  );
  return shapes.sort((one, other) => one.body.start - other.body.start);
}

/** @param {string} source A function's, or a class's, which has none if it declares no constructor. */
export function parametersOf(source) {
  const tokens = tokensOf(source);
  if (tokens[0]?.text !== "class") return parametersAt(tokens);
  const members = tokens.at(-1)?.inner ?? [];
  const start = members.findIndex(({ text }, index) => text === "constructor" && members[index - 1]?.text !== ".");
  return start < 0 ? undefined : parametersAt(members.slice(start));
}
