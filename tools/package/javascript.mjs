// Bundles the page's JavaScript engine into one classic worker script, with QuickJS inside it.

import { fileURLToPath } from "node:url";

import { build } from "esbuild";

/** @param {string} entry @param {import("esbuild").BuildOptions} options */
async function bundle(entry, options) {
  const { outputFiles } = await build({
    entryPoints: [fileURLToPath(new URL(`../../src/web/javascript/${entry}`, import.meta.url))],
    bundle: true,
    format: "iife",
    target: "es2022",
    minifyWhitespace: true,
    ...options,
    write: false,
  });
  return outputFiles[0].text;
}

/** The worker's whole text. It imports and fetches nothing. */
export async function javascriptWorker() {
  // What runs inside QuickJS keeps its names, which a program can print.
  const guest = await bundle("guest/main.js", { globalName: "guest" });
  return bundle("worker.js", {
    minify: true,
    loader: { ".wasm": "binary" },
    define: {
      GUEST: JSON.stringify(`(() => { "use strict"; ${guest}; return guest; })()`),
      "import.meta.url": '"about:blank"',
    },
  });
}
