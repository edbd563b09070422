// Finishes what Trunk built: compresses it, adds the service worker, and makes the single file.
// usage: node tools/package/package.mjs DIST
import { createHash } from "node:crypto";
import { readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { extname, join } from "node:path";
import { transformSync } from "esbuild";
import { unwrap, wrap } from "./lzma.mjs";

const dist = process.argv[2];
const BROWSERS = ["chrome111", "firefox115", "safari16.4"];

/** @param {string | Buffer} content */
const hash = (content) => createHash("sha256").update(content).digest("hex").slice(0, 16);
/** @param {string | Buffer} code @param {"js" | "css"} loader */
const minify = (code, loader) => transformSync(code, { loader, minify: true, target: BROWSERS }).code;

/** @param {string} text @param {RegExp} pattern @param {string} replacement */
function replaceOnce(text, pattern, replacement) {
  if (!pattern.test(text)) throw new Error(`index.html has no ${pattern}`);
  return text.replace(pattern, () => replacement);
}

/** Rewrites an asset, and names it for what it then holds. @param {string} extension @param {(content: Buffer<ArrayBuffer>) => string | Buffer} rewrite */
function asset(extension, rewrite) {
  const old = readdirSync(dist).find((file) => extname(file) === extension && file !== "sw.js");
  if (!old) throw new Error(`${dist} has no ${extension} file`);
  const content = Buffer.from(rewrite(readFileSync(join(dist, old))));
  const name = `page-${hash(content)}${extension}`;
  rmSync(join(dist, old));
  writeFileSync(join(dist, name), content);
  return { name, content };
}

const glue = asset(".js", (code) => minify(code, "js"));
const wasm = asset(".wasm", (module) => wrap(unwrap(module)));
const icon = asset(".svg", (drawing) => drawing);
const START = /fliperama\.startFrom\([^)]*\)/;
const ICON = /<link rel="icon"[^>]*>/;
const page = readFileSync(join(dist, "index.html"), "utf8")
  .replace(/<meta name="fliperama-hosted"[^>]*>|<link rel="preload"[^>]*>|<!--[^]*?-->/g, "")
  .replace(/(<style[^>]*>)([^]*?)(?=<\/style>)/g, (_, tag, code) => tag + minify(code, "css"))
  .replace(/(<script[^>]*>)([^]*?)(?=<\/script>)/g, (_, tag, code) => tag + minify(code, "js"));

// The page is small and the program is not, so its download starts before the page has been read.
const preload = `<link rel="preload" as="fetch" crossorigin href="${wasm.name}">`;
let hosted = replaceOnce(page, START, `fliperama.startFrom("${glue.name}","${wasm.name}")`);
hosted = replaceOnce(hosted, ICON, `<link rel="icon" href="${icon.name}">`);
const worker = readFileSync(new URL("../../src/web/sw.js", import.meta.url), "utf8");
const id = hash(hosted + worker);
writeFileSync(join(dist, "index.html"), replaceOnce(hosted, /<title>/, `<meta name="fliperama-hosted" content="${id}">${preload}<title>`));
const build = { id, assets: [glue.name, wasm.name, icon.name] };
writeFileSync(join(dist, "sw.js"), minify(`const BUILD = ${JSON.stringify(build)};\n${worker}`, "js"));

const inlined = [glue.content.toString(), wasm.content.toString("base64")].map((text) => JSON.stringify(text).replaceAll("<", "\\u003c"));
const single = replaceOnce(page, ICON, `<link rel="icon" href="data:image/svg+xml;base64,${icon.content.toString("base64")}">`);
writeFileSync(join(dist, "fliperama.html"), replaceOnce(single, START, `fliperama.startInline(${inlined})`));
