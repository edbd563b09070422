// What the page needs outside WebAssembly: starting it, running it again in workers, and outliving it.
// It is inlined in index.html, and the Rust side of it is src/ui/browser/host.rs.
/* global unlzma */
(() => {
  const PREFIX = "fliperama:";
  const WORKER_MAIN = `;onmessage = ({ data: [module, job] }) => {
    wasm_bindgen.initSync({ module });
    postMessage(wasm_bindgen.runJob(job));
  };`;

  /** @type {{ module: WebAssembly.Module, workerUrl: string } | undefined} */
  let program;
  /** @type {Map<string, { worker: Worker, answer?: (reply: string | null) => void }>} */
  const channels = new Map();

  /** @param {string} id */
  const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
  const isPackaged = () => document.querySelector("meta[name=fliperama-hosted]") !== null;
  /** @param {string} code */
  const scriptUrl = (code) => URL.createObjectURL(new Blob([code], { type: "text/javascript" }));

  /** @param {() => Promise<[string, WebAssembly.Module]>} load gives wasm-bindgen's glue, and the module */
  async function start(load) {
    try {
      const [glue, loaded] = await load();
      // tools/package/package.mjs wraps the program in a module that holds nothing but its LZMA stream.
      const [packed] = WebAssembly.Module.customSections(loaded, "lzma");
      const module = packed ? await WebAssembly.compile(unlzma(new Uint8Array(packed))) : loaded;
      program = { module, workerUrl: scriptUrl(glue + WORKER_MAIN) };
      await new Function(`${glue}; return wasm_bindgen;`)()({ module_or_path: module });
    } catch (error) {
      element("start-error").textContent = String(error);
      element("cannot-start").hidden = !element("crashed").hidden;
    }
    element("loading").remove();
  }

  /** @param {string} glueUrl @param {string} wasmUrl */
  async function startFrom(glueUrl, wasmUrl) {
    /** @param {string} url */
    const get = async (url) => {
      const response = await fetch(url);
      if (!response.ok) throw new Error(`${url}: HTTP ${response.status}`);
      return response;
    };
    await start(async () => {
      const [glue, wasm] = await Promise.all([get(glueUrl), get(wasmUrl)]);
      return [await glue.text(), await WebAssembly.compile(await wasm.arrayBuffer())];
    });
    if (isPackaged()) workOffline();
  }

  /** The single file's way in. @param {string} glue @param {string} wasm in base64 */
  function startInline(glue, wasm) {
    return start(async () => [glue, await WebAssembly.compile(Uint8Array.from(atob(wasm), (symbol) => symbol.charCodeAt(0)))]);
  }

  async function workOffline() {
    try {
      const workers = navigator.serviceWorker;
      if (workers.controller) {
        workers.addEventListener("controllerchange", () => dispatchEvent(new Event("fliperama-updated")));
      }
      await (await workers.register("sw.js", { updateViaCache: "none" })).update();
    } catch {
      // No service workers here, or no network now: the page works as it is.
    }
  }

  /** @param {string} channel @param {string} job @returns {Promise<string | null>} */
  function think(channel, job) {
    stopThinking(channel);
    return new Promise((answer) => {
      if (!program) return answer(null);
      const { module, workerUrl } = program;
      const worker = channels.get(channel)?.worker ?? new Worker(workerUrl);
      channels.set(channel, { worker, answer });
      worker.onmessage = ({ data }) => {
        channels.set(channel, { worker });
        answer(data ?? null);
      };
      worker.onerror = () => stopThinking(channel);
      worker.postMessage([module, job]);
    });
  }

  /** @param {string} channel */
  function stopThinking(channel) {
    const { worker, answer } = channels.get(channel) ?? {};
    if (!worker || !answer) return;
    worker.terminate();
    channels.delete(channel);
    answer(null);
  }

  /** @param {string} name @param {string} text */
  function download(name, text) {
    const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }

  /** @returns {Map<string, string>} this site's stored texts, by key without its prefix */
  function stored() {
    try {
      const own = Object.entries(localStorage).filter(([key]) => key.startsWith(PREFIX));
      return new Map(own.map(([key, text]) => [key.slice(PREFIX.length), text]));
    } catch {
      return new Map();
    }
  }

  /** Moves each save to where the File menu offers it, so that none can crash the page again. */
  function reset() {
    const texts = stored();
    for (const [key, text] of texts) {
      if (key.startsWith("kept:")) continue;
      localStorage.removeItem(PREFIX + key);
      if (!key.startsWith("save:")) continue;
      let number = 1;
      const aside = () => `${key.replace("save:", "kept:")}:${number}`;
      while (texts.has(aside())) number += 1;
      try {
        localStorage.setItem(PREFIX + aside(), text);
      } catch {
        localStorage.setItem(PREFIX + key, text);
      }
    }
    location.hash = "#/";
    location.reload();
  }

  /** @param {string} message @param {string[]} unsaved keys and texts in turn, held in memory alone */
  function crash(message, unsaved) {
    if (!element("crashed").hidden) return;
    document.getElementById("app")?.remove();
    element("crashed").hidden = false;
    element("crash-error").textContent = message;
    element("crash-reload").onclick = () => location.reload();
    element("crash-reset").onclick = reset;
    const texts = stored();
    for (let index = 0; index < unsaved.length; index += 2) texts.set(unsaved[index], unsaved[index + 1]);
    for (const [key, text] of texts) {
      if (!key.startsWith("save:")) continue;
      const name = `fliperama-${key.slice("save:".length)}.md`;
      const button = Object.assign(document.createElement("button"), { className: "button primary", textContent: name });
      button.onclick = () => download(name, text);
      element("crash-saves").append(button);
    }
  }

  async function toggleFullScreen() {
    try {
      await (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen());
    } catch {
      // A phone or a frame may not allow it.
    }
  }

  /** @param {string} text */
  const copy = async (text) => navigator.clipboard.writeText(text);

  Object.assign(window, {
    fliperama: { startFrom, startInline, think, stopThinking, download, copy, crash, toggleFullScreen, hasSingleFile: isPackaged },
  });
})();
