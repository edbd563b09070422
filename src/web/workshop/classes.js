// Reads a class's files, in a worker of the Java engine.
import { scriptOf } from "./engines.js";
import { findFiles } from "./uploads.js";

// As in src/grade/class/batch.rs, held here before anything is read.
const MOST_ENTRIES = 200_000;
/** The last argument is the `Shelf` of src/grade/class/browser.rs. */
const READER_MAIN = `;onmessage = ({ data: { module, starter, paths, files } }) => {
  wasm_bindgen.initSync({ module });
  const reader = new FileReaderSync();
  postMessage(wasm_bindgen.readClass(starter, paths, {
    size: (index) => files[index].size,
    slice: (index, start, length) => new Uint8Array(reader.readAsArrayBuffer(files[index].slice(start, start + length))),
  }));
};`;

/**
 * Must be called during the event, after which a browser takes the files back.
 * @param {import("./engines.js").Loader} loader @param {string} starter @param {HTMLInputElement | DataTransfer} source
 * @returns {Promise<string>} the JSON of the class, or of why there is none; rejected with "too_large" or "unloaded"
 */
export async function readClass(loader, starter, source) {
  const found = await findFiles(source, MOST_ENTRIES);
  const { glue, module } = await loader.load("java").catch(() => Promise.reject("unloaded"));
  const script = scriptOf(glue, READER_MAIN);
  const worker = new Worker(script);
  try {
    return await new Promise((resolve, reject) => {
      worker.onmessage = ({ data }) => resolve(data);
      worker.onerror = (event) => reject(event.preventDefault());
      worker.postMessage({
        module,
        starter,
        paths: found.map(({ path }) => path),
        files: found.map(({ file }) => file),
      });
    });
  } finally {
    // Only this gives back the memory that the largest zip took.
    worker.terminate();
    URL.revokeObjectURL(script);
  }
}
