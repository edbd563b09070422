import assert from "node:assert/strict";
import { test } from "node:test";

import { ask, chance, check, go, run, textOf } from "./worker.js";

const arena = {
  "Character.js": `module.exports = class Character {
  static count = 0;
  #life;
  constructor(life) {
    this.#life = life;
    this.name = "x";
    Character.count++;
  }
  hurt(damage) {
    this.#life -= damage;
  }
  attack(foe) {
    foe.hurt(1);
    return 1;
  }
};`,
  "main.js": `const Character = require("./Character");
class Mage extends Character {
  constructor(life) {
    super(life);
    this.spells = [];
  }
  attack(foe) {
    return super.attack(foe) + 1;
  }
}
const mage = new Mage(9);
let foe = new Character(5);
mage.attack(foe);
console.log("é");
foe = null;
mage.spells.push("fogo");`,
};

const shown = ({ value }) => value.text ?? value.class ?? null;
const named = (slots) => Object.fromEntries(slots.map((slot) => [slot.name, shown(slot)]));
const objectOf = ({ memory }, name) => memory.objects.find((object) => object.class === name);
const toLine = (line, backwards = true, path = "main.js") => go("breakpoint", { backwards, places: [{ path, line }] });

test("classes are outlined from the source", async () => {
  const [character, mage] = (await check(arena)).classes;
  assert.deepEqual(
    character.fields.map(({ name, access, is_static }) => [name, access, is_static]),
    [
      ["count", "public", true],
      ["#life", "private", false],
      ["name", "public", false],
    ],
  );
  assert.deepEqual([mage.extends, mage.place], ["Character", { path: "main.js", line: 2 }]);
  assert.deepEqual(
    mage.methods.map(({ name, parameters, overrides }) => [name, parameters, overrides]),
    [
      ["Mage", [["life", ""]], null],
      ["attack", [["foe", ""]], "Character"],
    ],
  );
});

test("fields stand under the class that made them, and a change stands out for one step", async () => {
  await run(arena);
  const end = await go("last");
  const groups = objectOf(end, "Mage").body.groups.map((group) => [group.class, named(group.slots)]);
  assert.deepEqual(groups, [
    ["Character", { "#life": "9", name: '"x"' }],
    ["Mage", { spells: "Array" }],
  ]);
  assert.deepEqual(
    end.memory.statics.map((group) => [group.class, named(group.slots)]),
    [["Character", { count: "2" }]],
  );
  assert.deepEqual(named(end.memory.frames[0].slots), { mage: "Mage", foe: null });
  assert.deepEqual(
    objectOf(end, "Array").body.items.map((slot) => [shown(slot), slot.is_changed]),
    [['"fogo"', true]],
  );
  assert.equal(end.printed, 3);

  const life = (moment) => objectOf(moment, "Character").body.groups[0].slots[0];
  const returning = await toLine(14, true, "Character.js");
  assert.deepEqual(
    returning.memory.frames.map(({ title, place }) => [title, place.line]),
    [
      ["main.js", 13],
      ["Mage.attack()", 8],
      ["Character.attack()", 14],
    ],
  );
  assert.deepEqual([shown(life(returning)), life(returning).is_changed, life(returning).is_private], ["4", true, true]);
  assert.equal(life(await go("into", { backwards: false })).is_changed, false);
  assert.equal(objectOf(returning, "Mage").id, objectOf(end, "Mage").id);
  assert.deepEqual((await go("last_change", { slot: life(returning).id })).place, { path: "Character.js", line: 10 });
  assert.deepEqual((await go("last_change", { slot: life(returning).id })).place, { path: "Character.js", line: 5 });
});

test("garbage is shown once, and what a caller still holds is none", async () => {
  await run(arena);
  assert.equal(objectOf(await toLine(16), "Character").is_garbage, true);
  assert.equal(objectOf(await go("last"), "Character"), undefined);
  await run(
    "const make = () => {\nconst a = [1];\nreturn a };\nconst two = () =>\n2;\nconst all = { a: make(), b: two() };",
  );
  assert.deepEqual((await toLine(5)).memory.objects, []);
});

