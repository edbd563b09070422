// Bundles the exercises that a teacher has added to exercises/, which the page then lists. src/exercise reads them.
// usage: [FLIPERAMA_EXERCISES=FOLDER], to take them from another folder
import { readFileSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/** Solutions, extra cases, zips that may hold either, and hidden folders but for the course's starters. */
const KEPT_BACK = /(^|\/)(solution\/|extras[^/]*$|node_modules\/|\.(?!cache\/drafts\/java\/))|\.zip$/i;
const WANTED = /\.(md|toml|tio|vpl|cases|in|sol|json|png|jpe?g|gif|webp|svg)$|\/(starter|drafts)\/.*\.(java|[mc]?js)$/i;

/** @param {string} outdir */
export function writeExercises(outdir) {
  const [folder, builtIn] = [process.env.FLIPERAMA_EXERCISES || "exercises", readdirSync("src/domain")];
  const paths = readdirSync(folder, { recursive: true, encoding: "utf8" })
    .map((path) => path.replaceAll("\\", "/"))
    .filter((path) => path.includes("/") && !builtIn.includes(path.split("/")[0]))
    .filter((path) => WANTED.test(path) && !KEPT_BACK.test(path) && statSync(join(folder, path)).isFile())
    .sort();
  const files = paths.map((path) => ({ path, base64: readFileSync(join(folder, path), "base64") }));
  writeFileSync(join(outdir, "exercises.json"), JSON.stringify(files));
}
