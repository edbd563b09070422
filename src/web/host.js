// What the page needs outside WebAssembly: showing something before it, starting it and its workers, and outliving it.
// It is inlined in the head of index.html, and the Rust side of it is src/ui/platform/host.rs.
(() => {
  const PREFIX = "fliperama:";
  const WORKER_MAIN = `;onmessage = ({ data: [module, job] }) => {
    wasm_bindgen.initSync({ module });
    postMessage(typeof job === "string" ? wasm_bindgen.runJob(job) : wasm_bindgen.answer(job));
  };`;

  /** @typedef {Record<string, { url: string, bytes: number } | undefined>} Files by the names that Trunk gives them */
  /** @typedef {{ glue: string, module: WebAssembly.Module }} Program one of the binaries */

  /** @type {Files} */
  let files = {};
  let homeMarkup = "";
  /** The document before the page starts, of which the workshop makes a single file. @type {Node | undefined} */
  let blankPage;
  /** @type {Promise<Program> | undefined} */
  let workerProgram;
  /** @type {Promise<void> | undefined} */
  let workshop;
  /** Each stands in for its `DataTransfer`. @type {object[]} */
  const heldDrops = [];
  /** @type {Map<string, { worker?: Worker, isBusy: boolean }>} */
  const channels = new Map();

  /** @param {string} id */
  const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
  const isHosted = () => document.querySelector("meta[name=fliperama-hosted]") !== null;

  /** The language and the game, which the style sheet needs for the first paint. */
  function describeDocument() {
    const root = document.documentElement;
    const locale = stored().get("setting:v1:language") ?? navigator.language;
    root.lang = /^pt/i.test(locale) ? "pt-BR" : "en";
    root.dataset.game = location.hash.match(/^#\/(\w+)/)?.[1] ?? "";
    root.toggleAttribute("data-hosted", isHosted());
  }

  /** @param {string} name @param {(share: number) => void} [onProgress] */
  async function fetchFile(name, onProgress) {
    const { url = name, bytes = 0 } = files[name] ?? {};
    const response = await fetch(url);
    if (!response.ok || !response.body) throw new Error(`${name}: HTTP ${response.status}`);
    let received = 0;
    const counter = new TransformStream({
      transform(chunk, output) {
        received += chunk.length;
        if (bytes > 0) onProgress?.(received / bytes);
        output.enqueue(chunk);
      },
    });
    return new Response(response.body.pipeThrough(counter));
  }

  /** @param {string} binary @param {(share: number) => void} [onProgress] @returns {Promise<Program>} */
  async function load(binary, onProgress) {
    const [glue, wasm] = await Promise.all([fetchFile(`${binary}.js`), fetchFile(`${binary}_bg.wasm`, onProgress)]);
    return { glue: await glue.text(), module: await WebAssembly.compile(await wasm.arrayBuffer()) };
  }

  /** @param {Files} packaged empty under `trunk serve` */
  async function start(packaged) {
    files = packaged;
    blankPage = document.documentElement.cloneNode(true);
    reloadIfReplaced();
    homeMarkup = element("home").innerHTML;
    try {
      const { glue, module } = await load("page", (share) => element("progress").setAttribute("value", String(share)));
      await new Function(`${glue}; return wasm_bindgen;`)()({ module_or_path: module });
    } catch (error) {
      element("start-error").textContent = String(error);
      element("cannot-start").hidden = !element("crashed").hidden;
    }
    removeEventListener("hashchange", describeDocument);
    element("loading").remove();
    if (isHosted()) workOffline();
  }

  /** Fetches the workshop's module, which mounts its screen once and for all. */
  function openWorkshop() {
    workshop ??= startWorkshop();
    workshop.catch(() => (workshop = undefined));
    return workshop;
  }

  async function startWorkshop() {
    const [{ glue, module }, editor, css] = await Promise.all([
      load("workshop", (share) => document.getElementById("workshop-progress")?.setAttribute("value", String(share))),
      fetchFile("editor.js").then((file) => file.text()),
      fetchFile("workshop.css").then((file) => file.text()),
    ]);
    document.head.append(Object.assign(document.createElement("style"), { textContent: css }));
    const loader = { load, fetchFile, fileNames: Object.keys(files), blankPage };
    Object.assign(window, { fliperamaWorkshop: new Function(`${editor}; return editor;`)().connect(loader) });
    await new Function(`${glue}; return wasm_bindgen;`)()({ module_or_path: module });
  }

  /** The service worker speaks only when another site has taken this address. */
  function reloadIfReplaced() {
    try {
      navigator.serviceWorker.addEventListener("message", () => location.reload());
    } catch {
      // No service workers here.
    }
  }

  async function workOffline() {
    try {
      const workers = navigator.serviceWorker;
      if (workers.controller) {
        workers.addEventListener("controllerchange", () => dispatchEvent(new Event("fliperama-updated")));
      }
      // Registering again would bring back a worker that has just given its address up.
      const isRegistered = workers.controller?.scriptURL === new URL("sw.js", location.href).href;
      const registration = isRegistered
        ? workers.getRegistration()
        : workers.register("sw.js", { updateViaCache: "none" });
      await (await registration)?.update();
    } catch {
      // No service workers here, or no network now: the page works as it is.
    }
  }

  /**
   * Has a worker do a job. A channel holds one job at a time, and one that is stopped or overtaken is never answered.
   * @param {string} name @param {string | Uint8Array} job @returns {Promise<string | Uint8Array | undefined>}
   */
  async function think(name, job) {
    stopThinking(name);
    const channel = channels.get(name) ?? { isBusy: false };
    channels.set(name, Object.assign(channel, { isBusy: true }));
    try {
      const { glue, module } = await (workerProgram ??= load("worker"));
      return await new Promise((resolve, reject) => {
        if (channels.get(name) !== channel) return;
        // A classic worker from a blob, since no other kind starts from disk.
        channel.worker ??= new Worker(URL.createObjectURL(new Blob([glue, WORKER_MAIN], { type: "text/javascript" })));
        channel.worker.onmessage = ({ data }) => {
          channel.isBusy = false;
          resolve(data);
        };
        channel.worker.onerror = reject;
        channel.worker.postMessage([module, job]);
      });
    } catch (error) {
      // The next job starts from the download. The channel stays busy, so that job also ends this worker.
      workerProgram = undefined;
      throw error;
    }
  }

  /** @param {string} name */
  function stopThinking(name) {
    if (!channels.get(name)?.isBusy) return;
    channels.get(name)?.worker?.terminate();
    channels.delete(name);
  }

  /**
   * Keeps a dropped folder or zip for the workshop, which has yet to arrive, and tells whether it was one.
   * @param {DataTransfer} transfer emptied by the browser once the event is over
   */
  function holdDrop(transfer) {
    const [files, entries] = [[...transfer.files], [...transfer.items].map((item) => item.webkitGetAsEntry())];
    const isWanted = entries.some((entry) => entry?.isDirectory) || files.some(({ name }) => /\.zip$/i.test(name));
    if (isWanted) heldDrops.push({ files, items: entries.map((entry) => ({ webkitGetAsEntry: () => entry })) });
    return isWanted;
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

  const storedSaves = () => [...stored()].filter(([key]) => key.startsWith("save:"));

  /** Moves each save to where the File menu offers it, so that none can crash the page again. Nothing else is touched. */
  function reset() {
    for (const [key, text] of storedSaves()) {
      let number = 1;
      const aside = () => `${PREFIX}${key.replace("save:", "kept:")}:${number}`;
      while (localStorage.getItem(aside()) !== null) number += 1;
      // Removed first, since a full storage has no room for both.
      localStorage.removeItem(PREFIX + key);
      try {
        localStorage.setItem(aside(), text);
      } catch {
        localStorage.setItem(PREFIX + key, text);
      }
    }
    history.replaceState(null, "", "#/");
    location.reload();
  }

  /** @param {string} name @param {string} text */
  function rescue(name, text) {
    const button = Object.assign(document.createElement("button"), { className: "button primary", textContent: name });
    button.onclick = () => download(name, text);
    element("crash-saves").append(button);
  }

  /** The program is reached by events, since a listener that fails in its turn cannot keep this screen away. @param {string} message */
  function crash(message) {
    if (!element("crashed").hidden) return;
    element("crashed").hidden = false;
    dispatchEvent(new Event("fliperama-crashing"));
    document.querySelectorAll("#app, dialog").forEach((part) => part.remove());
    element("crash-error").textContent = message;
    element("crash-reload").onclick = () => location.reload();
    element("crash-reset").onclick = reset;
    for (const [key, text] of storedSaves()) rescue(`fliperama-${key.slice("save:".length)}.md`, text);
    dispatchEvent(new Event("fliperama-crashed"));
  }

  async function toggleFullScreen() {
    await (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen());
    return true;
  }

  /** @param {string} url */
  async function isReachable(url) {
    return (await fetch(url, { method: "HEAD", cache: "no-store", signal: AbortSignal.timeout(15_000) })).ok;
  }

  // A page that was made for one exercise opens on it.
  const firstAddress = document.querySelector("meta[name=fliperama-start]")?.getAttribute("content");
  if (firstAddress && !location.hash) location.replace(firstAddress);
  describeDocument();
  addEventListener("hashchange", describeDocument);
  Object.assign(window, {
    fliperama: {
      start,
      think,
      stopThinking,
      openWorkshop,
      holdDrop,
      takeDrop: () => heldDrops.pop(),
      download,
      readFile: (/** @type {string} */ name) => fetchFile(name).then((file) => file.text()),
      crash,
      rescue,
      toggleFullScreen,
      isReachable,
      hasSingleFile: isHosted,
      homeMarkup: () => homeMarkup,
    },
  });
})();
