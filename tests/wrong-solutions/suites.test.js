// The suites pass a right solution that does no more than its exercise asks, and fail each wrong one.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { chess } from "./chess.js";
import { arena, map, pet } from "./solutions.js";

/** The extras that these solutions implement. */
const EXTRAS = /width and height|map's own|from the seed|grass stays|refused step|stalemate/;
const BUILT_MISTAKES = { arena: ["character", "thief", "mage", "warrior"].map((kind) => `a weak ${kind} heals`), chess: [..."rbq"].map((kind) => `the ${kind} jumps`) };

function failedCases(solution, mistake) {
  const suite = readFileSync(new URL(`../../suites/${solution.name}.md`, import.meta.url), "utf8");
  const cases = suite.split("#TEST_CASE ").slice(1).map((block) => block.slice(0, block.indexOf("\n$end")).split("\n"));
  const fails = ([, ...expected]) => {
    const run = solution((name) => name === mistake);
    try {
      const printed = expected.filter((line) => line.startsWith("$")).flatMap((line) => [line, ...run(line.slice(1).split(" "))]);
      return printed.join("\n") !== expected.join("\n");
    } catch {
      return true;
    }
  };
  return cases.filter(([name]) => !name.startsWith("extra") || EXTRAS.test(name)).filter(fails).map(([name]) => name);
}

for (const solution of [pet, map, arena, chess]) {
  test(`${solution.name}: a right solution passes`, () => assert.deepEqual(failedCases(solution), []));
  const named = [...String(solution).matchAll(/wrong\("([^"]+)"\)/g)].map((match) => match[1]);
  for (const mistake of new Set([...named, ...(BUILT_MISTAKES[solution.name] ?? [])])) {
    test(`${solution.name}: catches "${mistake}"`, () => assert.notDeepEqual(failedCases(solution, mistake), []));
  }
}
