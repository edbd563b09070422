// Reads what was chosen or dropped, whole folders too. Which of it is the program is for the engine to say.

/** @typedef {{ path: string, file: File }} Found */

// As in src/program/limits.rs, held here before anything is read.
const MOST_BYTES = 100 * 1024 * 1024;
const MOST_ENTRIES = 20_000;
const TOOL_FOLDER = /(^|\/)(\.[^/]+|node_modules|__MACOSX)\//;
const WANTED_IN_A_FOLDER = /\.(java|[mc]?js|zip)$|\/package\.json$/i;
/** As in src/exercise/tree.rs. The course keeps its starters in a hidden folder. */
const FOLDER_OF_NO_EXERCISE = /(^|\/)(\.(?!cache\/($|drafts\/($|java\/)))[^/]+|node_modules|__MACOSX)\//;
const WANTED_IN_AN_EXERCISE =
  /\.(java|[mc]?js|md|toml|tio|vpl|cases|in|sol|png|jpe?g|gif|webp|svg)$|\/fliperama\.json$/i;

/** @param {FileSystemDirectoryEntry} folder @returns {AsyncGenerator<FileSystemEntry>} */
async function* childrenOf(folder) {
  const reader = folder.createReader();
  for (;;) {
    /** @type {FileSystemEntry[]} */
    const batch = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (batch.length === 0) return;
    yield* batch;
  }
}

/**
 * @param {FileSystemEntry[]} entries grows as folders are entered @param {number} most @param {RegExp} skipped
 * @returns {Promise<Found[]>}
 */
async function walk(entries, most, skipped) {
  const found = [];
  for (const entry of entries) {
    const path = entry.fullPath.slice(1);
    if (entry.isFile) {
      const file = await new Promise((resolve, reject) =>
        /** @type {FileSystemFileEntry} */ (entry).file(resolve, reject),
      );
      found.push({ path, file });
    } else if (!skipped.test(`${path}/`)) {
      for await (const child of childrenOf(/** @type {FileSystemDirectoryEntry} */ (entry))) {
        if (entries.push(child) > most) throw "too_large";
      }
    }
  }
  return found;
}

/**
 * All but what lies in the folders of tools.
 * @param {HTMLInputElement | DataTransfer} source @param {number} most how many entries of dropped folders to walk
 * @returns {Promise<Found[]>}
 */
export async function findFiles(source, most, skipped = TOOL_FOLDER) {
  const entries = "items" in source ? [...source.items].flatMap((item) => item.webkitGetAsEntry() ?? []) : [];
  const found = entries.some((entry) => entry.isDirectory)
    ? await walk(entries, most, skipped)
    : [...(source.files ?? [])].map((file) => ({ path: file.webkitRelativePath || file.name, file }));
  return found.filter(({ path }) => !skipped.test(path));
}

/** @param {Blob} file @returns {Promise<string>} */
export function base64Of(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.onerror = reject;
    reader.readAsDataURL(file);
  });
}

/**
 * Must be called during the event, after which a browser takes the files back.
 * @param {HTMLInputElement | DataTransfer} source
 * @returns {Promise<string>} the JSON of the protocol's uploads; rejected with "too_large" past a limit
 */
export async function readUploads(source, wantedInAFolder = WANTED_IN_A_FOLDER, skipped = TOOL_FOLDER) {
  const found = await findFiles(source, MOST_ENTRIES, skipped);
  const wanted = found.filter(({ path }) => !path.includes("/") || wantedInAFolder.test(path));
  if (wanted.reduce((bytes, { file }) => bytes + file.size, 0) > MOST_BYTES) throw "too_large";
  return JSON.stringify(
    await Promise.all(wanted.map(async ({ path, file }) => ({ path, base64: await base64Of(file) }))),
  );
}

/** @param {HTMLInputElement | DataTransfer} source */
export const readExercises = (source) => readUploads(source, WANTED_IN_AN_EXERCISE, FOLDER_OF_NO_EXERCISE);
