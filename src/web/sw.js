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

/** The cache first, so that a network that hangs costs nothing. @param {Request} request */
async function respond(request) {
  const path = request.url.slice(scope.length).split(/[?#]/)[0];
  const isPage = path === "" || path === "index.html";
  return (await (isPage ? caches.match(scope, { cacheName }) : caches.match(scope + path))) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET" && event.request.url.startsWith(scope)) event.respondWith(respond(event.request));
});
