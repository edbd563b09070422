// The page's host for src/grade/cases/browser.rs, which runs whole programs from the Java engine's worker.

import { load } from "./loading.js";
import { watchRejections } from "./rewrite.js";
import { Run } from "./sandbox.js";

/** @typedef {import("./sandbox.js").Job["chance"]} Chance */

/** As `STEPS_AFTER_A_LIMIT` in src/grade/cases/runner.rs, which cannot see a limit before the runs are made. */
const STEPS_AFTER_A_LIMIT = 50_000_000;

/** The judges cannot wait for QuickJS. So they are asked again, once the runs that they wanted have been made. */
export class CaseHost {
  /** By the JSON of the files and the `main`. @type {Map<string, ReturnType<typeof load>>} */
  #programs = new Map();
  /** By the JSON of the program, and then of the job. @type {Map<string, Map<string, string | undefined>>} */
  #runs = new Map();

  /** Its problems, as JSON. @param {string} program */
  check(program) {
    const { files, main } = JSON.parse(program);
    this.#programs.set(program, this.#programs.get(program) ?? load(files, main));
    return JSON.stringify(this.#programs.get(program)?.checked.problems);
  }

  /** Nothing, the first time. @param {string} program @param {string} job */
  run(program, job) {
    const runs = this.#runs.get(program) ?? new Map();
    this.#runs.set(program, runs.set(job, runs.get(job)));
    return runs.get(job);
  }

  /** Makes the runs that were wanted, and tells whether there were any. With none, all is forgotten. */
  async catchUp() {
    let hasRun = false;
    for (const [program, runs] of this.#runs) {
      let mostSteps = Infinity;
      for (const [job, known] of runs) {
        const outcome = known ? JSON.parse(known) : await this.#outcome(program, JSON.parse(job), mostSteps);
        if (outcome.state.problem?.cause === "limit") mostSteps = STEPS_AFTER_A_LIMIT;
        runs.set(job, known ?? JSON.stringify(outcome, (_, it) => (typeof it === "string" ? it.toWellFormed() : it)));
        hasRun ||= !known;
      }
    }
    if (!hasRun) [this.#programs, this.#runs] = [new Map(), new Map()];
    return hasRun;
  }

  /** @param {string} name @param {{ input: string, is_piped: boolean, steps: number, chance: Chance }} job @param {number} mostSteps */
  async #outcome(name, { input, is_piped, steps, chance }, mostSteps) {
    const { sources = [], main = "" } = this.#programs.get(name)?.program ?? {};
    const run = await Run.of({
      files: sources.map(watchRejections),
      main,
      chance,
      input: [...(is_piped ? [input] : input.split(/(?<=\n)/)).filter(Boolean), undefined],
      isInputPiped: is_piped,
      steps: Math.min(steps, mostSteps),
    });
    /** @param {import("./sandbox.js").Output[]} writes @param {boolean} isError */
    const joined = (writes, isError) => writes.map(({ is_error, text }) => (is_error === isError ? text : "")).join("");
    const starved = run.writesAtTheEndOfInput;
    return {
      output: joined(run.output, false),
      errors: joined(run.output, true),
      printed_when_starved: starved === undefined ? null : new Blob([joined(run.output.slice(0, starved), false)]).size,
      state: run.state ?? { state: "running" },
    };
  }
}
