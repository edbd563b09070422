// What the runtime prints and why it stops, while a judge drives it.

import { console } from "../../../../javascript/runtime/console.js";
import { installGlobals } from "../../../../javascript/runtime/globals.js";
import { framesOf, run } from "../../../../javascript/runtime/host.js";
import { messages } from "../../../../javascript/runtime/messages.js";
import { messageOf } from "../../../../javascript/runtime/wording.js";

/**
 * @typedef {import("../../../../javascript/runtime/host.js").Problem} Problem
 * @typedef {import("../../../../javascript/runtime/host.js").Place} Place
 * @typedef {import("../../../../javascript/runtime/host.js").Ending | { state: "needs_input" }} Stop
 */

const OUTPUT_CHARACTERS = 1024 * 1024;
const BROWSER_NAME = /^'?(document|window|alert|prompt|confirm|localStorage|navigator)'? is not defined$/;

/** A stop is thrown, and is kept here too in case the program catches it. */
export const heard = { output: "", isDeaf: false, stop: /** @type {Stop | undefined} */ (undefined) };

/** @param {Stop} stop @returns {never} */
function halt(stop) {
  heard.stop ??= stop;
  throw stop;
}

/** @param {(path: string, text: string) => unknown} evaluate @param {import("../../../../javascript/runtime/host.js").File[]} files */
export function install(evaluate, files) {
  /** @type {import("../../../../javascript/runtime/host.js").Host} */
  const host = {
    write: (_, text) => (heard.output += text).length <= OUTPUT_CHARACTERS,
    read: () => halt({ state: "needs_input" }),
    end: halt,
    evaluate,
    settled: () => [],
  };
  Object.assign(run, { host, files, main: files[0]?.path ?? "", seed: 0, clock: 0, isInputPiped: false });
  installGlobals();
  // Formatting is most of the work of a call that is only replayed.
  for (const [name, print] of Object.entries(console)) {
    Object.assign(console, {
      [name]: (/** @type {any[]} */ ...values) => heard.isDeaf || Reflect.apply(print, console, values),
    });
  }
}

/** Our gap or a limit, if that is what an error comes from. @param {any} error @param {Place} fallback @returns {Problem | undefined} */
export function gapOf(error, fallback) {
  if (heard.stop?.state === "stopped") return heard.stop.problem;
  const place = placeIn(error) ?? fallback;
  // With no room left for an error, QuickJS throws null.
  if (error === null || (error?.name === "InternalError" && /out of memory/.test(error.message))) {
    return { cause: "limit", place, column: 0, words: messages.tooMuchMemory() };
  }
  const name = error instanceof ReferenceError && BROWSER_NAME.exec(error.message)?.[1];
  return name ? { cause: "unsupported", place, column: 0, words: messages.browserOnly(name) } : undefined;
}

/** @param {unknown} error @returns {Place | undefined} */
export function placeIn(error) {
  const [frame] = framesOf(error);
  return frame && { path: frame.path, line: frame.line };
}

/** @param {unknown} error */
export const textOf = (error) => (error instanceof Error ? messageOf(error) : String(error));

/** Why a statement of a file failed. @param {any} error @param {Place} place @returns {Problem} */
export function problemOf(error, place) {
  const text = `${error?.name ?? ""}: ${textOf(error)}`;
  const words = heard.stop ? messages.lacking("stdin") : { pt: text, en: text };
  return gapOf(error, place) ?? { cause: heard.stop ? "unsupported" : "error", place, column: 0, words };
}
