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

/** What runs inside QuickJS, as a string literal. It keeps its names, which a program can print. @param {string} entry */
async function guestScript(entry) {
  const guest = await bundle(entry, { globalName: "guest" });
  return JSON.stringify(`(() => { "use strict"; ${guest}; return guest; })()`);
}

/** The worker's whole text. It imports and fetches nothing. */
export async function javascriptWorker() {
  return bundle("worker.js", {
    minify: true,
    loader: { ".wasm": "binary" },
    define: {
      GUEST: await guestScript("guest/main.js"),
      SUBJECT: await guestScript("../../grade/subject/javascript/guest/subject.js"),
      "import.meta.url": '"about:blank"',
    },
  });
}
