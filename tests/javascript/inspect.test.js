import assert from "node:assert/strict";
import { test } from "node:test";
import util from "node:util";

import { inspect } from "../../src/javascript/runtime/inspect.js";

let seed = 1;
const below = (limit) => (seed = (seed * 48271) % 2147483647) % limit;
const pick = (...choices) => choices[below(choices.length)]();
const some = (make) =>
  Array.from(
    {
      length: pick(
        () => below(4),
        () => below(10),
        () => below(4),
        () => below(30),
      ),
    },
    make,
  );
const word = () =>
  Array.from(
    {
      length: below(
        pick(
          () => 6,
          () => 14,
          () => 90,
        ),
      ),
    },
    () => "aaaaaaaaaaaaçb '\n漢"[below(18)],
  ).join("");
const plain = () =>
  pick(
    word,
    () => below(10 ** below(9)),
    () => below(99) / 8,
    () => null,
  );
class Warrior {}

function value(depth) {
  if (depth === 0) return plain();
  const inner = () => pick(plain, plain, () => value(depth - 1));
  const fields = () => Object.fromEntries(some(() => [pick(word, () => `k${below(999)}`), inner()]));
  return pick(
    () => some(inner),
    () =>
      Array.from(
        { length: below(120) },
        pick(
          () => plain,
          () => () => below(1000),
        ),
      ),
    fields,
    () =>
      Object.assign(
        pick(
          () => new Warrior(),
          () => function hit() {},
          () => new Date(0),
          () => /a/,
          () => [1],
        ),
        fields(),
      ),
    () => new Map(some(() => [plain(), inner()])),
    () => new Set(some(inner)),
  );
}

test("random values are written as Node writes them", () => {
  for (let round = 0; round < 3000; round++) {
    const one = value(1 + below(4));
    assert.equal(inspect(one), util.inspect(one));
  }
});
