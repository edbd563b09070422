// A source as tokens and top-level statements: enough to find its classes, where the command line has no parser.

/**
 * @typedef {object} Token
 * @property {string} text
 * @property {number} start
 * @property {number} end
 * @property {number} line
 * @property {boolean} startsLine
 * @property {Token[]} inner What an opening bracket holds. Its `end` is then that of the closing one.
 */

const TOKEN =
  /\s+|\/\/.*|\/\*[^]*?\*\/|"(?:\\[^]|[^"\\])*"|'(?:\\[^]|[^'\\])*'|#?[\p{ID_Continue}$]+|=>|\+\+|--|\.\.\.|[^]/uy;
const PATTERN = /\/(?:\\.|\[(?:\\.|[^\]\\\n])*\]|[^/\\\n[])+\/\w*/y;
/** From a backquote, or the brace that closes a `${`, to the next of either. */
const TEMPLATE = /[`}](?:\\[^]|\$(?!\{)|[^`\\$])*(?:`|\$\{)/y;
const WANTS_MORE =
  /^(return|typeof|instanceof|in|of|new|void|delete|throw|case|do|else|await|yield|extends|const|let|var|export|import|default|class|function)$/;
const GOES_ON = /^(else|catch|finally|instanceof|in|extends|from)$/;

/** @param {Token | undefined} token */
export const isWord = (token) => /^[#\p{ID_Start}_$]/u.test(token?.text ?? "") && token?.text !== "${";

/** Whether an expression can end with it. @param {Token | undefined} token */
const isOperand = (token) =>
  !!token && (isWord(token) ? !WANTS_MORE.test(token.text) : /^([\d"'`([{]|\$\{|\/.|\+\+|--)/.test(token.text));

/** The tokens of a text whose syntax is sound, nested by brackets. @param {string} text */
export function tokensOf(text) {
  /** @type {Token[]} */
  const open = [{ text: "", start: 0, end: 0, line: 1, startsLine: true, inner: [] }];
  let [start, line, startsLine] = [0, 1, true];
  const match = (/** @type {RegExp} */ pattern) => ((pattern.lastIndex = start), pattern.exec(text)?.[0]);
  while (start < text.length) {
    const parent = open[open.length - 1];
    let part = match(TOKEN) ?? text[start];
    const isTemplate = part === "`" || (part === "}" && parent.text === "${");
    if (isTemplate) part = match(TEMPLATE) ?? part;
    else if (part === "/" && !isOperand(parent.inner.at(-1))) part = match(PATTERN) ?? part;
    const end = start + part.length;
    const isBlank = /^(\s|\/[/*])/.test(part);
    if (/^[)\]}]/.test(part)) {
      parent.end = end;
      if (open.length > 1 && !part.endsWith("${")) open.pop();
    } else if (!isBlank) {
      const token = { text: isTemplate && part.endsWith("${") ? "${" : part, start, end, line, startsLine, inner: [] };
      parent.inner.push(token);
      if (/^([([{]|\$\{)$/.test(token.text)) open.push(token);
    }
    const breaks = part.includes("\n") ? part.split("\n").length - 1 : 0;
    [start, line, startsLine] = [end, line + breaks, isBlank && (startsLine || breaks > 0)];
  }
  return open[0].inner;
}

/** Each list of tokens in these, outer ones first. @param {Token[]} tokens */
export function listsIn(tokens) {
  const lists = [tokens];
  for (const list of lists) for (const { inner } of list) if (inner.length > 0) lists.push(inner);
  return lists;
}

/** @param {Token[]} statement @param {Token} next */
function endsBefore(statement, next) {
  const [before, last] = [statement.at(-2)?.text ?? "", statement[statement.length - 1]];
  const first = statement.find(({ text }) => !/^(export|default|async)$/.test(text))?.text ?? "";
  if (GOES_ON.test(next.text) || (next.text === "while" && first === "do" && before !== "while")) return false;
  if (last.text === ";" || (last.text === "{" && /^(class|function|if|for|while|switch|try)$/.test(first))) return true;
  const isHead = last.text === "(" && /^(if|for|while)$/.test(before) && first !== "do";
  const isSpecifier = last.text === "from" && /^["']/.test(next.text);
  return next.startsLine && isOperand(last) && !isHead && !isSpecifier && (isWord(next) || /^["']/.test(next.text));
}

/** Splits at semicolons, and where they may be left out. @param {Token[]} tokens */
export function statementsOf(tokens) {
  /** @type {Token[][]} */
  const statements = [];
  for (const token of tokens) {
    const current = statements.at(-1);
    if (current && !endsBefore(current, token)) current.push(token);
    else statements.push([token]);
  }
  return statements;
}

/** @param {Token[]} tokens */
export function splitAtCommas(tokens) {
  /** @type {Token[][]} */
  const parts = [[]];
  for (const token of tokens) {
    if (token.text === ",") parts.push([]);
    else parts[parts.length - 1].push(token);
  }
  return parts.filter((part) => part.length > 0);
}
