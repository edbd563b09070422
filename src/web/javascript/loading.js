// From some files to a program that can be run, or to its problems.

import { choose } from "../../javascript/runtime/choice.js";
import { normalize } from "../../javascript/runtime/sources.js";
import { ofNoFile, said } from "./messages.js";
import { outline } from "./outline.js";
import { parseFile } from "./parse.js";

/**
 * @typedef {import("./parse.js").Parsed} Parsed
 * @typedef {{ sources: Parsed[], benched: Parsed[], classes: import("./outline.js").Class[], main: string }} Program
 */

const MOST_FILES = 200;
const MOST_SOURCE = 2 * 1024 * 1024;

/**
 * @param {import("./parse.js").File[]} given @param {string | null} wanted
 * @returns {{ checked: Record<"problems" | "classes" | "mains" | "notes", unknown[]>, program?: Program }}
 */
export function load(given, wanted) {
  const nothing = { problems: [], classes: [], mains: [], notes: [] };
  if (given.length > MOST_FILES || given.reduce((sum, { text }) => sum + text.length, 0) > MOST_SOURCE) {
    return { checked: { ...nothing, problems: [ofNoFile("limit", said.tooMuchSource())] } };
  }
  const files = given
    .filter(({ path }) => /\.[cm]?js$/i.test(path))
    .map(({ path, text }) => ({ path: normalize(path), text }));
  if (files.length === 0) return { checked: nothing };
  // A choice that outlived its file is dropped.
  const asked = choose(files, wanted);
  const { mains, needed, notes } = asked.refusal ? choose(files, null) : asked;
  const results = files.map(parseFile);
  const problems = results.flatMap((result) => ("problem" in result ? [result.problem] : []));
  if (problems.length > 0) return { checked: { ...nothing, problems, mains, notes } };

  const isNeeded = (/** @type {Parsed} */ source) => needed.some(({ path }) => path === source.path);
  const sources = /** @type {Parsed[]} */ (results).sort(
    (one, other) => Number(isNeeded(other)) - Number(isNeeded(one)),
  );
  const classes = outline(sources);
  const benched = sources.filter(
    (source) => isNeeded(source) || classes.some(({ place }) => place.path === source.path),
  );
  return { checked: { problems, classes, mains, notes }, program: { sources, benched, classes, main: mains[0] } };
}
