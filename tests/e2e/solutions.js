// The judges' sample solutions, opened in the workshop with a mistake or two put in.
import { readdirSync } from "node:fs";
import { expect, path, read } from "./arcade.js";
import { retype, showFile, write } from "./workshop.js";

/** Binding a program takes its time on a busy machine. */
export const JUDGING = { timeout: 50_000 };

/** A folder's files by name. Each edit is a text that some file must hold, and what replaces it. */
export function solution(folder, ...edits) {
  const base = `tests/grade/solutions/${folder}`;
  const files = Object.fromEntries(readdirSync(path(base)).map((name) => [name, read(`${base}/${name}`)]));
  for (const [right, wrong] of edits) {
    const name = Object.keys(files).find((one) => files[one].includes(right));
    expect(name, right).toBeDefined();
    files[name] = files[name].replace(right, wrong);
  }
  return files;
}

export async function openSolution(app, folder, ...edits) {
  await app.open(`${folder.split("/")[0]}/exercise`);
  await write(app, solution(folder, ...edits));
}

/** Types one file as the solution has it, with these edits alone. */
export async function rewrite(app, folder, name, ...edits) {
  await showFile(app, name);
  await retype(app, solution(folder, ...edits)[name]);
}

export const lineAtCursor = (app) =>
  app.page.evaluate(() => getSelection().anchorNode?.parentElement.closest(".cm-line")?.textContent ?? "");
