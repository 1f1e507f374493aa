// The site keeps itself for when there is no signal. Opened from a folder, it has no need to.
if (document.body.dataset.publication !== "site" || !location.protocol.startsWith("http")) return;

addEventListener("load", async () => {
  try {
    await navigator.serviceWorker.register(`${document.body.dataset.top}offline.js`);
    await navigator.serviceWorker.ready;
    document.querySelector(".sr-kept").hidden = false;
  } catch {
    // Browsers allow this only over https, and not always in a private window. The site works without it.
  }
});
