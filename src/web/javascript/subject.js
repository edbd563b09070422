// The page's host for src/grade/subject/javascript/guest, which the judges call from the Java engine's worker.

import { MILLIS, PAGES, newQuickJs } from "./quickjs.js";

/** Runs out well before any browser's own stack, whose overflow would leave QuickJS in no state to go on. */
const STACK_BYTES = 64 * 1024;

/** One program's QuickJS. */
class Guest {
  #polls = 0;
  #deadline = 0;
  #context;
  #answer;
  #evaluate;

  /** @param {import("quickjs-emscripten-core").QuickJSWASMModule} quickjs */
  constructor(quickjs) {
    const context = (this.#context = quickjs.newContext());
    this.#answer = context
      .evalCode(SUBJECT, "fliperama:subject", { type: "global" })
      .unwrap()
      .consume((guest) => context.getProp(guest, "answer"));
    this.#evaluate = context.newFunction("evaluate", (path, text) =>
      context.evalCode(context.getString(text), context.getString(path), { type: "global" }),
    );
    context.runtime.setMaxStackSize(STACK_BYTES);
    context.runtime.setInterruptHandler(() => --this.#polls < 0 || performance.now() > this.#deadline);
  }

  /** @param {string} question @param {number} polls */
  ask(question, polls) {
    [this.#polls, this.#deadline] = [polls, performance.now() + MILLIS];
    const context = this.#context;
    const result = context
      .newString(question)
      .consume((text) => context.callFunction(this.#answer, context.undefined, this.#evaluate, text));
    const answer = result.error ? undefined : context.getString(result.value);
    result.dispose();
    return answer;
  }

  dispose() {
    for (const held of [this.#answer, this.#evaluate, this.#context]) held.dispose();
  }
}

export class SubjectHost {
  /** @type {import("quickjs-emscripten-core").QuickJSWASMModule | undefined} */
  #quickjs;
  /** @type {Guest | undefined} */
  #guest;

  /** The judges cannot wait for QuickJS, so it is made before they are asked anything. */
  async prepare() {
    this.#quickjs ??= await newQuickJs(PAGES);
  }

  /** As `ask` in src/grade/subject/javascript/native.rs. @param {string} question @param {number} polls @param {boolean} isFresh */
  ask(question, polls, isFresh) {
    try {
      if (isFresh && this.#quickjs) {
        this.#guest?.dispose();
        this.#guest = new Guest(this.#quickjs);
      }
      return this.#guest?.ask(question, polls);
    } catch {
      this.#quickjs = this.#guest = undefined;
    }
  }
}
