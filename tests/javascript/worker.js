// The page's engine as the page has it: the bundle, in a realm with no imports or network, spoken to in JSON.

import assert from "node:assert/strict";
import { createContext, runInContext } from "node:vm";

import { javascriptWorker } from "../../tools/package/javascript.mjs";

export const script = await javascriptWorker();
export const chance = { seed: 1, clock: 0 };

let waiting;
const self = { postMessage: (json) => waiting(JSON.parse(json)) };
runInContext(script, createContext({ self, TextEncoder, TextDecoder, URL, performance, console }));

export function ask(question) {
  return new Promise((resolve) => {
    waiting = resolve;
    self.onmessage({ data: JSON.stringify(question) });
  });
}

/** Of a text, or of texts by path. */
export function check(program, main = null) {
  const files = Object.entries(typeof program === "string" ? { "main.js": program } : program);
  return ask({ ask: "check", files: files.map(([path, text]) => ({ path, text })), main });
}

export const textOf = (output, isError = false) =>
  output.flatMap((chunk) => (chunk.is_error === isError ? chunk.text : [])).join("");

/** Runs a program, typing each line when it asks, and then ending the input. */
export async function run(program, lines = []) {
  assert.deepEqual((await check(program)).problems, []);
  const unread = [...lines];
  let { output, state } = await ask({ ask: "start", chance, locale: "en-US", is_recorded: true });
  while (state.state === "needs_input") {
    const more = await ask({ ask: "proceed", input: unread.length > 0 ? { line: unread.shift() } : "end" });
    [output, state] = [[...output, ...more.output], more.state];
  }
  return { out: textOf(output), err: textOf(output, true), state };
}

export async function go(to, rest = {}) {
  const moment = await ask({ ask: "go", motion: { to, ...rest } });
  assert.equal(moment.answer, "moment", JSON.stringify(moment));
  return moment;
}
