import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";

import { ask, chance, check, go, run, script, textOf } from "./worker.js";

const programs = join(import.meta.dirname, "programs");
const input = readFileSync(join(programs, "input.txt"), "utf8");

for (const name of readdirSync(programs).filter((one) => !one.includes("."))) {
  test(`${name} prints and ends as on Node, and prints as much when recorded`, async () => {
    const folder = join(programs, name);
    const paths = readdirSync(folder, { recursive: true }).filter((path) => path.includes("."));
    const files = Object.fromEntries(paths.map((path) => [path, readFileSync(join(folder, path), "utf8")]));
    const node = spawnSync(process.execPath, [join(folder, "main.js")], { input, encoding: "utf8", env: {} });
    const { out, err, state } = await run(files, input.split("\n").slice(0, -1));
    assert.equal(out, node.stdout);
    assert.deepEqual(state, node.status === 1 ? { state: "threw" } : { state: "exited", status: node.status });
    assert.equal((await go("last")).printed, Buffer.byteLength(out + (state.state === "threw" ? "" : err)));
  });
}

test("the bundle is within its budget", () => assert.ok(gzipSync(script).length < 450 * 1024));

test("each line of input brings only the new output, with the same chance as before", async () => {
  await check(`const ask = require("prompt-sync")(), secret = Math.random();
    console.log(secret); try { console.log(ask("a? "), secret) } finally { console.log(ask("b? ")) }`);
  const first = await ask({ ask: "start", chance, locale: "en-US", is_recorded: false });
  const [secret, prompt] = textOf(first.output).split("\n");
  assert.deepEqual([prompt, first.state], ["a? ", { state: "needs_input" }]);
  assert.deepEqual((await ask({ ask: "proceed", input: null })).output, []);
  assert.equal(textOf((await ask({ ask: "proceed", input: { line: "é" } })).output), `é ${secret}\nb? `);
  assert.deepEqual(await ask({ ask: "proceed", input: "end" }), {
    answer: "ran",
    output: [{ is_error: false, text: "null\n" }],
    state: { state: "exited", status: 0 },
  });
  assert.equal((await ask({ ask: "go", motion: { to: "last" } })).answer, "refused");
});

test("a syntax error has its place, and leaves no program to run", async () => {
  const { problems, classes } = await check({ "a.js": "class A { #x }\nconst a = new A();\n  a.#x", "b.js": "f(\n\n" });
  assert.deepEqual(
    problems.map(({ cause, place, column }) => [cause, place.path, place.line, column]),
    [
      ["error", "a.js", 3, 5],
      ["error", "b.js", 1, 3],
    ],
  );
  assert.match(problems[0].words.pt, /#x é privado/);
  assert.deepEqual(classes, []);
  assert.equal((await ask({ ask: "start", chance, locale: "en-US", is_recorded: false })).answer, "refused");
});

test("the entry is chosen, and can be changed", async () => {
  const files = { "Mage.js": "class Mage {}", "test.js": "f()", "z.js": "require('./Mage'); g()" };
  assert.deepEqual((await check(files)).mains, ["z.js", "test.js"]);
  assert.deepEqual((await check(files, "test.js")).mains, ["test.js", "z.js"]);
});

test("a rejection ends the run only if nobody handles it", async () => {
  const fails = "async function fails() { throw new Error('no') }\n";
  for (const text of [
    "fails()",
    "fails().then(() => 1)",
    "Promise.reject(1)",
    "new Promise(() => f())",
    "Promise.all([fails()])",
    "fails().catch(() => f())",
    "(async () => await fails())()",
    "fails().finally(() => 1)",
  ]) {
    assert.deepEqual((await run(fails + text)).state, { state: "threw" }, text);
  }
  for (const text of [
    "fails().then(() => 1).catch(() => 1)",
    "Promise.race([fails(), fails()]).catch(() => 1)",
    "(async () => fails())().catch(() => 1)",
    "const p = fails(); p.catch(() => 1); p.finally(() => 1).catch(() => 1)",
    "try { await Promise.resolve(fails()) } catch {}",
  ]) {
    assert.deepEqual((await run(fails + text)).state, { state: "exited", status: 0 }, text);
  }
});

test("the three kinds of stop", async () => {
  assert.match((await run("\nnull.a")).err, /^Exception in thread "main" TypeError: Cannot read .*\n.*\(main.js:2\)/);
  assert.equal(
    (await run("const f = () => f() + 1; try { f() } catch (e) { console.log(e.name) }")).out,
    "RangeError\n",
  );
  for (const [text, cause, words] of [
    ["import { a } from './main.js'", "error", /does not export a/],
    ["try { fetch('a') } catch {}", "unsupported", /fetch/],
    ["require('fs').readFileSync('a')", "unsupported", /readFileSync/],
    ["for (;;) try { for (;;); } catch {}", "limit", /steps/],
    ["const f = () => f() + 1; f()", "limit", /recursion/],
    ["for (;;) console.log('x'.repeat(9999))", "limit", /4 MB/],
    ["globalThis.all = []; for (;;) all.push(Array(9999).fill(1))", "limit", /64 MB/],
    ["for (globalThis.all = 0; ; ) all = { all }", "limit", /64 MB/],
  ]) {
    const { problem } = (await run(text)).state;
    assert.deepEqual([problem.cause, problem.place], [cause, { path: "main.js", line: 1 }], text);
    assert.match(problem.words.en, words);
  }
});
