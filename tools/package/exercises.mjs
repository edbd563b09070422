// Bundles the exercises that a teacher has added to exercises/, which the page then lists. src/exercise reads them.
// usage: [FLIPERAMA_EXERCISES=FOLDER], to take them from another folder
import { readFileSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";

const STARTER = /\/(starter|\.cache\/drafts\/java)\/.*\.(java|[mc]?js)$/i;
const STATEMENT = /\/README\.md$/i;
const TESTS = /\.(toml|tio|vpl|cases|in|sol)$|\/[^/]*test[^/]*\.md$|\/tests\/.*\.md$|\/fliperama\.json$/i;
const PICTURE = /\.(png|jpe?g|gif|webp|svg)$/i;
/** In any exercise: its solution, its extra cases, and what is hidden or a tool's. */
const KEPT_BACK = /\/(solu[tcç]|extras|node_modules\/|\.)/i;

/**
 * As `Exercise::handout` in src/exercise does. Each byte is one character, so that the text keeps its encoding.
 * @param {string} text
 */
function withoutComments(text) {
  const parts = text.split("```").map((part, place) => (place % 2 ? part : part.replace(/<!--[^]*?-->/g, "")));
  return parts.join("```");
}

/** @param {string} outdir */
export function writeExercises(outdir) {
  const [folder, builtIn] = [process.env.FLIPERAMA_EXERCISES || "exercises", readdirSync("src/domain")];
  const all = readdirSync(folder, { recursive: true, encoding: "utf8" })
    .map((path) => path.replaceAll("\\", "/"))
    .filter((path) => path.includes("/") && !builtIn.includes(path.split("/")[0]))
    .filter((path) => STARTER.test(path) || !KEPT_BACK.test(path.normalize()))
    .filter((path) => statSync(join(folder, path)).isFile())
    .sort();
  /** @param {string} path */
  function bytesOf(path) {
    const bytes = readFileSync(join(folder, path));
    return STATEMENT.test(path) ? Buffer.from(withoutComments(bytes.toString("latin1")), "latin1") : bytes;
  }
  /** Accents and spaces may be spelt in several ways in an address, so only the rest is compared. @param {string} text */
  const plain = (text) =>
    text
      .toLowerCase()
      .replace(/%[\da-f]{2}/g, "")
      .normalize()
      .replace(/[^\w.]/g, "");
  const statements = plain(
    all
      .filter((path) => STATEMENT.test(path))
      .map(bytesOf)
      .join(),
  );
  const isShown = (/** @type {string} */ path) => PICTURE.test(path) && statements.includes(plain(basename(path)));
  const wanted = all.filter((path) => [STARTER, STATEMENT, TESTS].some((kind) => kind.test(path)) || isShown(path));
  const files = wanted.map((path) => ({ path, base64: bytesOf(path).toString("base64") }));
  writeFileSync(join(outdir, "exercises.json"), JSON.stringify(files));
}
