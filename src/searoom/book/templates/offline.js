// The site's service worker: it keeps all of FILES on the first visit, and answers from them ever after.
// Two sites may share a host, so each names its store after its own address.
const SITE = `searoom ${registration.scope} `;
const STORE = SITE + VERSION;

async function keep() {
  const store = await caches.open(STORE);
  await Promise.all(
    FILES.map(async (name) => {
      const answer = await fetch(name, { cache: "no-cache" });
      if (!answer.ok) throw new Error(`${name}: ${answer.status}`);
      // Some hosts redirect x.html to x, and a browser will not show a page from a redirected answer.
      await store.put(name, new Response(await answer.blob(), answer));
    }),
  );
  await skipWaiting();
}

async function takeOver() {
  const old = (await caches.keys()).filter((name) => name.startsWith(SITE) && name !== STORE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await clients.claim();
}

async function answer(request) {
  const store = await caches.open(STORE);
  const address = request.url.replace(/[?#].*/, "");
  const kept = (await store.match(address)) ?? (await store.match(address.replace(/\/$/, "/index") + ".html"));
  return kept ?? fetch(request);
}

addEventListener("install", (event) => event.waitUntil(keep()));
addEventListener("activate", (event) => event.waitUntil(takeOver()));
addEventListener("fetch", (event) => {
  if (event.request.method === "GET" && event.request.url.startsWith(registration.scope)) {
    event.respondWith(answer(event.request));
  }
});
