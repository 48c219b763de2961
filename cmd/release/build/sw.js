// The service worker: it stores one whole build and serves the site from that.
// cmd/release/build/site.go puts `build` in front of this file, under "use strict".

/**
 * @typedef {object} Build
 * @property {string} folder where its scripts and programs are; no other build has the same
 * @property {Record<string, string>} files the hash of each file, by its path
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
  const responses = await Promise.all(paths.map((path) => {
    const ofBuild = path.startsWith(build.folder);
    const response = download(path, ofBuild ? "force-cache" : "no-cache").catch(() => download(path, "reload"));
    // The game runs without its icons and licence files, which some hosts alter or leave out.
    return ofBuild || path === page ? response : response.catch(() => null);
  }));
  const cache = await caches.open(ownCache);
  for (const [i, path] of paths.entries()) if (responses[i]) await cache.put(address(path), responses[i]);
}

/** Keeps the build before this one too, for a page that is loading it at this moment. */
async function takeOver() {
  const others = (await ourCaches()).filter((name) => name !== ownCache);
  await Promise.all(others.slice(0, -1).map((name) => caches.delete(name)));
  await clients.claim();
  for (const client of await clients.matchAll()) client.postMessage({ folder: build.folder });
}

/** Gives the address back if the host now serves something else there. A host that does not answer changes nothing. */
async function retireIfGone() {
  const response = await fetch(location.href, { cache: "no-store" }).catch(() => null);
  // Some hosts answer every address with their own page.
  const gone = [404, 410].includes(response?.status) || response?.ok && response.headers.get("Content-Type")?.startsWith("text/html");
  if (!gone || response.redirected) return false;
  await Promise.all([registration.unregister(), ...(await ourCaches()).map((name) => caches.delete(name))]);
  return true;
}

/** @param {FetchEvent} event */
async function answer(event) {
  if (event.request.mode === "navigate") {
    // A host nearby answers at once. For a slow one the game starts, and the next visit finds the address given back.
    const patience = 150;
    const retired = retireIfGone();
    event.waitUntil(retired);
    if (await Promise.race([retired, new Promise((end) => setTimeout(end, patience))])) return fetch(event.request);
  }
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
addEventListener("message", ({ source }) => source.postMessage({ folder: build.folder }));
addEventListener("fetch", (event) => {
  if (event.request.method === "GET" && event.request.url.startsWith(registration.scope)) event.respondWith(answer(event));
});
