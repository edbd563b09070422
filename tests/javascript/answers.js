// Prints one of each kind of answer, a line each, for the Rust types to read.

import { ask, chance, check } from "./worker.js";

const start = { ask: "start", chance, locale: "en-US", is_recorded: true };
const classes = `class A { static n = 1; #p = null; f(x) { if (x) throw Error("no") } }
class B extends A { all = [new Map([[1, new A()]]), new Set([new Date()]), [[1]]]; f(x) { return super.f(x) } }
const b = new B();
b.f(); try { b.f(b) } catch {}
console.log(require("prompt-sync")()());`;

for (const answer of [
  await check("("),
  await ask(start),
  await check({ "a.js": "fetch()", "b.js": "null.a" }),
  await ask(start),
  await check("null.a"),
  await ask(start),
  await check(classes),
  await ask(start),
  await ask({ ask: "proceed", input: { line: "a" } }),
  await ask({ ask: "go", motion: { to: "last" } }),
  await ask({ ask: "try", lines: ["b = new B()", "b.f(1)"], chance, locale: "en-US" }),
  await ask({ ask: "try", lines: ["("], chance, locale: "en-US" }),
]) {
  console.log(JSON.stringify(answer));
}
