// What a host calls. After `start` it takes a `turn` and runs QuickJS's pending jobs, over and over, until the run ends.

import { choose } from "./choice.js";
import { elapsedMillis, fireTimer, nextDue, ticks } from "./clock.js";
import { define, installGlobals } from "./globals.js";
import { RUNTIME, end, framesOf, placeOf, run, stop, write } from "./host.js";
import { deliver, isAwaited, isOpen } from "./input.js";
import { headingOf, inspect } from "./inspect.js";
import { messages } from "./messages.js";
import { exporters, load, resolve, sourceOf, stopIfNotExported } from "./modules.js";
import { process } from "./process.js";
import { codeOf, normalize } from "./sources.js";
import { runsAsModule, syntaxProblems } from "./syntax.js";

/** @typedef {import("./host.js").Host} Host @typedef {import("./host.js").File} File */

/** How long input takes to come, on the virtual clock. Timers that are due sooner go first. */
const INPUT_MILLIS = { piped: 1, typed: 10_000 };
/** Node's status when a module awaits something that can no longer happen. */
const UNSETTLED = 13;
const BROWSER_NAME = /^'?(document|window|alert|prompt|confirm|localStorage|navigator)'? is not defined$/;

/** Why each promise that nobody handles was rejected. @type {Map<unknown, unknown>} */
export const rejections = new Map();
let hasBegun = false;
let isMainPending = false;
/** When the input that is awaited comes. @type {number | undefined} */
let inputDue;

/**
 * Chooses where a program starts, and checks the syntax of the files that it needs.
 * @param {Host} host @param {File[]} given @param {string | undefined} wanted @param {(path: string, text: string) => void} compileModule
 */
export function prepare(host, given, wanted, compileModule) {
  const files = given.map((file) => ({ ...file, path: normalize(file.path) }));
  Object.assign(run, { host, files });
  // Each module is compiled by itself, against empty ones.
  define(globalThis, { [RUNTIME]: { resolve: () => "empty", sourceOf: () => "" } });
  const { mains, needed, notes, refusal } = choose(files, wanted);
  const problems = refusal
    ? [{ cause: "error", place: { path: wanted, line: 1 }, column: 0, words: refusal }]
    : needed.flatMap((file) => syntaxProblems(file, compileModule));
  return { paths: files.map((file) => file.path), main: mains[0] ?? "", notes, problems };
}

/** @param {Host} host @param {import("./host.js").Setup} setup */
export function start(host, setup) {
  Object.assign(run, setup, { host });
  define(globalThis, { [RUNTIME]: { resolve, sourceOf, exporters, rejected } });
  installGlobals();
}

export function turn() {
  if (ticks.length === 0) {
    for (const [promise, reason] of rejections) {
      rejections.delete(promise);
      if (!process.emit("unhandledRejection", reason, promise)) throw reason;
    }
    nextTask();
  }
  while (ticks.length > 0) ticks.shift()?.();
}

function nextTask() {
  if (!hasBegun) return begin();
  inputDue = isAwaited()
    ? (inputDue ?? elapsedMillis() + INPUT_MILLIS[run.isInputPiped ? "piped" : "typed"])
    : undefined;
  const due = nextDue();
  if (due < Infinity && due <= (inputDue ?? Infinity)) return fireTimer();
  inputDue = undefined;
  if (isOpen()) return deliver();
  process.exit(isMainPending ? (process.exitCode ?? UNSETTLED) : undefined);
}

function begin() {
  hasBegun = true;
  const file = /** @type {File} */ (run.files.find(({ path }) => path === run.main));
  if (!runsAsModule(file)) return void load(file);
  isMainPending = true;
  import(run.main).then(
    () => (isMainPending = false),
    (error) => ticks.push(() => fail(error)),
  );
}

/** Ends the run by what it threw, unless the program listens for that. @param {any} error */
export function fail(error) {
  // With no room left for an error, QuickJS throws null.
  if (error === null || (error?.name === "InternalError" && /out of memory/.test(error.message))) {
    stop("limit", messages.tooMuchMemory(), placeOf(error));
  }
  if (error instanceof SyntaxError) stopIfNotExported(error);
  const name = error instanceof ReferenceError && BROWSER_NAME.exec(error.message)?.[1];
  if (name) stop("unsupported", messages.browserOnly(name), placeOf(error));
  if (process.emit("uncaughtException", error)) return;
  const calls = framesOf(error).map(({ name, path, line }) => `\tat ${name} (${path}:${line})\n`);
  write(
    true,
    `Exception in thread "main" ${error instanceof Error ? headingOf(error) : inspect(error)}\n${calls.join("")}`,
  );
  end({ state: "threw" });
}

/**
 * QuickJS knows only where each function last made a call. The endless loop is around one of those places, as far as
 * indentation tells, or else it is the next loop after the innermost.
 * @param {unknown} error
 */
function loopOf(error) {
  const LOOP = /\b(for|while)\s*(await\s*)?\(|\bdo\s*\{/;
  const linesOf = (/** @type {string} */ path) =>
    codeOf(run.files.find((file) => file.path === path)?.text ?? "").split("\n");
  for (const { path, line } of framesOf(error)) {
    const lines = linesOf(path);
    for (let index = line - 1, margin = Infinity; index >= 0; index--) {
      const indent = lines[index]?.search(/\S/) ?? -1;
      if (indent < 0 || indent >= margin) continue;
      if (LOOP.test(lines[index])) return { path, line: index + 1 };
      margin = indent;
    }
  }
  const { path, line } = placeOf(error);
  return { path, line: linesOf(path).findIndex((text, index) => index >= line && LOOP.test(text)) + 1 || line };
}

/** The problem of a run that used up its steps. @param {unknown} error @returns {import("./host.js").Problem} */
export const cutShort = (error) => ({
  cause: "limit",
  place: loopOf(error),
  column: 0,
  words: messages.tooManySteps(),
});

/** @param {unknown} promise @param {unknown} reason @param {boolean} isHandled */
export const rejected = (promise, reason, isHandled) =>
  void (isHandled ? rejections.delete(promise) : rejections.set(promise, reason));

export const isRepeatable = () => run.isRepeatable;