test("over, into and out, both ways", async () => {
  await run(arena);
  await toLine(13);
  const lines = [];
  for (const [to, backwards] of [
    ["over", false],
    ["over", true],
    ["into", false],
    ["into", false],
    ["out", true],
    ["out", false],
  ]) {
    lines.push((await go(to, { backwards })).place.line);
  }
  assert.deepEqual(lines, [14, 13, 8, 13, 8, 14]);
  assert.equal((await toLine(999)).number, 0);
});

test("the calls say which override ran", async () => {
  await run(arena);
  const calls = (await go("last")).calls.slice(-3);
  const dispatch = (is_override, is_super) => ({ declared_type: null, actual_class: "Mage", is_override, is_super });
  assert.deepEqual(
    calls.map((call) => [call.level, `${call.class}.${call.method}`, call.arguments, call.dispatch, call.outcome.text]),
    [
      [0, "Mage.attack", [["foe", "Character"]], dispatch(true, false), "2"],
      [1, "Character.attack", [["foe", "Character"]], dispatch(false, true), "1"],
      [2, "Character.hurt", [["damage", "1"]], null, ""],
    ],
  );
  assert.equal((await go("step", { number: calls[0].step })).calls.at(-1).outcome, null);
});

test("grids, maps and sets are drawn by their contents, and a shared row is not a grid", async () => {
  await run(`const grid = [[1, 2], [3, 4]], same = Array(2).fill([0]), map = new Map(), set = new Set(), long = Array(150).fill(0);
    grid[1][0] = null;
    map.set("k", grid[0]); set.add(7);`);
  const [grid, same, map, set, long] = (await go("last")).memory.objects;
  assert.deepEqual(
    grid.body.rows.map((row) => row.cells.map(shown)),
    [
      ["1", "2"],
      [null, "4"],
    ],
  );
  assert.equal(new Set(same.body.items.map((slot) => slot.value.id)).size, 1);
  assert.deepEqual(
    map.body.entries.map(([key, value]) => [shown(key), value.value.id]),
    [['"k"', grid.body.rows[0].id]],
  );
  assert.deepEqual([set.body.items.map(shown), long.hidden_items], [["7"], 50]);
});

test("a long run keeps its last 100,000 steps, with the objects made before them", async () => {
  await run("class A { n = 0 }\nconst a = new A();\nfor (let i = 0; i < 70000; i++) {\n  a.n++;\n}");
  const { first, last } = await go("last");
  assert.deepEqual([first, last], [40_003, 140_002]);
  const moment = await go("step", { number: 0 });
  assert.deepEqual([moment.number, named(objectOf(moment, "A").body.groups[0].slots)], [first, { n: "20001" }]);
});

test("a run that throws, waits or never ends shows the line where it is", async () => {
  await run("let a = 1;\nnull.b;\na++;");
  assert.equal((await go("last")).place.line, 2);
  await run("let a = 1;\nwhile (a) {}");
  assert.equal((await go("last")).place.line, 2);
  await check("let a = 1;\nrequire('prompt-sync')()();\na++");
  await ask({ ask: "start", chance, locale: "en-US", is_recorded: true });
  assert.equal((await go("last")).place.line, 2);
});

test("the bench runs lines beside the classes, without the program's statements", async () => {
  await check(arena);
  const lines = ["const m = new Mage(3)", "console.log('earlier'); m.fly()", "c = new Character(2)"];
  const attempt = (line) => ask({ ask: "try", lines: [...lines, line], chance, locale: "en-US" });
  const tried = await attempt("console.log(1), m.attack(c) // twice");
  assert.deepEqual(
    [tried.problem, tried.outcome, textOf(tried.output)],
    [null, { kind: "returned", text: "2" }, "1\n"],
  );
  assert.deepEqual(
    tried.memory.frames.map((frame) => named(frame.slots)),
    [{ m: "Mage", c: "Character" }],
  );
  assert.deepEqual(
    tried.calls.map((call) => call.method),
    ["attack", "attack", "hurt"],
  );
  assert.equal(objectOf(tried, "Character").body.groups[0].slots[0].is_changed, true);
  assert.equal((await attempt("let n = 1")).outcome, null);
  assert.deepEqual((await attempt("m.attack()")).outcome.kind, "threw");
  const { problem } = await attempt("m.#life = 999");
  assert.deepEqual([problem.place.path, /#life is private/.test(problem.words.en)], ["", true]);
});
