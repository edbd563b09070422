// The modules that ask for lines: `readline`, `readline/promises`, `prompt-sync` and `readline-sync`.

import { EventEmitter, eventsOf } from "./events.js";
import { lack, lackMembers, write } from "./host.js";
import { hasLine, readLine, stdin } from "./input.js";

/** @typedef {{ write(text: string): unknown }} Writable */

class Interface extends EventEmitter {
  closed = false;
  terminal = false;
  #prompt;
  /** @type {((answer: string) => void) | undefined} */
  #asker;

  /** @param {any} options Or the input itself. @param {Writable} [output] */
  constructor(options, output) {
    super();
    if (options !== stdin && options?.input !== stdin) lack("readline.createInterface(input ≠ process.stdin)");
    this.input = stdin;
    /** @type {Writable | undefined} */
    this.output = options.output ?? output;
    this.#prompt = options.prompt ?? "> ";
    stdin.resume().readers.push(this);
  }

  isWaiting() {
    return !!this.#asker || this.listenerCount("line") > 0;
  }

  /** @param {string} line */
  receive(line) {
    // Node hands on all the lines that came together, even after `close`. Here those that nobody would hear wait.
    for (let next = line; ; next = readLine() ?? "") {
      const asker = this.#asker;
      this.#asker = undefined;
      if (asker) asker(next);
      else this.emit("line", next);
      if (!hasLine() || this.listenerCount("line") === 0) return;
    }
  }

  /** @param {string} query @param {any[]} rest Options may come before the callback. @returns {unknown} */
  question(query, ...rest) {
    if (this.closed) throw Object.assign(new Error("readline was closed"), { code: "ERR_USE_AFTER_CLOSE" });
    this.resume().output?.write(String(query));
    this.#asker ??= rest.find((one) => typeof one === "function");
    return undefined;
  }

  /** @param {string} prompt */
  setPrompt(prompt) {
    this.#prompt = prompt;
  }

  getPrompt() {
    return this.#prompt;
  }

  prompt() {
    if (!this.closed) this.resume();
    this.output?.write(this.#prompt);
  }

  pause() {
    stdin.pause();
    return this;
  }

  resume() {
    stdin.resume();
    return this;
  }

  close() {
    if (this.closed) return;
    this.closed = true;
    stdin.pause().readers = stdin.readers.filter((reader) => reader !== this);
    this.emit("close");
  }

  [Symbol.asyncIterator]() {
    return eventsOf(this, "line", "close");
  }
}
lackMembers(Interface.prototype, "readline.Interface.", "write line cursor getCursorPos");

class PromisingInterface extends Interface {
  /** @param {string} query */
  question(query) {
    return new Promise((resolve) => super.question(query, resolve));
  }
}

/** @param {typeof Interface} Kind */
const moduleOf = (Kind) => ({
  Interface: Kind,
  /** @param {unknown} options @param {Writable} [output] */
  createInterface: (options, output) => new Kind(options, output),
});

export const readlinePromises = moduleOf(PromisingInterface);
export const readline = { ...moduleOf(Interface), promises: readlinePromises };

/** @param {unknown} query */
function ask(query) {
  write(false, String(query ?? ""));
  return readLine();
}

/** @returns {(query?: any, fallback?: unknown) => string | null} */
export const promptSync = () => {
  /** @param {any} [query] @param {unknown} [fallback] */
  const prompt = (query, fallback) => {
    const answer = ask(typeof query === "object" ? query?.ask : query);
    return answer === "" && typeof fallback === "string" ? fallback : answer;
  };
  return Object.assign(prompt, { hide: prompt });
};

/** @param {unknown} [query] @param {{ defaultInput?: string, limit?: unknown }} [options] */
function question(query, options) {
  if (options?.limit) lack("readline-sync: limit");
  const answer = ask(query);
  if (answer === null) throw new Error("The input ended before this question was answered.");
  return answer.trim() || (options?.defaultInput ?? "");
}

/** @param {(text: string) => number} parse @returns {(query?: unknown) => number} */
const numberQuestion = (parse) => (query) => {
  for (;;) {
    const number = parse(question(query));
    if (!Number.isNaN(number)) return number;
    write(false, "Input valid number, please.\n");
  }
};

export const readlineSync = {
  question,
  questionInt: numberQuestion((text) => parseInt(text, 10)),
  questionFloat: numberQuestion(parseFloat),
  prompt: () => question("> "),
};
