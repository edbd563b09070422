// Makes the downloads of classes, for the benchmark and the browser tests.
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";

/** The texts of the sources in a folder and below it, by their paths. @param {string} folder */
export function sourcesIn(folder) {
  const paths = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((path) =>
    /\.(java|[mc]?js)$/.test(path),
  );
  return Object.fromEntries(paths.sort().map((path) => [path, readFileSync(join(folder, path), "utf8")]));
}

/** @param {string} folder @param {Record<string, string | Buffer>} files by their paths */
export function writeAll(folder, files) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
}

/** @param {Record<string, string | Buffer>} files by their paths */
export function zipOf(files) {
  const cwd = mkdtempSync(join(tmpdir(), "class-"));
  writeAll(cwd, files);
  const zip = execFileSync("jar", ["cM", "."], {
    cwd,
    env: { ...process.env, LC_ALL: "C.UTF-8" },
    maxBuffer: Infinity,
  });
  rmSync(cwd, { recursive: true });
  return zip;
}
