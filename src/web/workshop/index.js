// The workshop's share of JavaScript, bundled by tools/package/workshop.mjs and loaded on first use.
// Its Rust side is src/ui/workshop/bridge.rs.
import { readClass } from "./classes.js";
import { Editor } from "./editor.js";
import { Engines } from "./engines.js";
import { singlePage } from "./single-page.js";
import { keepClass, keepExercises, keptClass, keptExercises } from "./storage.js";
import { readExercises, readUploads } from "./uploads.js";

/** @param {import("./engines.js").Loader} loader */
export function connect(loader) {
  const engines = new Engines(loader);
  // The page's own module switches the language, and tells only the document.
  const observer = new MutationObserver(() => dispatchEvent(new Event("fliperama-language")));
  observer.observe(document.documentElement, { attributeFilter: ["lang"] });
  return {
    ask: engines.ask.bind(engines),
    interrupt: engines.interrupt.bind(engines),
    /** @param {HTMLElement} parent @param {(event: string) => void} tell */
    createEditor: (parent, tell) => new Editor(parent, (event) => tell(JSON.stringify(event))),
    readUploads,
    readExercises,
    readClass: readClass.bind(undefined, loader),
    keepClass,
    keptClass,
    keepExercises,
    keptExercises,
    singlePage: singlePage.bind(undefined, loader),
  };
}
