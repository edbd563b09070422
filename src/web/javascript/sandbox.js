// One run of a program, in a QuickJS of its own whose memory cannot grow.

import { ofNoFile, said } from "./messages.js";
import { MILLIS, PAGES, newQuickJs } from "./quickjs.js";

/**
 * @typedef {import("quickjs-emscripten-core").QuickJSHandle} Handle
 * @typedef {import("../../javascript/runtime/host.js").Ending | { state: "needs_input" }} State
 * @typedef {{ is_error: boolean, text: string }} Output
 *
 * @typedef {object} Job
 * @property {import("../../javascript/runtime/host.js").File[]} files
 * @property {string} main
 * @property {{ seed: number, clock: number }} chance
 * @property {(string | undefined)[]} input Each line with its break; undefined for the end.
 * @property {boolean} [isInputPiped]
 * @property {number} [steps] As the Java machine counts them, if fewer than the usual.
 * @property {number} [allowance] How many times the usual steps it may take.
 * @property {{ plan: import("./guest/recorder.js").Plan, take(events: any[]): void }} [record]
 */

const LEAST_STACK_BYTES = 64 * 1024;
const OUTPUT_BYTES = 4 * 1024 * 1024;
/** QuickJS polls after 10,000 calls and jumps. */
const POLLS = 10_000;
const STEPS_PER_POLL = 200_000;

/** QuickJS's stack must run out before the browser's, whose size only shows when it does. It shrinks until then. */
let stackBytes = 1024 * 1024;

/** Handles are freed only where they would pile up: the whole memory goes when the run is dropped. */
export class Run {
  /** One for each write. @type {Output[]} */
  output = [];
  /** How many bytes had been printed after each count of writes. */
  printed = [0];
  /** @type {State | undefined} */
  state;
  steps = 0;
  /** How many writes there had been when it first read past its input. @type {number | undefined} */
  writesAtTheEndOfInput;
  isCut = false;
  #isConcluded = false;
  #isFull = false;
  #job;
  #context;
  #guest;

  /** @param {Job} job @returns {Promise<Run>} */
  static async of(job) {
    const run = new Run(job, (await newQuickJs(job.record ? 2 * PAGES : PAGES)).newContext());
    try {
      run.#drive();
    } catch (error) {
      // The browser's own stack ran out before QuickJS's, which leaves QuickJS in no state to be asked where.
      const isTooDeep = /call stack|recursion/i.test(String(error));
      if (isTooDeep && !job.record && stackBytes > LEAST_STACK_BYTES) {
        stackBytes = Math.floor(stackBytes * 0.7);
        return Run.of(job);
      }
      const problem = isTooDeep
        ? ofNoFile("limit", said.tooDeep())
        : ofNoFile("unsupported", said.failed(String(error)));
      run.state ??= { state: "stopped", problem };
    }
    return run;
  }

  /** @param {Job} job @param {import("quickjs-emscripten-core").QuickJSContext} context */
  constructor(job, context) {
    this.#job = job;
    this.#context = context;
    this.#guest = context.evalCode(GUEST, "fliperama:guest", { type: "global" }).unwrap();
  }

