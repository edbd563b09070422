// A file as a script that only declares. What it does besides is left out, so that no driver runs, and each statement
// stands alone, so that one that throws costs no other. Lines stay where they were.

import { isWord, listsIn, splitAtCommas, statementsOf } from "./tokens.js";

/**
 * @typedef {import("./tokens.js").Token} Token
 * @typedef {import("./shapes.js").Shape} Shape
 * @typedef {{ start: number, end: number, text: string }} Edit
 * @typedef {{ specifier: string, line: number, names: [string, string][], isExported: boolean }} Import
 * Each name is given as the module has it, where `*` is the whole, and then as it is known here.
 */

/** Through this a script tells its loader what it declares. */
export const HOOKS = "__declaring";

/** @param {Token[]} tokens */
const textsIn = (tokens) => listsIn(tokens).flatMap((list) => list.map(({ text }) => text));
/** @param {Token} token @param {string} text @returns {Edit} */
const before = ({ start }, text) => ({ start, end: start, text });
/** @param {Token} token @param {string} text @returns {Edit} */
const instead = ({ start, end }, text) => ({ start, end, text });
/** @param {Token[]} tokens @param {string} text @returns {Edit} */
const insteadOfAll = (tokens, text) => ({ start: tokens[0].start, end: tokens[tokens.length - 1].end, text });

/** @param {string} source @param {Edit[]} edits One that falls inside another is dropped. */
function edited(source, edits) {
  let [result, done] = ["", 0];
  for (const { start, end, text } of edits.sort((one, other) => one.start - other.start)) {
    if (start < done) continue;
    result += source.slice(done, start) + text + source.slice(start, end).replace(/[^\n]/g, "");
    done = end;
  }
  return result + source.slice(done);
}

/** @param {Token[]} clause @returns {[string, string][]} */
function namesOf(clause) {
  /** @param {Token[]} part @returns {[string, string][]} */
  const namesIn = (part) => {
    if (part[0].text !== "{") return [[part[0].text === "*" ? "*" : "default", part[part.length - 1].text]];
    return splitAtCommas(part[0].inner).map((one) => [one[0].text, one[one.length - 1].text]);
  };
  return splitAtCommas(clause).flatMap(namesIn);
}

