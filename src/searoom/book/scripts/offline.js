// The site keeps itself for when there is no signal. Opened from a folder, it has no need to.
if (document.body.dataset.publication !== "site" || !location.protocol.startsWith("http")) return;

// The live site shows these.
const tell = (what, update) => dispatchEvent(new CustomEvent("searoom-site-news", { detail: { what, update } }));

function offerUpdates(workers, registration) {
  function update() {
    if (!registration.waiting) return location.reload();
    workers.oncontrollerchange = () => location.reload();
    workers.onmessage = () => tell("others", update);
    registration.waiting.postMessage("step in");
  }
  const offer = () => registration.waiting && workers.controller && tell("newer", update);
  const watch = () => registration.installing?.addEventListener("statechange", offer);
  registration.addEventListener("updatefound", watch);
  watch();
  offer();
}

addEventListener("load", async () => {
  // The figures have the line first.
  if (["starting", "loading"].includes(document.body.dataset.engine)) {
    await new Promise((settled) => addEventListener("searoom-settled", settled));
  }
  try {
    const workers = navigator.serviceWorker;
    const registration = await workers.register(`${document.body.dataset.top}offline.js`);
    offerUpdates(workers, registration);
    await workers.ready;
    document.querySelector(".sr-kept").hidden = false;
    document.body.dataset.kept = "yes";
    dispatchEvent(new Event("searoom-site-kept"));
    // Once, on whichever page the reader has reached by now. An empty store marks that it has been said.
    const told = `searoom-kept ${registration.scope}`;
    if (!document.getElementById("searoom-live") || (await caches.has(told))) return;
    tell("kept");
    await caches.open(told);
  } catch {
    // Browsers allow this only over https, and not always in a private window. The site works without it.
    if (document.body.dataset.page === "index" && !document.body.dataset.kept) tell("unkept");
  }
});
