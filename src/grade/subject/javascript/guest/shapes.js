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

/** The tokens from the start of a function, or of a class's constructor if it declares one. @param {string} source */
function routineIn(source) {
  const tokens = tokensOf(source);
  if (tokens[0]?.text !== "class") return tokens;
  const members = tokens.at(-1)?.inner ?? [];
  const start = members.findIndex(({ text }, index) => text === "constructor" && members[index - 1]?.text !== ".");
  return start < 0 ? undefined : members.slice(start, start + 3);
}

/** @param {string} source */
export const parametersOf = (source) => parametersAt(routineIn(source) ?? []);

/** What is read from a parameter, as in `stats.life` and `const { life } = stats`. @param {string} name @param {Token[][]} lists */
const keysRead = (name, lists) =>
  lists.flatMap((tokens) =>
    tokens.flatMap(({ text }, index) => {
      if (text !== name || tokens[index - 1]?.text === ".") return [];
      const [pattern, sign] = [tokens[index - 2], tokens[index - 1]];
      if (pattern?.text === "{" && sign.text === "=") return namesIn(pattern.inner);
      const [dot, key, next] = tokens.slice(index + 1, index + 4).map((token) => token.text);
      return dot === "." && key !== "length" && next !== "(" ? [key] : [];
    }),
  );

/** @param {string} parameter */
const keysIn = (parameter = "") => /^\{ (.*) \}$/.exec(parameter)?.[1].split(", ") ?? [];

/**
 * A parameter that takes an object is written `{ a, b }`, however it is taken apart. What a class hands to its
 * parent unnamed goes by the parent's names.
 * @param {string} source @param {string[]} inherited The parent's parameters.
 */
export function constructorParametersOf(source, inherited) {
  const tokens = routineIn(source);
  if (!tokens) return inherited;
  const lists = listsIn(tokens.at(-1)?.inner ?? []);
  const call = lists[0].find((_, index) => lists[0][index - 1]?.text === "super");
  const handed = splitAtCommas(call?.inner ?? []).map((argument) => argument.at(-1)?.text);
  const own = parametersAt(tokens);
  if (handed.includes("arguments")) own.push(...inherited.slice(own.length));
  return own.flatMap((name) => {
    if (name.startsWith("...")) return inherited;
    const keys = [...keysIn(name), ...keysRead(name, lists), ...keysIn(inherited[handed.indexOf(name)])];
    const all = new Set(keys.flatMap((key) => (key.startsWith("...") ? inherited.flatMap(keysIn) : key)));
    return all.size > 0 ? `{ ${[...all].join(", ")} }` : name;
  });
}
