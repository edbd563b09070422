// The workers that answer src/workshop/protocol. Each language has two, so that a check never ends a run.

/**
 * @typedef {object} Loader
 * @property {(name: string) => Promise<Response>} fetchFile
 * @property {(binary: string) => Promise<{ glue: string, module: WebAssembly.Module }>} load
 * @typedef {"java" | "javascript"} Language
 * @typedef {"unloaded" | "crashed" | "interrupted"} Failure why a question has no answer
 */

const JAVA_MAIN = `;onmessage = ({ data }) =>
  typeof data === "string" ? postMessage(wasm_bindgen.answer(data)) : wasm_bindgen.initSync({ module: data });`;
/** A worker that answers within this keeps its recorded steps. */
const PATIENCE_MILLISECONDS = 400;

/** A classic worker's address, since no other kind starts from disk. @param {BlobPart[]} parts */
export const scriptOf = (...parts) => URL.createObjectURL(new Blob(parts, { type: "text/javascript" }));

/** For each language, downloads its engine and gives what starts a worker on it. */
const DOWNLOADS = {
  /** @param {Loader} loader */
  async java(loader) {
    const { glue, module } = await loader.load("java");
    const script = scriptOf(glue, JAVA_MAIN);
    return () => {
      const worker = new Worker(script);
      worker.postMessage(module);
      return worker;
    };
  },
  /** @param {Loader} loader */
  async javascript(loader) {
    const script = scriptOf(await (await loader.fetchFile("javascript.js")).blob());
    return () => new Worker(script);
  },
};

/** One worker, asked one question at a time. After a failure, the next question starts another. */
class Queue {
  /** @type {Worker | undefined} */
  #worker;
  /** @type {((failure: Failure) => void) | undefined} ends the question that is being answered */
  #fail;
  /** @type {Promise<unknown>} */
  #last = Promise.resolve();
  #download;

  /** @param {() => Promise<() => Worker>} download */
  constructor(download) {
    this.#download = download;
  }

  /** @param {string} question @returns {Promise<string>} rejected with a {@link Failure} */
  ask(question) {
    const answer = this.#last.then(() => this.#send(question));
    this.#last = answer.catch(() => {});
    return answer;
  }

  interrupt() {
    const fail = this.#fail;
    setTimeout(() => fail === this.#fail && fail?.("interrupted"), PATIENCE_MILLISECONDS);
  }

  /** @param {string} question @returns {Promise<string>} */
  async #send(question) {
    const worker = (this.#worker ??= (await this.#download())());
    return new Promise((resolve, reject) => {
      this.#fail = (failure) => {
        worker.terminate();
        this.#worker = this.#fail = undefined;
        reject(failure);
      };
      worker.onmessage = ({ data }) => {
        this.#fail = undefined;
        resolve(data);
      };
      worker.onerror = (event) => {
        event.preventDefault();
        if (worker === this.#worker) this.#fail?.("crashed");
      };
      worker.postMessage(question);
    });
  }
}

export class Engines {
  /** @type {Map<string, Queue>} */
  #queues = new Map();
  /** @type {Partial<Record<Language, Promise<() => Worker>>>} */
  #downloads = {};
  #loader;

  /** @param {Loader} loader */
  constructor(loader) {
    this.#loader = loader;
  }

  /** @param {Language} language @param {string} job @param {string} question */
  ask(language, job, question) {
    const name = `${language} ${job}`;
    const queue = this.#queues.get(name) ?? new Queue(() => this.#download(language));
    this.#queues.set(name, queue);
    return queue.ask(question);
  }

  /** Ends the worker unless it answers soon. @param {Language} language @param {string} job */
  interrupt(language, job) {
    this.#queues.get(`${language} ${job}`)?.interrupt();
  }

  /** @param {Language} language */
  #download(language) {
    return (this.#downloads[language] ??= DOWNLOADS[language](this.#loader).catch(() => {
      delete this.#downloads[language];
      return Promise.reject("unloaded");
    }));
  }
}
