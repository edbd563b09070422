// Bundles what the workshop, the X-ray and the lessons load on first use, beside the files that Trunk has built.
// usage: node tools/package/workshop.mjs [FOLDER], by default the one that Trunk is filling
import { appendFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { writeExercises } from "./exercises.mjs";
import { javascriptWorker } from "./javascript.mjs";
import { writeSources } from "./sources.mjs";

const IN_THE_JAVASCRIPT_ENGINE = [
  "@jitl/quickjs-ng-wasmfile-release-sync",
  "@jridgewell/sourcemap-codec",
  "acorn",
  "magic-string",
  "quickjs-emscripten-core",
];

/** The packages' licences, in the kind of comment that minifying keeps. @param {string[]} packages */
function licences(packages) {
  const notice = (/** @type {string} */ name) =>
    `/*! ${name}\n${readFileSync(`node_modules/${name}/LICENSE`, "utf8").replaceAll("*/", "")}*/\n`;
  return [...new Set(packages)].sort().map(notice).join("");
}

const outdir = process.argv[2] ?? process.env.TRUNK_STAGING_DIR ?? "dist";
const { metafile } = await build({
  entryPoints: { editor: "src/web/workshop/index.js", workshop: "style/workshop.css" },
  globalName: "editor",
  bundle: true,
  minify: true,
  metafile: true,
  outdir,
});
const bundled = Object.keys(metafile.inputs).flatMap(
  (input) => input.match(/(?<=node_modules\/)(?:@[^/]+\/)?[^/]+/) ?? [],
);
appendFileSync(join(outdir, "editor.js"), licences(bundled));
writeFileSync(join(outdir, "javascript.js"), (await javascriptWorker()) + licences(IN_THE_JAVASCRIPT_ENGINE));
writeSources(outdir);
writeExercises(outdir);
