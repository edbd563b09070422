// The whole page as one file that opens on an exercise. It is made from the files at hand, so it needs no connection.
import { base64Of } from "./uploads.js";

/**
 * @param {import("./engines.js").Loader} loader @param {string} exercise the JSON of its files
 * @param {string} address where it opens @returns {Promise<string>}
 */
export async function singlePage({ fetchFile, fileNames, blankPage }, exercise, address) {
  /** @type {Record<string, { url: string, bytes: number }>} */
  const files = {};
  for (const name of fileNames) {
    const content = name === "exercises.json" ? new Blob([exercise]) : await (await fetchFile(name)).blob();
    const type = name.endsWith(".svg") ? "image/svg+xml" : "application/octet-stream";
    files[name] = { url: `data:${type};base64,${await base64Of(content)}`, bytes: content.size };
  }
  const page = /** @type {HTMLElement} */ (blankPage.cloneNode(true));
  page.querySelectorAll("meta[name^=fliperama-]").forEach((meta) => meta.remove());
  page.querySelector("link[rel=icon]")?.setAttribute("href", files["favicon.svg"].url);
  const metas = Object.entries({ "fliperama-answers": "hidden", "fliperama-start": address });
  const meta = (/** @type {string[]} */ [name, content]) =>
    Object.assign(document.createElement("meta"), { name, content });
  page.querySelector("title")?.before(...metas.map(meta));
  for (const script of page.querySelectorAll("script")) {
    if (script.text.startsWith("fliperama.start(")) script.text = `fliperama.start(${JSON.stringify(files)})`;
  }
  return `<!doctype html>\n${page.outerHTML}`;
}
