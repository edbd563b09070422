// A class's files: reading them in a worker of the Java engine, and keeping their sources across a reload.
import { scriptOf } from "./engines.js";
import { findFiles } from "./uploads.js";

// As in src/grade/class/batch.rs, held here before anything is read.
const MOST_ENTRIES = 200_000;
/** The last argument is the `Shelf` of src/grade/class/browser.rs. */
const READER_MAIN = `;onmessage = ({ data: { module, game, paths, files } }) => {
  wasm_bindgen.initSync({ module });
  const reader = new FileReaderSync();
  postMessage(wasm_bindgen.readClass(game, paths, {
    size: (index) => files[index].size,
    slice: (index, start, length) => new Uint8Array(reader.readAsArrayBuffer(files[index].slice(start, start + length))),
  }));
};`;
const STORE = "classes";

/**
 * Must be called during the event, after which a browser takes the files back.
 * @param {import("./engines.js").Loader} loader @param {string} game @param {HTMLInputElement | DataTransfer} source
 * @returns {Promise<string>} the JSON of the class, or of why there is none; rejected with "too_large" or "unloaded"
 */
export async function readClass(loader, game, source) {
  const found = await findFiles(source, MOST_ENTRIES);
  const { glue, module } = await loader.load("java").catch(() => Promise.reject("unloaded"));
  const script = scriptOf(glue, READER_MAIN);
  const worker = new Worker(script);
  try {
    return await new Promise((resolve, reject) => {
      worker.onmessage = ({ data }) => resolve(data);
      worker.onerror = (event) => reject(event.preventDefault());
      worker.postMessage({ module, game, paths: found.map(({ path }) => path), files: found.map(({ file }) => file) });
    });
  } finally {
    // Only this gives back the memory that the largest zip took.
    worker.terminate();
    URL.revokeObjectURL(script);
  }
}

/**
 * Sources outgrow localStorage, and would crowd out the saves there.
 * @template T @param {IDBTransactionMode} mode @param {(store: IDBObjectStore) => IDBRequest<T>} work
 * @returns {Promise<T>} rejected if storage is full or blocked
 */
async function inStore(mode, work) {
  const opening = indexedDB.open("fliperama", 1);
  opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
  await new Promise((resolve, reject) => Object.assign(opening, { onsuccess: resolve, onerror: reject }));
  try {
    const transaction = opening.result.transaction(STORE, mode);
    const request = work(transaction.objectStore(STORE));
    await new Promise((resolve, reject) => Object.assign(transaction, { oncomplete: resolve, onabort: reject }));
    return request.result;
  } finally {
    opening.result.close();
  }
}

/** @param {string} exercise @returns {Promise<string | undefined>} */
export const keptClass = (exercise) => inStore("readonly", (store) => store.get(exercise));

/** With no text, keeps none. @param {string} exercise @param {string} [text] */
export async function keepClass(exercise, text) {
  // Apart, so that a class which does not fit leaves no earlier one to come back in its place.
  await inStore("readwrite", (store) => store.delete(exercise));
  if (text !== undefined) await inStore("readwrite", (store) => store.put(text, exercise));
}
