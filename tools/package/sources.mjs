// Bundles the X-ray's source and the lessons, which the page fetches on first use.
// src/xray/source.rs and src/lesson/built_in.rs read the bundles.
import { existsSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";

/**
 * A folder's files, each under a form feed and a heading.
 * @param {string} folder @param {string} extension @param {(name: string) => string} heading
 */
function bundle(folder, extension, heading) {
  return (existsSync(folder) ? readdirSync(folder) : [])
    .filter((name) => name.endsWith(extension))
    .sort()
    .map((name) => `\f${heading(name)}\n${readFileSync(join(folder, name), "utf8").replaceAll("\r\n", "\n")}`)
    .join("");
}

/** @param {(game: string) => string[]} foldersOf @param {string} extension */
const code = (foldersOf, extension) =>
  readdirSync("src/domain")
    .filter((name) => !name.endsWith(".rs"))
    .flatMap((game) => foldersOf(game).map((folder) => bundle(folder, extension, (name) => `${game}/${name}`)));

/** @param {string} folder */
const lessons = (folder) => bundle(folder, ".txt", (name) => `${basename(folder)}/${basename(name, ".txt")}`);

/** @param {string} outdir */
export function writeSources(outdir) {
  const bundles = {
    "sources-java.txt": code((game) => [`exercises/${game}/solution`, `exercises/${game}/solution/java`], ".java"),
    "sources-rust.txt": code((game) => [`src/domain/${game}`], ".rs"),
    "lessons.txt": ["lessons", "lessons/earlier"].map(lessons),
  };
  for (const [name, parts] of Object.entries(bundles)) writeFileSync(join(outdir, name), parts.join(""));
}
