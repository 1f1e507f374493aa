// The site's service worker: it keeps FILES on the first visit, and answers from them ever after.
// Those that are ON_DEMAND it keeps when they are first asked for.
// Two sites may share a host, so each names its stores after its own address.
const SITE = `searoom ${registration.scope} `;
const STORE = SITE + VERSION;
const AT_ONCE = 6;
const addressOf = (name) => new URL(name.split("/").map(encodeURIComponent).join("/"), location).href;
let filling;

async function isOurs(name, content) {
  if (!DIGESTS[name]) return (await content.text()).includes(VERSION);
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", await content.arrayBuffer()));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("") === DIGESTS[name];
}

// What has not changed is not fetched again. A file of another version, from a host half way through
// an upload, fails the whole attempt, which the next takes up where it stopped.
async function keepOne(store, name) {
  const address = addressOf(name);
  for (const find of [() => caches.match(address), () => fetch(address), () => fetch(address, { cache: "reload" })]) {
    const answer = await find();
    const content = answer?.ok && (await answer.blob());
    // Some hosts redirect x.html to x, and a browser will not show a page from a redirected answer.
    if (content && (await isOurs(name, content))) return store.put(address, new Response(content, answer));
  }
  throw new Error(`${name} is missing, or is of another version.`);
}

async function missing() {
  const held = new Set((await (await caches.open(STORE)).keys()).map(({ url }) => url));
  return FILES.filter((name) => !ON_DEMAND.includes(name) && !held.has(addressOf(name)));
}

async function fill() {
  const [store, waiting] = [await caches.open(STORE), (await missing()).values()];
  const drain = async () => {
    for (const name of waiting) await keepOne(store, name);
  };
  await Promise.all(Array.from({ length: AT_ONCE }, drain));
}

async function install() {
  await fill();
  if (!WAITS) await skipWaiting();
}

// A page asks before it says that the site works with no signal.
async function check(page) {
  if ((await missing()).length) {
    page.postMessage("fetching");
    await (filling ??= fill().catch(() => {}).finally(() => (filling = null)));
  }
  page.postMessage((await missing()).length ? "short" : "whole");
}

// Stores are listed oldest first, and one that is newer than ours may be the next version's.
// The live site's Python has a store of its own, which on a first visit is all that there is.
async function takeOver() {
  const ours = (await caches.keys()).filter((name) => name.startsWith(SITE));
  const older = ours.slice(0, Math.max(0, ours.indexOf(STORE)));
  if (older.some((name) => !name.startsWith(`${SITE}python`))) await Promise.all(older.map((name) => caches.delete(name)));
  await clients.claim();
}

async function answer(request) {
  const store = await caches.open(STORE);
  const address = request.url.replace(/[?#].*/, "");
  const kept = (await store.match(address)) ?? (await store.match(address.replace(/\/$/, "/index") + ".html"));
  if (kept) return kept;
  const wanted = ON_DEMAND.find((name) => addressOf(name) === address);
  if (wanted) return keepOne(store, wanted).then(() => store.match(address));
  return (await store.match(`${address}/index.html`)) ? Response.redirect(`${address}/`) : fetch(request);
}

// A page asks for this version. Any other that is open would be left with half of each.
async function stepIn({ source }) {
  const open = await clients.matchAll({ type: "window", includeUncontrolled: true });
  if (open.some(({ id, url }) => id !== source.id && url.startsWith(registration.scope))) source.postMessage("others");
  else await skipWaiting();
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(takeOver()));
addEventListener("message", (event) => event.waitUntil(event.data === "check" ? check(event.ports[0]) : stepIn(event)));
addEventListener("fetch", (event) => {
  if (event.request.method === "GET" && event.request.url.startsWith(registration.scope)) {
    event.respondWith(answer(event.request));
  }
});
