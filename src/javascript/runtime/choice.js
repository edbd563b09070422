// Choosing the file in which a program starts, as a teacher would.

import { messages } from "./messages.js";
import { codeOf, findFile, importsOf, normalize } from "./sources.js";

/** @typedef {import("./host.js").File} File */

const SET_ASIDE = /\b(old|backup|bak|copy|c[oó]pia|antig[oa]|velh[oa]|dist|build)\b|\(\d+\)|\.(config|min)\./i;
const TEST = /test|\.spec\./i;
const USUAL = /(^|\/)(main|index|app|principal|shell|solver|jogo|game)\.\w+$/i;
/** A call or a loop at the margin: the file does something, beyond declaring. */
const ACTS = /^(?!function\b|class\b|import\b|export\b|module\.|exports\.)(?:await )?[\p{L}_$([][^=\n]*\(/mu;
const LISTED = 8;

/**
 * The files that a program may start in, the chosen one first, and the files that this one needs.
 * None, if `wanted` names no file.
 * @param {File[]} files @param {string | null | undefined} wanted
 */
export function choose(files, wanted) {
  const imports = new Map(
    files.map((file) => [file, importsOf(file).flatMap((one) => findFile(files, file.path, one.specifier) ?? [])]),
  );
  const imported = new Set([...imports.values()].flat());
  /** @param {File} file */
  const reach = (file) => {
    const reached = new Set([file]);
    for (const one of reached) imports.get(one)?.forEach((next) => reached.add(next));
    return [...reached];
  };
  const ranked = files.map((file) => {
    const { path, isNamed } = file;
    const acts = ACTS.test(codeOf(file.text));
    const merits = [isNamed, !SET_ASIDE.test(path), acts, !imported.has(file), !TEST.test(path), USUAL.test(path)];
    return { file, acts, merit: merits.reduce((sum, holds) => 2 * sum + Number(!!holds), 0), needs: reach(file) };
  });
  ranked.sort((a, b) => b.merit - a.merit || b.needs.length - a.needs.length || (a.file.path < b.file.path ? -1 : 1));

  const chosen = wanted ? ranked.find(({ file }) => answersTo(file.path, wanted)) : ranked[0];
  if (!chosen) {
    const words = messages.noSuchMain(wanted ?? "main.js", list(ranked.map(({ file }) => file.path)));
    return { mains: [], needed: [], notes: [], refusal: words };
  }
  const { path } = chosen.file;
  const others = ranked.filter((one) => one !== chosen && one.acts).map(({ file }) => file.path);
  const isPlain = wanted || files.length === 1 || files.filter((file) => file.isNamed).length === 1;
  const note = others.length > 0 ? messages.startsInOneOf(path, list(others)) : messages.startsIn(path);
  return { mains: [path, ...others], needed: chosen.needs, notes: isPlain ? [] : [note] };
}

/** `main`, `main.js` or `v2/main.js`, which may start with the folder that was named. @param {string} path @param {string} wanted */
function answersTo(path, wanted) {
  const name = `/${normalize(wanted)}`;
  return [`/${path}`, `/${path.replace(/\.\w+$/, "")}`].some((own) => own.endsWith(name) || name.endsWith(own));
}

/** @param {string[]} paths */
const list = (paths) => paths.slice(0, LISTED).join(", ") + (paths.length > LISTED ? ", ..." : "");
