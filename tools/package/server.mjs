// A static server that behaves as GitHub Pages does: a sub-path, gzip, and ten minutes of caching.
// usage: node tools/package/server.mjs FOLDER [PORT] [BASE]
import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

/** @type {Record<string, string>} */
export const TYPES = { ".html": "text/html; charset=utf-8", ".js": "text/javascript", ".wasm": "application/wasm", ".svg": "image/svg+xml", ".txt": "text/plain" };

/** By checksum, since each test's browser asks for the same megabytes again. @type {Map<string, Buffer>} */
const compressed = new Map();

/** @param {Buffer} content */
function gzipped(content) {
  const sum = createHash("sha256").update(content).digest("hex");
  if (!compressed.has(sum)) compressed.set(sum, gzipSync(content));
  return compressed.get(sum);
}

/** @typedef {{ folder: string, base: string, maxAge: number, hangs?: boolean }} Site read at each request, so it can change */

/** @param {Site} site @param {number} port 0 for any free one @returns {Promise<import("node:http").Server>} */
export function serve(site, port) {
  const server = createServer(async (request, response) => {
    if (site.hangs) return;
    const path = (request.url ?? "").split("?")[0];
    const name = path.slice(site.base.length) || "index.html";
    // The site is one flat folder, so a name with a separator in it is never one of its files.
    const content = path.startsWith(site.base) && /^\w[\w.-]*$/.test(name) && (await readFile(join(site.folder, name)).catch(() => null));
    if (!content) return void response.writeHead(404).end("Not found");
    const gzips = /gzip/.test(String(request.headers["accept-encoding"]));
    response.writeHead(200, {
      "content-type": TYPES[extname(name)] ?? "application/octet-stream",
      "cache-control": `max-age=${site.maxAge}`,
      ...(gzips && { "content-encoding": "gzip" }),
    });
    response.end(gzips ? gzipped(content) : content);
  });
  return new Promise((resolve, reject) => server.on("error", reject).listen(port, "127.0.0.1", () => resolve(server)));
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const [folder, port = "8080", base = "/"] = process.argv.slice(2);
  await serve({ folder, base, maxAge: 0 }, Number(port));
  console.log(`Fliperama is at http://127.0.0.1:${port}${base}`);
}
