// The object bench: lines that run beside a program's classes, without the program's own statements.

import MagicString from "magic-string";

import { callsAt, outcomeOf } from "./calls.js";
import { memoryAt } from "./memory.js";
import { ofNoFile } from "./messages.js";
import { classNameOf } from "./outline.js";
import { isClass, namesIn, nodesIn, parseFile, problemOf, treeOf } from "./parse.js";
import { CALL } from "./record.js";
import { record } from "./recording.js";

/** @typedef {import("./parse.js").Node} Node @typedef {import("./parse.js").Parsed} Parsed */

/** The bench's own file. */
const BENCH = "(bench).mjs";

/** @param {import("./parse.js").File} file */
function parsed(file) {
  const result = parseFile(file);
  if ("problem" in result) throw new SyntaxError(result.problem.words.en);
  return result;
}

/** A file with only its declarations and what they use, which puts its classes and functions in every file's sight. @param {Parsed} file */
function declarationsOf({ path, text, tree }) {
  /** @type {Node[]} */
  const statements = tree.body;
  const classes = statements.flatMap((one) => (one.type === "VariableDeclaration" ? [] : namesIn(one)));
  /** @param {Node} statement */
  const declares = ({ type, directive, expression, declarations }) => {
    const written = expression && text.slice(expression.start, expression.left?.end ?? expression.end);
    if (expression?.left) return /^(module|exports)\b/.test(written) || classes.includes(written.split(".")[0]);
    if (declarations)
      return declarations.some((/** @type {Node} */ { init }) => init && /^(Class|Function|Arrow)/.test(init.type));
    return !!directive || /Declaration$/.test(type) || /^Object\.setPrototypeOf/.test(written);
  };
  const kept = new Set(statements.filter(declares));
  for (const statement of kept) {
    const isName = (/** @type {Node} */ node) => node.type === "Identifier";
    const nodes = nodesIn(statement);
    const members = new Set(
      nodes.flatMap((node) => (node.computed || node.shorthand ? [] : [node.property, node.key])),
    );
    const own = new Set(nodes.flatMap((node) => node.params?.flatMap(namesIn) ?? []));
    const used = new Set(
      nodes.filter((node) => isName(node) && !members.has(node) && !own.has(node.name)).map(({ name }) => name),
    );
    statements.filter((one) => namesIn(one).some((name) => used.has(name))).forEach((one) => kept.add(one));
  }
  const code = new MagicString(text);
  for (const { start, end } of statements.filter((one) => !kept.has(one))) {
    code.update(start, end, `;${text.slice(start, end).replace(/[^\n]/g, "")}`);
  }
  const shared = [...kept].flatMap(namesIn).map((name) => `globalThis.${name} ??= ${name}`);
  for (const statement of kept) {
    const value = statement.declaration ?? statement.expression?.right;
    if (!value || !isClass(value) || statement.declaration?.id) continue;
    code.appendLeft(value.start, `globalThis[${JSON.stringify(classNameOf(value, statement.expression, path))}] = `);
    code.appendLeft(value.end, ";");
  }
  return parsed({ path, text: `${code}\n;${shared.join(";")}${tree.sourceType === "module" ? ";export {}" : ""}` });
}

/** One line as statements after which the bench goes on, even if they throw. @param {string} line @param {Set<string>} declared @param {boolean} isLast */
function statementsOf(line, declared, isLast) {
  /** @type {Node[]} */
  const statements = treeOf(line, "module").body;
  const { expression } = statements.at(-1) ?? {};
  // As at Node's own prompt, assigning to a new name makes a variable.
  const fresh = expression?.operator === "=" ? namesIn(expression.left).filter((name) => !declared.has(name)) : [];
  const names = [...statements.flatMap(namesIn), ...fresh];
  names.forEach((name) => declared.add(name));
  if (statements.some(({ type }) => /^(Class|Function|Import)Declaration$/.test(type))) return `${line}\n`;
  const code = new MagicString(line);
  for (const { kind, start } of statements) if (kind) code.update(start, start + kind.length, "var");
  if (isLast && expression) code.appendLeft(expression.start, `;${CALL}.gives((`).appendLeft(expression.end, "))");
  const opening = names.length > 0 ? `var ${names};` : "";
  return `${opening}try {${code}\n} catch ($$error) {${isLast ? `${CALL}.threw($$error)` : ""}}\n`;
}

/** @param {Parsed[]} sources @param {string[]} lines */
function benchOf(sources, lines) {
  const declared = new Set();
  const parts = lines.map((line, index) => statementsOf(line, declared, index === lines.length - 1));
  const imports = sources.map(({ path }) => `import ${JSON.stringify(`./${path}`)};`).join("");
  const earlier = `${imports}\n${parts.slice(0, -1).join("")}`;
  const text = earlier + (parts.at(-1) ?? ";");
  return { file: { path: BENCH, text, tree: treeOf(text, "module") }, lastLine: earlier.split("\n").length };
}

/**
 * The protocol's `Trial`.
 * @param {Parsed[]} sources @param {import("./outline.js").Class[]} classes @param {string[]} lines
 * @param {import("./sandbox.js").Job["chance"]} chance
 */
export async function tryLines(sources, classes, lines, chance) {
  const nothing = { frames: [], hidden_frames: 0, statics: [], objects: [], hidden_objects: 0 };
  const empty = { problem: null, outcome: null, output: [], memory: nothing, calls: [] };
  let bench;
  try {
    bench = benchOf(sources, lines);
  } catch (error) {
    const { cause, words } = problemOf(error, BENCH, "");
    return { ...empty, problem: ofNoFile(cause, words) };
  }
  const job = { main: BENCH, chance, input: [undefined] };
  const { history, run } = await record(job, [...sources.map(declarationsOf), bench.file], {
    alwaysEnds: true,
    allowance: 1,
  });
  const { state } = run;
  const found = state?.state === "stopped" ? state.problem : null;
  const problem = found?.place.path === BENCH ? ofNoFile(found.cause, found.words) : found;

  const steps = history.steps.map((_, index) => history.first + index);
  const isOnBench = (/** @type {number} */ step) => history.routineOf(history.callAt(step)).name === BENCH;
  const own = steps.filter(isOnBench);
  const start = own.find((step) => history.placeAt(step).line >= bench.lastLine) ?? own.at(-1);
  const end = own.at(-1);
  if (start === undefined || end === undefined) {
    // The program's own declarations failed, or the line never ended.
    const thrown =
      state?.state === "threw"
        ? { kind: "threw", text: run.output.at(-1)?.text.replace(/^.*?"main" |\n[^]*/g, "") }
        : null;
    return { ...empty, problem, outcome: thrown };
  }
  // A line of more steps than are kept began before the record.
  const isWhole = start < end || history.first === 0;
  const outcome = problem ? null : outcomeOf(history, history.callAt(end), end);
  const memory = memoryAt(history, end, start);
  return {
    problem,
    outcome: outcome?.kind === "threw" || treeOf(lines.at(-1) ?? "", "module").body.at(-1)?.expression ? outcome : null,
    output: run.outputFrom(history.steps[isWhole ? start - history.first : 0].writes),
    memory: {
      ...memory,
      frames: memory.frames.map((frame) => ({ ...frame, title: "", place: { path: "", line: 0 } })),
    },
    calls: callsAt(history, classes, end, isWhole ? start : -1),
  };
}
