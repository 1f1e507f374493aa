// The site keeps itself for when there is no signal. Opened from a folder, it has no need to.
if (document.body.dataset.publication !== "site" || !location.protocol.startsWith("http")) return;

const RETRY_AFTER = { least: 3000, most: 300_000 };
const workers = navigator.serviceWorker;
// The live site shows these.
const tell = (what, update) => dispatchEvent(new CustomEvent("searoom-site-news", { detail: { what, update } }));
let watched;

function offerUpdates(registration) {
  if (watched === registration) return;
  watched = registration;
  function update() {
    if (!registration.waiting) return location.reload();
    workers.oncontrollerchange = () => location.reload();
    workers.onmessage = () => tell("others", update);
    registration.waiting.postMessage("step in");
  }
  const offer = () => registration.waiting && registration.active && workers.controller && tell("newer", update);
  const watch = () => registration.installing?.addEventListener("statechange", offer);
  registration.addEventListener("updatefound", watch);
  watch();
  offer();
}

function showKept(kept) {
  document.querySelector(".sr-kept").hidden = !kept;
  if (!kept) return delete document.body.dataset.kept;
  document.body.dataset.kept = "yes";
  dispatchEvent(new Event("searoom-site-kept"));
}

/** Whether the worker has every file, once it has fetched what it could. A browser may clear its stores at any time. */
async function isWhole(registration) {
  const worker = registration.active ?? registration.waiting ?? registration.installing;
  while (worker && !["activated", "redundant"].includes(worker.state)) {
    await new Promise((changed) => worker.addEventListener("statechange", changed, { once: true }));
  }
  if (worker?.state !== "activated") return false;
  const { port1, port2 } = new MessageChannel();
  worker.postMessage("check", [port2]);
  return new Promise((answered) => {
    worker.addEventListener("statechange", () => answered(false), { once: true });
    port1.onmessage = ({ data }) => (data === "fetching" ? showKept(false) : answered(data === "whole"));
  });
}

/** Once, on whichever page the reader has reached by now. An empty store marks that it has been said. */
async function announce({ scope }) {
  const told = `searoom-kept ${scope}`;
  if (!document.getElementById("searoom-live") || (await caches.has(told))) return;
  // Only Apple's browsers have this, and they give a site on the home screen a storage of its own.
  tell({ true: "keptAtHome", false: "keptApart" }[navigator.standalone] ?? "kept");
  await caches.open(told);
}

function nextChance(after) {
  const waiting = new AbortController();
  return new Promise((now) => {
    const { signal } = waiting;
    if (after) setTimeout(now, after);
    addEventListener("online", now, { signal });
    workers.addEventListener("controllerchange", now, { signal });
    document.addEventListener("visibilitychange", () => document.hidden || now(), { signal });
  }).then(() => waiting.abort());
}

async function keep() {
  for (let failures = 0; ; ) {
    // A TypeError is the host's failure to give the script, and any other the browser's refusal.
    const registration = await workers.register(`${document.body.dataset.top}offline.js`).catch((error) => {
      if (error.name !== "TypeError") throw error;
      return workers.getRegistration();
    });
    if (registration) offerUpdates(registration);
    const whole = Boolean(registration) && (await isWhole(registration));
    showKept(whole);
    if (whole && failures) tell("whole");
    if (whole) await announce(registration);
    else if (!failures && !registration?.waiting) tell("notYet");
    failures = whole ? 0 : failures + 1;
    await nextChance(failures && Math.min(RETRY_AFTER.least * 2 ** (failures - 1), RETRY_AFTER.most));
  }
}

addEventListener("load", async () => {
  // The figures have the line first.
  if (["starting", "loading"].includes(document.body.dataset.engine)) {
    await new Promise((settled) => addEventListener("searoom-settled", settled));
  }
  // Browsers allow this only over https, and not always in a private window. The site works without it.
  keep().catch(() => document.body.dataset.page === "index" && !document.body.dataset.kept && tell("unkept"));
});
