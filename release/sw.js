// The service worker: it stores one whole build and serves the site from that.
// release/site.go puts `build` in front of this file, under "use strict".

/**
 * @typedef {object} Build
 * @property {string} folder where its scripts and programs are; no other build has the same
 * @property {Record<string, string>} files the hashes that each file may have, by its path
 */

const page = "index.html";
/** @param {string} path */
const address = (path) => new URL(path, registration.scope).href;
// Several copies of the site may share a host, and with it the caches.
const prefix = `brinkmanship ${registration.scope} `;
const ownCache = prefix + build.folder;
const ourCaches = async () => (await caches.keys()).filter((name) => name.startsWith(prefix));

/** Fetches a file, and fails unless it is this build's. @param {string} path @param {RequestCache} cache */
async function download(path, cache) {
  // Hosts add things to pages, so the page is known by the folder that it names and not by a hash.
  const response = await fetch(address(path), { cache, integrity: path === page ? "" : build.files[path] });
  const body = await response.blob();
  if (!response.ok || (path === page && !(await body.text()).includes(build.folder))) throw new Error(`${path} is not of this build`);
  // A new response forgets any redirect, for which a browser would refuse the page.
  return new Response(body, { headers: { "Content-Type": response.headers.get("Content-Type") ?? "" } });
}

/** Stores nothing until all has arrived, and the page last, so that a stored page has all its files. */
async function store() {
  const paths = Object.keys(build.files).sort((a, b) => (a === page) - (b === page));
  const responses = await Promise.all(paths.map((path) =>
    download(path, path.startsWith(build.folder) ? "force-cache" : "no-cache").catch(() => download(path, "reload"))));
  const cache = await caches.open(ownCache);
  for (const [i, path] of paths.entries()) await cache.put(address(path), responses[i]);
}

/** Keeps the build before this one too, for a page that is loading it at this moment. */
async function takeOver() {
  const others = (await ourCaches()).filter((name) => name !== ownCache);
  await Promise.all(others.slice(0, -1).map((name) => caches.delete(name)));
  await clients.claim();
  for (const client of await clients.matchAll()) client.postMessage({ folder: build.folder });
}

/** @param {FetchEvent} event */
async function answer(event) {
  const { origin, pathname } = new URL(event.request.url);
  const wanted = origin + pathname === registration.scope ? address(page) : origin + pathname;
  for (const cacheName of wanted === address(page) ? [ownCache] : [ownCache, ...await ourCaches()]) {
    const stored = await caches.match(wanted, { cacheName });
    if (stored) return stored;
  }
  // Something has emptied the cache, so fill it again.
  if (wanted === address(page)) event.waitUntil(store().catch(() => {}));
  return fetch(event.request);
}

// Taking over at once is safe: a running page holds all that it needs in memory.
addEventListener("install", (event) => event.waitUntil(store().then(() => skipWaiting())));
addEventListener("activate", (event) => event.waitUntil(takeOver()));
addEventListener("fetch", (event) => {
  if (event.request.method === "GET" && event.request.url.startsWith(registration.scope)) event.respondWith(answer(event));
});
