// Answering the page's questions, as src/workshop/protocol defines them.

import { tryLines } from "./bench.js";
import { callsAt } from "./calls.js";
import { load } from "./loading.js";
import { memoryAt } from "./memory.js";
import { ofNoFile, said } from "./messages.js";
import { record } from "./recording.js";
import { watchRejections } from "./rewrite.js";
import { Run } from "./sandbox.js";

/**
 * @typedef {import("./sandbox.js").Job} Job
 * @typedef {import("./loading.js").Program} Program
 *
 * @typedef {object} Session A run, as far as its input goes.
 * @property {Omit<Job, "files">} job
 * @property {Run} [run]
 * @property {boolean} isRecorded
 * @property {Awaited<ReturnType<typeof record>>} [recorded] Made when it is first wanted.
 * @property {number} [shown] The step on display.
 */

/** @param {import("../../javascript/runtime/host.js").Words} words */
const refused = (words, cause = /** @type {"error" | "unsupported"} */ ("error")) => ({
  answer: "refused",
  problem: ofNoFile(cause, words),
});

export class Engine {
  /** @type {Program | undefined} */
  #program;
  /** @type {Session | undefined} */
  #session;

  /** Never fails: a fault of ours is an answer too. @param {string} json */
  async answer(json) {
    /** @type {(key: string, value: any) => unknown} */
    const wellFormed = (key, value) =>
      key === "code" ? undefined : typeof value === "string" ? value.replace(/\p{Cs}/gu, "\ufffd") : value;
    try {
      return JSON.stringify(await this.#answer(JSON.parse(json)), wellFormed);
    } catch (error) {
      return JSON.stringify(refused(said.failed(String(error)), "unsupported"), wellFormed);
    }
  }

  /** @param {any} question */
  async #answer(question) {
    if (question.ask === "check") return { answer: "checked", ...this.#check(question.files, question.main) };
    const program = this.#program;
    if (!["start", "proceed", "go", "try"].includes(question.ask)) throw new Error(`no answer to ${question.ask}`);
    if (!program) return refused(said.noProgram());
    if (question.ask === "try")
      return {
        answer: "tried",
        ...(await tryLines(program.benched, program.classes, question.lines, question.chance)),
      };
    if (question.ask === "start") {
      this.#session = {
        job: { main: program.main, chance: question.chance, input: [] },
        isRecorded: question.is_recorded,
      };
    }
    const session = this.#session;
    if (!session) return refused(question.ask === "go" ? said.noSteps() : said.noRun());
    return question.ask === "go" ? go(program, session, question.motion) : proceed(program, session, question.input);
  }

  /** @param {import("./parse.js").File[]} files @param {string | null} main */
  #check(files, main) {
    const { checked, program } = load(files, main);
    [this.#program, this.#session] = [program, undefined];
    return checked;
  }
}

/**
 * A worker cannot wait for input in the middle of a program, so each line of it runs the program again from its start.
 * @param {Program} program @param {Session} session @param {{ line: string } | "end" | null | undefined} input
 */
async function proceed(program, session, input) {
  const before = session.run;
  if (before && (!input || before.state?.state !== "needs_input"))
    return { answer: "ran", output: [], state: before.state };
  if (input) session.job.input.push(input === "end" ? undefined : `${input.line}\n`);
  const run = await Run.of({ ...session.job, files: program.sources.map(watchRejections) });
  Object.assign(session, { run, recorded: undefined, shown: undefined });
  return { answer: "ran", output: run.outputFrom(before?.output.length ?? 0), state: run.state };
}

/** @param {Program} program @param {Session} session @param {unknown} motion */
async function go(program, session, motion) {
  if (!session.isRecorded) return refused(said.noSteps());
  const ending = session.run?.state;
  const isEndless = ending?.state === "stopped" && ending.problem.cause === "limit";
  const { history, run } = (session.recorded ??= await record(session.job, program.sources, {
    isEndless,
  }));
  if (history.steps.length === 0) {
    return run.state?.state === "stopped" ? { answer: "refused", problem: run.state.problem } : refused(said.noSteps());
  }
  const number = (session.shown = history.move(motion, session.shown ?? history.last));
  const { first, last } = history;
  return {
    answer: "moment",
    number,
    first,
    last,
    place: history.placeAt(number),
    previous: number > first ? history.placeAt(number - 1) : null,
    printed: run.printed[Math.min(history.steps[number - first].writes, run.output.length)],
    memory: memoryAt(history, number),
    calls: callsAt(history, program.classes, number),
  };
}
