// The suites pass a right solution that does no more than its exercise asks, and fail each wrong one.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { chess } from "./chess.js";
import { arena, map, pet } from "./solutions.js";

/** The extra cases that these solutions do not implement. */
const BEYOND = {
  pet: /unknown command|maxima|two-gauge/,
  map: /direction alone|direction words|release|level from|sides from/,
  arena: /themselves|unknown name|repeated name|12 fit|limits of/,
  chess: /castling|en passant|promotion|insufficient|repetition|75 moves|resignation/,
};
/** The mistakes that break no rule of a handout. */
const EXTRA_MISTAKES = /grass|encounter|a weak \w+ heals|above attack heals|stalemate/;
const BUILT_MISTAKES = { arena: ["character", "thief", "mage", "warrior"].map((kind) => `a weak ${kind} heals`), chess: [..."rbq"].map((kind) => `the ${kind} jumps`) };

function casesIn(path, bath) {
  const suite = readFileSync(new URL(`../../exercises/${path}.md`, import.meta.url), "utf8").replaceAll("$clean", () => `$${bath}`);
  return suite.split("#TEST_CASE ").slice(1).map((block) => block.slice(0, block.indexOf("\n$end")).split("\n"));
}

function failedCases(solution, { mistake, extras = false, bath = "clean" }) {
  const extraCases = extras ? casesIn(`${solution.name}/extras`, bath).filter(([name]) => !BEYOND[solution.name].test(name)) : [];
  const fails = ([, ...expected]) => {
    const run = solution((name) => name === mistake, { extras, bath });
    try {
      const printed = expected.filter((line) => line.startsWith("$")).flatMap((line) => [line, ...run(line.slice(1).split(" "))]);
      return printed.join("\n") !== expected.join("\n");
    } catch {
      return true;
    }
  };
  return [...casesIn(`${solution.name}/tests`, bath), ...extraCases].filter(fails).map(([name]) => name);
}

test("pet: a solution that knows only shower passes that suite", () => assert.deepEqual(failedCases(pet, { bath: "shower" }), []));

for (const solution of [pet, map, arena, chess]) {
  test(`${solution.name}: a solution of the handout alone passes`, () => assert.deepEqual(failedCases(solution, {}), []));
  test(`${solution.name}: a solution with extras passes those too`, () => assert.deepEqual(failedCases(solution, { extras: true }), []));
  const named = [...String(solution).matchAll(/wrong\("([^"]+)"\)/g)].map((match) => match[1]);
  for (const mistake of new Set([...named, ...(BUILT_MISTAKES[solution.name] ?? [])])) {
    // The solution with extras passes the handout's suite, so only its mistake can fail it there.
    const failed = () => failedCases(solution, { mistake, extras: true }).filter((name) => EXTRA_MISTAKES.test(mistake) || !name.startsWith("extra"));
    test(`${solution.name}: catches "${mistake}"`, () => assert.notDeepEqual(failed(), []));
  }
}
