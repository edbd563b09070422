// Keeps one whole build for use offline. tools/package/package.mjs puts BUILD in front of this.
/* global BUILD */
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const scope = worker.registration.scope;
// Sites of one GitHub Pages owner share their caches, so the scope is part of the name.
const family = `fliperama:${scope}:`;
const cacheName = family + BUILD.id;

async function install() {
  const responses = await Promise.all(
    ["./", ...BUILD.assets].map(async (path) => {
      // An asset's name holds its hash, so only the page itself can be stale in the browser's cache.
      const response = await fetch(path, { cache: path === "./" ? "reload" : "default" });
      if (!response.ok) throw new Error(`${path}: HTTP ${response.status}`);
      return /** @type {const} */ ([path, new Response(await response.blob(), response)]);
    }),
  );
  // Halfway through a deployment the host may still serve the old page; a later visit tries again.
  if (!(await responses[0][1].clone().text()).includes(BUILD.id)) throw new Error("the page is of another build");
  const cache = await caches.open(cacheName);
  await Promise.all(responses.map(([path, response]) => cache.put(path, response)));
  await worker.skipWaiting();
}

async function activate() {
  // The build before this one stays, for a page of it that is still loading.
  const others = (await caches.keys()).filter((name) => name.startsWith(family) && name !== cacheName);
  await Promise.all(others.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
const pathOf = (request) => request.url.slice(scope.length).split(/[?#]/)[0];
/** @param {Request} request */
const isPage = (request) => ["", "index.html"].includes(pathOf(request));

/** The cache first, so that a network that hangs costs nothing. @param {Request} request */
async function respond(request) {
  return (await (isPage(request) ? caches.match(scope, { cacheName }) : caches.match(scope + pathOf(request)))) ?? fetch(request);
}

/** Gives the address up once the host answers there with something else. A host that fails or hangs changes nothing. @param {string} tab */
async function retireIfReplaced(tab) {
  const page = await fetch(scope, { cache: "no-cache" }).catch(() => undefined);
  if (!page) return;
  const isReplaced = page.ok && !(await page.text()).includes('name="fliperama-hosted"');
  if (!isReplaced && ![404, 410].includes(page.status)) return;
  await worker.registration.unregister();
  // After a mere 404 the tab keeps its game, and the files that it may still ask for.
  if (!isReplaced) return;
  await Promise.all((await caches.keys()).filter((name) => name.startsWith(family)).map((name) => caches.delete(name)));
  // The page reloads itself: a browser refuses to navigate a tab that it still counts as loading.
  (await worker.clients.get(tab))?.postMessage("replaced");
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  if (event.request.method !== "GET" || !event.request.url.startsWith(scope)) return;
  event.respondWith(respond(event.request));
  if (isPage(event.request)) event.waitUntil(retireIfReplaced(event.resultingClientId));
});
