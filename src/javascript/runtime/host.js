// What the runtime is given by whoever embeds QuickJS, and the ways in which a run stops.

import { messages } from "./messages.js";

/**
 * @typedef {{ path: string, text: string, isNamed?: boolean }} File
 * @typedef {{ path: string, line: number }} Place
 * @typedef {import("./messages.js").Words} Words
 * @typedef {"error" | "unsupported" | "limit"} Cause
 * @typedef {{ cause: Cause, place: Place, column: number, words: Words }} Problem
 * @typedef {{ state: "exited", status: number } | { state: "threw" } | { state: "stopped", problem: Problem }} Ending
 *
 * @typedef {object} Host
 * @property {(isError: boolean, text: string) => boolean} write False once the output is past its limit.
 * @property {() => string | undefined} read Waits for some input; undefined at its end.
 * @property {(ending: Ending) => void} end After this the host heeds nothing, and interrupts the program.
 * @property {(path: string, text: string) => any} evaluate Runs a script.
 * @property {(promise: Promise<unknown>) => [] | [boolean, unknown]} settled Whether it was rejected, and with what.
 *
 * @typedef {object} Setup
 * @property {File[]} files
 * @property {string} main
 * @property {number} seed
 * @property {number} clock Milliseconds since 1970.
 * @property {boolean} isInputPiped
 */

/** The global through which hosts and generated modules reach the runtime. */
export const RUNTIME = "__fliperama";

/** A context runs one program, once. */
export const run = /** @type {Setup & { host: Host, isRepeatable: boolean }} */ ({ isRepeatable: true });

/** The program's own calls in an error's stack, innermost first. @param {any} error */
export function framesOf(error) {
  const lines = typeof error?.stack === "string" ? error.stack.split("\n") : [];
  /** @type {(Place & { name: string, column: number })[]} */
  const frames = [];
  for (const text of lines) {
    const [, name = "<anonymous>", inside, bare, line, column] =
      /^\s+at (?:(.*?) \((.*)(?=:\d+:\d+\)$)|(.*)(?=:\d+:\d+$)):(\d+):(\d+)/.exec(text) ?? [];
    const path = inside ?? bare;
    if (run.files.some((file) => file.path === path)) frames.push({ name, path, line: +line, column: +column });
  }
  return frames;
}

/** @param {unknown} error @returns {Place} */
export function placeOf(error) {
  const { path, line } = framesOf(error)[0] ?? { path: run.main, line: 1 };
  return { path, line };
}

/** @param {Ending} ending @returns {never} */
export function end(ending) {
  run.host.end(ending);
  // No `catch` or `finally` sees the host's interruption, as it would see anything thrown from here.
  for (;;);
}

/** @param {Cause} cause @param {Words} words @returns {never} */
export function stop(cause, words, place = placeOf(new Error())) {
  end({ state: "stopped", problem: { cause, place, column: 0, words } });
}

/** @param {string} name @returns {never} */
export function lack(name) {
  stop("unsupported", messages.lacking(name));
}

/** Makes each of these members stop the run as our gap when it is read. @param {object} owner @param {string} prefix @param {string} names */
export function lackMembers(owner, prefix, names) {
  for (const name of names.split(" ")) {
    Object.defineProperty(owner, name, {
      configurable: true,
      get: () => lack(prefix + name),
      set(value) {
        Object.defineProperty(this, name, { value, writable: true, configurable: true, enumerable: true });
      },
    });
  }
}

/** @param {boolean} isError @param {string} text */
export function write(isError, text) {
  if (!run.host.write(isError, text.toWellFormed())) stop("limit", messages.tooMuchOutput());
}
