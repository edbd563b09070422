class Character { #life = 3; static count = 0; constructor(name) { this.name = name; this.attack = 1.5; } get life() { return this.#life; } }
class Mage extends Character { spells = ["fogo", "gelo"]; }
class Tagged { get [Symbol.toStringTag]() { return "tag"; } }
class Custom { [Symbol.for("nodejs.util.inspect.custom")]() { return "<custom>"; } }
class Refusal extends Error {}
class RuleError extends Error { constructor() { super("no"); this.code = 7; } }
class Team extends Array {}
function Old() { this.a = 1; }
const ring = { name: "ring" }; ring.self = ring; ring.list = [ring];
const bare = (error) => Object.assign(error, { stack: "" });
const range = (n, f = (i) => i) => Array.from({ length: n }, (_, i) => f(i));
for (const value of [
  new Mage("Faísca"), [new Mage("a"), new Character("b")], Mage, Character, Old, new Old(), () => 1, async function go() {}, function* gen() {},
  new Tagged(), [new Custom()], Team.from([1, 2]), ring, Object.create(null), Object.assign(Object.create(null), { a: 1 }),
  -0, [-0, 1e21, 1e-7, 0.1 + 0.2, NaN, 5n], [undefined, null, Symbol("s")], [, 1, , , 2, ,], Array(5), Object.assign([1], { extra: true }),
  ["it's", 'say "x"', `'"`, "'\"`", "a\nb\t\\\x01\x7f", "\ud800"], { "a-b": 1, 2: 2, $: 3, é: 4, [Symbol("k")]: 5, get g() { return 1; }, set g(v) {}, f() {} },
  { a: { b: { c: { d: 1 } } } }, [[[[1]]]], { a: { b: { c: [], d: {}, e: new Map([[1, 2]]), f: new Mage("x") } } },
  new Map(), new Set(), new Map([["a", { b: 1 }], [{}, [1]]]), new Set([1, "a"]), new Map([[1, 2]]).keys(), new Set([1]).values(), new Map([[1, 2]]).entries(), new WeakMap(),
  new Date(0), new Date(NaN), /a+/g, new Number(1), new String("ab"), new Uint8Array(3), Promise.resolve(4), new Promise(() => {}), Math.max, globalThis.nothing,
  bare(new Error("boom")), { cause: bare(new TypeError("t")) }, (function () { return arguments; })(1, "a"),
  range(7), range(26, (i) => String.fromCharCode(97 + i)), range(100), range(130, (i) => i * i), range(30, (i) => "ab".repeat(i % 7)), range(8, () => range(8, () => ".")),
  range(9, (i) => ({ i })), range(12, (i) => "漢字😀".slice(0, 2) + i), range(20, (i) => (i % 3 ? i / 4 : null)), range(7, (i) => "long name number " + i),
  { text: "line one is rather long, and so is the whole of it\nline two goes on for a good while as well\n" },
  ...range(12, (i) => ({ name: "x".repeat(45 + i), life: 100 })), ...range(12, (i) => Object.assign(function f() {}, { name2: "x".repeat(40 + i) })),
  ...range(10, (i) => new Character("x".repeat(32 + i))),
]) console.log(value);
console.log(String(new Refusal("r")), new RuleError().code);
console.log("%s has %d, %i, %f%% %j %O %c.", "Ana", "4.5", 4.9, "1.5x", { a: [1] }, { b: 2 }, "color: red", "more", 1);
console.log("%s %s %s %s", new Mage("m"), { toString: () => "own" }, null, -0, "%d");
console.log("%d %s", 1); console.log("100%"); console.log("%%"); console.log("%%", 1); console.log(); console.log("", 1, "a", ["a"]);
console.group("group"); console.info("a\nb", { c: 1 }); console.groupEnd(); console.count(); console.count(); console.dir({ a: { b: { c: { d: 1 } } } }, { depth: null });
console.table([new Mage("a"), new Character("bê")]); console.table([1, "a"]); console.table({ r: [1, 2], s: [3] }); console.table(new Map([["k", 1]])); console.table([{ a: 1, b: 2 }], ["b"]);
console.log(["b", "Á", "a", "é", "Z", "A"].sort((a, b) => a.localeCompare(b)), (2.5).toFixed(0), (1.005).toFixed(2), structuredClone(new Mage("c")));
process.stdout.write("no break"); console.error("elsewhere");
process.exitCode = 5;
