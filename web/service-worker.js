// Keeps one whole build of the site for use offline. `cargo xtask build` puts BUILD, FILES and WORDS ahead of this text.
/* global BUILD, FILES, WORDS */
"use strict";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// @ts-expect-error The build defines them.
const [build, files, words] = /** @type {[string, Record<string, string>, Record<string, string>]} */ ([BUILD, FILES, WORDS]);
// Sites can share an origin, and so can two copies of this one.
const prefix = `outpost:${worker.registration.scope}:`;
const ISOLATION = { "Cross-Origin-Opener-Policy": "same-origin", "Cross-Origin-Embedder-Policy": "require-corp" };

/** A file that is missing, cut short or from another build fails its hash, and then nothing is kept. */
async function install() {
  const fetchFile = async (/** @type {[string, string]} */ [name, integrity]) => {
    const response = await fetch(`${name}?v=${build}`, { integrity, cache: "no-cache" });
    // The host's headers stay, but for those that describe the transfer and not the file.
    const headers = new Headers(response.headers);
    for (const header of ["Content-Encoding", "Content-Length", "Vary"]) headers.delete(header);
    // A host may redirect index.html, and a redirected response cannot answer a navigation.
    return { name, response: new Response(await response.blob(), { headers }) };
  };
  // The page keeps each language that it uses, and a new build brings those along.
  const isInUse = await Promise.all(Object.keys(words).map((name) => caches.match(name)));
  const wanted = [...Object.entries(files), ...Object.entries(words).filter((_, place) => isInUse[place])];
  const fetched = await Promise.all(wanted.map(fetchFile));
  const cache = await caches.open(prefix + build);
  await Promise.all(fetched.map(({ name, response }) => cache.put(name, response)));
}

/** The build that was in use stays, for a tab that is still in a game. */
async function activate() {
  const marker = await caches.open(`${prefix}active`);
  const previous = await (await marker.match("build"))?.text();
  await marker.put("build", new Response(build));
  const kept = ["active", build, previous].map((name) => prefix + name);
  const stale = (await caches.keys()).filter((name) => name.startsWith(prefix) && !kept.includes(name));
  await Promise.all(stale.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const url = new URL(request.url);
  const name = url.origin + url.pathname + (url.pathname.endsWith("/") ? "index.html" : "");
  const cached = await caches.match(name, { cacheName: prefix + (url.searchParams.get("v") ?? build) });
  // A tab of the previous build may still ask for a chunk of its code, whose name is that build's alone.
  const kept = cached ?? (name.startsWith(`${worker.registration.scope}outpost-ui-`) ? await caches.match(name) : undefined);
  const response = kept ?? (await fetch(request));
  // Other pages under this folder may frame other sites, which isolation would forbid.
  const isOwn = request.destination === "worker" || (request.mode === "navigate" && name === `${worker.registration.scope}index.html`);
  return isOwn && response.ok ? isolated(response) : response;
}

/**
 * Adds the headers that let the engine's threads share memory, which a static host does not send.
 * A response of its own has no address, so a worker keeps the query that it was started with.
 * @param {Response} response
 */
function isolated(response) {
  const headers = new Headers(response.headers);
  for (const [name, value] of Object.entries(ISOLATION)) if (!headers.has(name)) headers.set(name, value);
  return new Response(response.body, { headers });
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", (event) => event.data === "update" && event.waitUntil(worker.skipWaiting()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method === "GET" && request.url.startsWith(worker.registration.scope)) event.respondWith(answer(request));
});
