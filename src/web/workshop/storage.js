// What outgrows localStorage, and would crowd out the saves there: a class's sources, and exercises.

/** Each is the name of a database, and of its one store. */
const CLASSES = ["fliperama", "classes"];
const EXERCISES = ["fliperama-exercises", "exercises"];

/**
 * @template T @param {string[]} place @param {IDBTransactionMode} mode @param {(store: IDBObjectStore) => T} work
 * @returns {Promise<T>} once all of the work is done; rejected if storage is full or blocked
 */
async function inStore([database, store], mode, work) {
  const opening = indexedDB.open(database, 1);
  opening.onupgradeneeded = () => opening.result.createObjectStore(store);
  await new Promise((resolve, reject) => Object.assign(opening, { onsuccess: resolve, onerror: reject }));
  try {
    const transaction = opening.result.transaction(store, mode);
    const outcome = work(transaction.objectStore(store));
    await new Promise((resolve, reject) => Object.assign(transaction, { oncomplete: resolve, onabort: reject }));
    return outcome;
  } finally {
    opening.result.close();
  }
}

/** @param {string} exercise @returns {Promise<string | undefined>} */
export const keptClass = async (exercise) =>
  (await inStore(CLASSES, "readonly", (store) => store.get(exercise))).result;

/** With no text, keeps none. @param {string} exercise @param {string} [text] */
export async function keepClass(exercise, text) {
  // Apart, so that a class which does not fit leaves no earlier one to come back in its place.
  await inStore(CLASSES, "readwrite", (store) => store.delete(exercise));
  if (text !== undefined) await inStore(CLASSES, "readwrite", (store) => store.put(text, exercise));
}

/** @returns {Promise<string[]>} */
export const keptExercises = async () => (await inStore(EXERCISES, "readonly", (store) => store.getAll())).result;

/** A name with no text is forgotten. @param {string[]} names @param {string[]} texts */
export function keepExercises(names, texts) {
  return inStore(EXERCISES, "readwrite", (store) =>
    names.forEach((name, place) => (place < texts.length ? store.put(texts[place], name) : store.delete(name))),
  );
}
