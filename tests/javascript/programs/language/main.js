'use strict'
let total = 0, x = "outer"
function early() { return typeof late }
console.log(early(), (function () { return this })())
{ console.log(total); let x = "inner"; console.log(x) }
outer: for (let i = 0; i < 3; i++) for (const j of [0, 1, 2]) { if (j > i) continue outer; else if (i === 2) break outer; total += j }
switch (total) { case 0: let a = 1; case 1: total++
  default: total++ }
do total++; while (total < 5)
for (var k in { p: 1 }) console.log(k)
for (;;) break
const pair = { list: [3, 1, 2], absent: undefined, total, get size() { console.log("getter"); return 1 } }
;[pair.a, pair.b = 2, ...pair.rest] = [1, undefined, 3]
;({ c: pair.c, x = "unused" } = { c: 4, x: "set" })
pair.absent?.list.push(1); pair?.list.sort((p, q) => p - q).reverse(); delete pair.a; delete pair.absent?.b
pair.list[0]++, pair.d ??= () => ({ total }), Object.assign(pair, { e: 1 })
console.log(pair, pair.d(), x)
function* count(n = (() => 2)()) { while (n) yield n--; yield
  yield* [9] }
console.log([...count()], (a => b => a + b)(1)(2))
function Old(n) { this.n = n }
Old.prototype.twice = function () { return this.n * 2 }
class Base { static #made = 0; static { Base.ready = true } #secret = () => this; constructor() { Base.#made++ } set n(value) { this.m = value } }
class Derived extends Base { own = 1; constructor(early) { const f = () => this; if (early) super(); else super(); super.n = f().own } }
console.log(new Old(2).twice(), new Derived(true), new (class extends Base { extra = 1 })().extra, Base)
function tries() { try { return"try" } catch { return } finally { total = -1 } }
console.log(tries(), total, `${[1].map((n) => n + 1)}`)
async function* slow() { yield await 1; yield 2 }
;(async () => { for await (const n of slow()) console.log(n, (await n) ** 2, -await n); console.log(await (async x => x)(3)) })()
function late() {}
