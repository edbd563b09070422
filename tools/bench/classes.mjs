// Makes the downloads of classes, for the benchmark and the browser tests.
import { readFileSync, readdirSync } from "node:fs";
import { zipSync } from "fflate";

/** The texts of the sources in a folder and below it, by their paths. @param {string} folder */
export function sourcesIn(folder) {
  const paths = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((path) => /\.(java|[mc]?js)$/.test(path));
  return Object.fromEntries(paths.sort().map((path) => [path, readFileSync(`${folder}/${path}`, "utf8")]));
}

/** @param {Record<string, string | Buffer>} files by their paths */
export function zipOf(files) {
  const entries = Object.entries(files).map(([path, content]) => [path, Buffer.from(content)]);
  return Buffer.from(zipSync(Object.fromEntries(entries)));
}