  get #isRunning() {
    return !this.state && !this.isCut;
  }

  /** @param {string} name @param {Handle[]} values */
  #call(name, ...values) {
    return this.#context
      .getProp(this.#guest, name)
      .consume((action) => this.#context.callFunction(action, this.#guest, values));
  }

  /** @param {string} name @param {string[]} texts */
  #ask(name, ...texts) {
    return this.#context.getString(this.#call(name, ...texts.map((text) => this.#context.newString(text))).unwrap());
  }

  #drive() {
    const context = this.#context;
    const { files, main, chance, record, allowance = 1, isInputPiped = false, steps = Infinity } = this.#job;
    const deadline = performance.now() + MILLIS * allowance;
    let polls = Math.min(POLLS * allowance, steps / STEPS_PER_POLL);
    // A rewritten call has more variables, and must reach the depth that the plain one did.
    context.runtime.setMaxStackSize(allowance > 1 ? 2 * stackBytes : stackBytes);
    context.runtime.setInterruptHandler(() => {
      if (this.#isRunning) this.isCut = --polls < 0 || performance.now() > deadline;
      return !this.#isRunning && !this.#isConcluded;
    });
    context.runtime.setModuleLoader(
      (name) => this.#ask("sourceOf", name),
      (from, name) => this.#ask("resolve", from, name),
    );
    const setup = { files, main, ...chance, isInputPiped, plan: record?.plan };
    this.#call("start", this.#host(), context.newString(JSON.stringify(setup))).unwrap();

    /** @type {Handle | undefined} */
    let thrown;
    while (this.#isRunning) {
      const result = thrown ? this.#call("fail", thrown) : this.#call("turn");
      if (!result.error) result.dispose();
      thrown = result.error ?? context.runtime.executePendingJobs().error;
    }
    this.#isConcluded = true;
    if (this.isCut) {
      this.#call("sendOutput").unwrap();
      const problem = JSON.parse(context.getString(this.#call("cutShort", thrown ?? context.undefined).unwrap()));
      this.state = { state: "stopped", problem };
    }
    if (record) this.steps = context.getNumber(this.#call("endRecord").unwrap());
  }

  /** The functions that guest/main.js is given. */
  #host() {
    const context = this.#context;
    const input = this.#job.input.values();
    const parse = (/** @type {Handle} */ json) => JSON.parse(context.getString(json));
    /** @type {Record<string, import("quickjs-emscripten-core").VmFunctionImplementation<Handle>>} */
    const functions = {
      write: (json) => (this.#write(parse(json)) ? context.true : context.false),
      read: () => {
        const { done, value } = input.next();
        if (done && this.#isRunning) this.state = { state: "needs_input" };
        if (value === undefined) this.writesAtTheEndOfInput ??= this.output.length;
        return done ? context.null : value === undefined ? context.undefined : context.newString(value);
      },
      end: (json) => void (this.#isRunning && (this.state = parse(json))),
      evaluate: (path, text) => context.evalCode(context.getString(text), context.getString(path), { type: "global" }),
      settled(promise) {
        const [found, pair] = [context.getPromiseState(promise), context.newArray()];
        if (found.type === "pending") return pair;
        context.setProp(pair, 0, found.type === "rejected" ? context.true : context.false);
        context.setProp(pair, 1, found.type === "rejected" ? found.error : found.value);
        return pair;
      },
      record: (json) => this.#job.record?.take(parse(json)),
    };
    const host = context.newObject();
    for (const [name, action] of Object.entries(functions))
      context.setProp(host, name, context.newFunction(name, action));
    return host;
  }

  /** @param {any[]} batch Whether each write is an error, and its text, in turn. */
  #write(batch) {
    for (let index = 0; index < batch.length; index += 2) {
      const [is_error, text] = [batch[index], batch[index + 1]];
      const total = this.printed[this.output.length] + utf8Length(text);
      this.#isFull ||= total > OUTPUT_BYTES;
      if (this.state || this.#isFull) return false;
      this.output.push({ is_error, text });
      this.printed.push(total);
    }
    return true;
  }

  /** What was printed from one of the writes on, with neighbours on one stream joined. @param {number} first */
  outputFrom(first) {
    /** @type {Output[]} */
    const joined = [];
    for (const { is_error, text } of this.output.slice(first)) {
      const last = joined.at(-1);
      if (last?.is_error === is_error) last.text += text;
      else if (text) joined.push({ is_error, text });
    }
    return joined;
  }
}

const encoder = new TextEncoder();
/** @param {string} text */
const utf8Length = (text) => (/[^\0-\x7f]/.test(text) ? encoder.encode(text).length : text.length);
