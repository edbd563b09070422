// Finishes what Trunk built: adds the service worker, and the whole product as one file.
// usage: node web/package.mjs DIST
import { createHash } from "node:crypto";
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";

const dist = process.argv[2];
const MARK = /<meta name="fliperama-hosted"[^>]*>/;
/** @param {string} name */
const read = (name) => readFileSync(join(dist, name));

/** @param {string} text @param {RegExp} pattern @param {string} replacement */
function replaceOnce(text, pattern, replacement) {
  if (!pattern.test(text)) throw new Error(`index.html has no ${pattern}`);
  return text.replace(pattern, () => replacement);
}

/** @param {RegExp} pattern */
function assetNamed(pattern) {
  const name = readdirSync(dist).find((file) => pattern.test(file));
  if (!name) throw new Error(`${dist} has no ${pattern}`);
  return name;
}

const assets = [/^page-.*\.js$/, /^page-.*\.wasm$/, /^favicon-.*\.svg$/].map(assetNamed);
const [glue, wasm, icon] = assets.map(read);
const page = read("index.html").toString().replace(MARK, "");
const workerSource = readFileSync(new URL("sw.js", import.meta.url), "utf8");
const id = createHash("sha256").update(page).update(glue).update(wasm).update(workerSource).digest("hex").slice(0, 16);

writeFileSync(join(dist, "index.html"), replaceOnce(page, /<title>/, `<meta name="fliperama-hosted" content="${id}"><title>`));
writeFileSync(join(dist, "sw.js"), `const BUILD = ${JSON.stringify({ id, assets })};\n${workerSource}`);

const inlineArguments = [glue.toString(), gzipSync(wasm, { level: 9 }).toString("base64")].map((text) =>
  JSON.stringify(text).replaceAll("<", "\\u003c"),
);
const withProgram = replaceOnce(page, /fliperama\.startFrom\('[^)]*\)/, `fliperama.startInline(${inlineArguments})`);
const iconLink = `<link rel="icon" href="data:image/svg+xml;base64,${icon.toString("base64")}">`;
writeFileSync(join(dist, "fliperama.html"), replaceOnce(withProgram, /<link rel="icon"[^>]*>/, iconLink));
