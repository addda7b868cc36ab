// Keeps one whole version of the site for playing offline.
// A folder's name is a hash of what it holds, and index.html names its folders, so versions never mix.
const VERSION = @VERSION@;
const FILES = @FILES@;
const PREFIX = `pocket-aces ${registration.scope} `;
const CACHE = PREFIX + VERSION;
const PATIENCE = 3000; // milliseconds that a newer index.html may take to come

async function install() {
  const responses = await Promise.all(FILES.map(async (file) => {
    const hashed = /^(game|runtime)-/.test(file);
    const response = (hashed && await caches.match(file)) || await fetch(file, hashed ? {} : { cache: "no-cache" });
    if (!response.ok) throw new Error(`${file}: ${response.status}`);
    return new Response(await response.blob(), { headers: { "Content-Type": response.headers.get("Content-Type") } });
  }));
  const index = await responses[FILES.indexOf("index.html")].clone().text();
  if (!index.includes(VERSION)) throw new Error("the site is being replaced");
  const cache = await caches.open(CACHE);
  await Promise.all(FILES.map((file, place) => cache.put(file, responses[place])));
  await skipWaiting();
}

async function dropOldVersions() {
  for (const name of await caches.keys()) {
    if (name.startsWith(PREFIX) && name !== CACHE) await caches.delete(name);
  }
  await clients.claim();
}

async function newestIndex(url) {
  const options = { cache: "no-cache", redirect: "manual", signal: AbortSignal.timeout(PATIENCE) };
  const response = await fetch(url, options).catch(() => null);
  if (response?.ok) return response;
  return await caches.match("index.html", { cacheName: CACHE }) || response || fetch(url);
}

async function kept(request) {
  return await caches.match(request, { cacheName: CACHE }) || fetch(request);
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(dropOldVersions()));
addEventListener("fetch", (event) => {
  const address = event.request.url.split(/[?#]/)[0];
  const isIndex = [registration.scope, registration.scope + "index.html"].includes(address);
  event.respondWith(isIndex ? newestIndex(event.request.url) : kept(event.request));
});
