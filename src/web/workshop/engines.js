// The workers that answer src/workshop/protocol. Each job has its own, so that a check never ends a run.

/**
 * @typedef {object} Loader
 * @property {(name: string) => Promise<Response>} fetchFile
 * @property {(binary: string) => Promise<{ glue: string, module: WebAssembly.Module }>} load
 * @property {string[]} fileNames of all that the page may fetch
 * @property {HTMLElement} blankPage the document before the page started
 * @typedef {"java" | "javascript"} Language
 * @typedef {"unloaded" | "crashed" | "interrupted"} Failure why a question has no answer
 */

/** Its answer is null if the judges wanted QuickJS, and the worker has none. */
const JAVA_MAIN = `;let lacksQuickJs = false;
const viaHost = (host, method) => (...asked) => (self[host] ? self[host][method](...asked) : void (lacksQuickJs = true));
self.askJavascript = viaHost("subjectHost", "ask");
self.checkJavascript = viaHost("caseHost", "check");
self.runJavascript = viaHost("caseHost", "run");
async function answerWithQuickJs(question) {
  await subjectHost.prepare();
  let text;
  do text = wasm_bindgen.answer(question);
  while (await caseHost.catchUp());
  postMessage(text);
}
onmessage = ({ data }) => {
  if (typeof data !== "string") return wasm_bindgen.initSync({ module: data });
  if (self.subjectHost) return answerWithQuickJs(data).catch(reportError);
  const text = wasm_bindgen.answer(data);
  postMessage(lacksQuickJs ? null : text);
};`;
/** A worker that answers within this keeps its recorded steps. */
const PATIENCE_MILLISECONDS = 400;

/** A classic worker's address, since no other kind starts from disk. @param {BlobPart[]} parts */
export const scriptOf = (...parts) => URL.createObjectURL(new Blob(parts, { type: "text/javascript" }));

/** @param {Loader} loader */
const fetchQuickJs = async (loader) => (await loader.fetchFile("javascript.js")).blob();

/** @param {Loader} loader @param {BlobPart[]} before scripts that run first */
async function downloadJava(loader, ...before) {
  const { glue, module } = await loader.load("java");
  const script = scriptOf(...before, glue, JAVA_MAIN);
  return () => {
    const worker = new Worker(script);
    worker.postMessage(module);
    return worker;
  };
}

/** For each engine, downloads it and gives what starts a worker on it. */
const DOWNLOADS = {
  java: downloadJava,
  /** @param {Loader} loader */
  async javascript(loader) {
    const script = scriptOf(await fetchQuickJs(loader));
    return () => new Worker(script);
  },
  /** The judges are in the Java engine, and need the other for a program in JavaScript. @param {Loader} loader */
  both: async (loader) => downloadJava(loader, await fetchQuickJs(loader)),
};

/** @typedef {keyof typeof DOWNLOADS} Engine */

/** One worker, asked one question at a time. After a failure, the next question starts another. */
class Queue {
  /** @type {Worker | undefined} */
  #worker;
  /** @type {((failure: Failure) => void) | undefined} ends the question that is being answered */
  #fail;
  /** @type {Promise<unknown>} */
  #last = Promise.resolve();
  #engine;
  #download;

  /** @param {Engine} engine @param {(engine: Engine) => Promise<() => Worker>} download */
  constructor(engine, download) {
    this.#engine = engine;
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
    const worker = (this.#worker ??= (await this.#download(this.#engine))());
    return new Promise((resolve, reject) => {
      this.#fail = (failure) => {
        worker.terminate();
        this.#worker = this.#fail = undefined;
        reject(failure);
      };
      worker.onmessage = ({ data }) => {
        this.#fail = undefined;
        if (data !== null) return resolve(data);
        worker.terminate();
        [this.#worker, this.#engine] = [undefined, "both"];
        resolve(this.#send(question));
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
  /** @type {Partial<Record<Engine, Promise<() => Worker>>>} */
  #downloads = {};
  #loader;

  /** @param {Loader} loader */
  constructor(loader) {
    this.#loader = loader;
  }

  /** @param {Language} language @param {string} job @param {string} question */
  ask(language, job, question) {
    const name = `${language} ${job}`;
    const queue = this.#queues.get(name) ?? new Queue(language, (engine) => this.#download(engine));
    this.#queues.set(name, queue);
    return queue.ask(question);
  }

  /** Ends the worker unless it answers soon. @param {Language} language @param {string} job */
  interrupt(language, job) {
    this.#queues.get(`${language} ${job}`)?.interrupt();
  }

  /** @param {Engine} engine */
  #download(engine) {
    return (this.#downloads[engine] ??= DOWNLOADS[engine](this.#loader).catch(() => {
      delete this.#downloads[engine];
      return Promise.reject("unloaded");
    }));
  }
}
