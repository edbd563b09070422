// Finishes what Trunk built: names each file for its content, adds the service worker, and makes the single file.
// Any file that Trunk puts beside index.html is loaded by its name on first use, kept for offline use, and inlined.
// usage: [FLIPERAMA_ANSWERS=hidden] node tools/package/package.mjs DIST
import { createHash } from "node:crypto";
import { readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { extname, join } from "node:path";
import { transformSync } from "esbuild";
import { TYPES } from "./server.mjs";

const dist = process.argv[2];
const answers = process.env.FLIPERAMA_ANSWERS || "shown";
if (!["shown", "hidden"].includes(answers)) throw new Error(`FLIPERAMA_ANSWERS is shown or hidden, not ${answers}`);
const BROWSERS = ["chrome111", "firefox128", "safari16.4"];
const MADE_HERE = ["index.html", "fliperama.html", "sw.js"];
const START = /fliperama\.start\(\{[^)]*\)/;
const ICON = /<link rel="icon"[^>]*>/;

/** @param {string | Buffer} content */
const hash = (content) => createHash("sha256").update(content).digest("hex").slice(0, 16);
/** @param {string | Buffer} code @param {"js" | "css"} loader */
const minify = (code, loader) => transformSync(code, { loader, minify: true, target: BROWSERS }).code;

/** @param {string} text @param {RegExp} pattern @param {string} replacement */
function replaceOnce(text, pattern, replacement) {
  if (!pattern.test(text)) throw new Error(`index.html has no ${pattern}`);
  return text.replace(pattern, () => replacement);
}

/** Minifies a file and renames it for what it then holds. @param {string} file */
function asset(file) {
  const [name, extension] = [file.replace(/-[0-9a-f]{16}\./, "."), extname(file)];
  const raw = readFileSync(join(dist, file));
  const content = extension === ".js" ? Buffer.from(minify(raw, "js")) : raw;
  const hosted = `${name.slice(0, -extension.length)}-${hash(content)}${extension}`;
  rmSync(join(dist, file));
  writeFileSync(join(dist, hosted), content);
  const inline = `data:${TYPES[extension] ?? "application/octet-stream"};base64,${content.toString("base64")}`;
  return { name, bytes: content.length, hosted, inline };
}

const assets = readdirSync(dist)
  .filter((file) => !MADE_HERE.includes(file))
  .map(asset);
const page = readFileSync(join(dist, "index.html"), "utf8")
  .replace(/<meta name="fliperama-(?:hosted|answers)"[^>]*>|<!--[^]*?-->/g, "")
  .replace("<title>", answers === "hidden" ? '<meta name="fliperama-answers" content="hidden"><title>' : "<title>")
  .replace(/(<style[^>]*>)([^]*?)(?=<\/style>)/g, (_, tag, code) => tag + minify(code, "css"))
  .replace(/(<script[^>]*>)([^]*?)(?=<\/script>)/g, (_, tag, code) => tag + minify(code, "js"));

/** The page, with its files at one kind of address. @param {"hosted" | "inline"} place */
function pageWith(place) {
  const files = Object.fromEntries(assets.map((file) => [file.name, { url: file[place], bytes: file.bytes }]));
  const started = replaceOnce(page, START, `fliperama.start(${JSON.stringify(files)})`);
  return replaceOnce(started, ICON, `<link rel="icon" href="${files["favicon.svg"].url}">`);
}

const hosted = pageWith("hosted");
const serviceWorker = readFileSync(new URL("../../src/web/sw.js", import.meta.url), "utf8");
const build = { id: hash(hosted + serviceWorker), assets: assets.map((file) => file.hosted) };
writeFileSync(
  join(dist, "index.html"),
  replaceOnce(hosted, /<title>/, `<meta name="fliperama-hosted" content="${build.id}"><title>`),
);
writeFileSync(join(dist, "sw.js"), minify(`const BUILD = ${JSON.stringify(build)};\n${serviceWorker}`, "js"));
writeFileSync(join(dist, "fliperama.html"), pageWith("inline"));