/** @param {Token[]} statement */
const links = ([first, second]) =>
  (first.text === "import" && !/^[(.]$/.test(second?.text)) || (first.text === "export" && /^[{*]$/.test(second?.text));

/** @param {Token[]} statement */
const withoutExport = (statement) =>
  statement.slice(statement.findIndex(({ text }) => !/^(export|default)$/.test(text)));

/** The names that a statement declares, and a few more if it takes an object apart. @param {Token[]} statement */
function declaredBy(statement) {
  const [keyword, ...rest] = withoutExport(statement).filter(({ text }) => !/^(async|\*)$/.test(text));
  if (/^(class|function)$/.test(keyword?.text))
    return isWord(rest[0]) && rest[0].text !== "extends" ? [rest[0].text] : [];
  if (!/^(const|let|var)$/.test(keyword?.text)) return [];
  return splitAtCommas(rest).flatMap(([pattern]) => textsIn([pattern]).filter((text) => /^[\p{L}_$]/u.test(text)));
}

/** Those that hold a class, export, or come before a class and are no loop, and the declarations that these use. @param {Token[][]} statements @param {Shape[]} shapes */
function needed(statements, shapes) {
  const last = Math.max(0, ...shapes.map(({ body }) => body.end));
  const names = shapes.map(({ name }) => name);
  const kept = new Set(
    statements.filter((statement) => {
      const [texts, first] = [textsIn(statement), statement[0].text];
      const extendsAClass = first === "Object" || (names.includes(first) && texts.includes("="));
      const mayPrepare = statement[0].start < last && !/^(for|while|do)$/.test(first);
      return mayPrepare || first === "export" || texts.includes("exports") || extendsAClass;
    }),
  );
  const declared = statements.map(declaredBy);
  for (const statement of kept) {
    const used = new Set(textsIn(statement));
    statements.forEach((other, index) => declared[index].some((name) => used.has(name)) && kept.add(other));
  }
  return kept;
}

/** Whether it waits outside any function. @param {Token[]} statement */
function awaits(statement) {
  const texts = textsIn(statement);
  return texts.includes("await") && !texts.includes("async");
}

/** Wraps a statement in a `try`, and so makes its variables `var`. @param {Token[]} statement @returns {Edit[]} */
function guard(statement) {
  const own = withoutExport(statement);
  const [[first, second], [name]] = [own, declaredBy(own)];
  if (!first) return [];
  const words = statement.slice(0, -own.length).map((token) => instead(token, ""));
  // A function must stay where the whole file sees it.
  if (name && /^(function|async)$/.test(first.text)) return words;
  const isVariable = /^(const|let|var)$/.test(first.text) && !!second;
  const target = first.text === "class" && name ? name : words.length === 2 ? "__default" : "";
  const start = isVariable ? instead(first, ";try{var") : before(first, target ? `;try{var ${target}=` : ";try{");
  const { end } = own[own.length - 1];
  return [...words, start, { start: end, end, text: `}catch(e){${HOOKS}.failed(e,${first.line},${isVariable})}` }];
}

/** Has a class hand itself over, with a way into each `#field`. @param {Shape} shape @param {number} index @returns {Edit} */
function handOver({ body, fields }, index) {
  const doors = fields
    .filter(({ name }) => name.startsWith("#"))
    .map(({ name }) => `["${name}",o=>${name} in o,o=>o.${name},(o,v)=>{o.${name}=v}]`);
  return { start: body.start + 1, end: body.start + 1, text: `static{${HOOKS}.found(${index},this,[${doors}])}` };
}

/** A module's text with no `import` or `export`, and nothing else changed. @param {string} source @param {Token[]} tokens */
export function unlinked(source, tokens) {
  const edits = statementsOf(tokens).flatMap((statement) => {
    if (links(statement)) return insteadOfAll(statement, ";");
    const words = statement.slice(0, -withoutExport(statement).length);
    return words.length > 0 ? insteadOfAll(words, words.length === 2 && !declaredBy(statement)[0] ? ";0," : ";") : [];
  });
  return edited(source, edits);
}

/** @param {string} source @param {Token[]} tokens @param {Shape[]} shapes */
export function declarationsOf(source, tokens, shapes) {
  const statements = statementsOf(tokens);
  const kept = needed(statements, shapes);
  /** @type {Import[]} */
  const imports = [];
  /** Each as it is known here, and then as others know it. @type {[string, string][]} */
  const exports = [];
  const edits = statements.flatMap((statement) => {
    const [{ text, line }, second] = statement;
    if (links(statement)) {
      const end = statement.findIndex((token) => /^["']/.test(token.text));
      const names = namesOf(end < 0 ? [second] : statement.slice(1, Math.max(1, end - 1)));
      if (end < 0) exports.push(...names);
      else imports.push({ specifier: statement[end].text.slice(1, -1), line, names, isExported: text === "export" });
    } else if (text === "export") {
      const names = declaredBy(statement);
      if (second?.text === "default") exports.push([names[0] ?? "__default", "default"]);
      else for (const name of names) exports.push([name, name]);
    }
    const isLeftOut = links(statement) || !kept.has(statement) || awaits(statement);
    return isLeftOut ? insteadOfAll(statement, ";") : guard(statement);
  });
  const preamble = [
    ...exports.map(([own, name]) => `${HOOKS}.exported(${JSON.stringify(name)},()=>${own});`),
    ...shapes.map(({ name, isFunction }, index) => (isFunction ? `${HOOKS}.found(${index},${name},[]);` : "")),
  ];
  edits.push(...shapes.flatMap((shape, index) => (shape.isFunction ? [] : handOver(shape, index))));
  return { code: preamble.join("") + edited(source, edits), imports };
}
