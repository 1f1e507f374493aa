// The live site's first script. It is in old JavaScript, since an old browser must be able to say that it is.
(function () {
  var settings = JSON.parse(document.getElementById("searoom-live").textContent);
  var words = settings.words;
  var folder = document.currentScript.src.replace(/start\.js$/, "");
  var notice;

  function add(parent, name, text) {
    var element = parent.appendChild(document.createElement(name));
    element.textContent = text;
    return element;
  }

  function say(what, label, action, parent) {
    if (notice) notice.remove();
    var shown = (notice = add(parent || document.body, "div", ""));
    shown.className = "sr-news";
    shown.setAttribute("role", "status");
    shown.setAttribute("data-news", what);
    add(shown, "p", words[what]);
    if (action) add(shown, "button", label).onclick = action;
    var close = add(shown, "button", "×");
    close.setAttribute("aria-label", words.close);
    close.onclick = function () {
      shown.remove();
    };
    return shown;
  }

  function standStill(why) {
    document.body.setAttribute("data-engine", "still");
    if (why === "folder" || why === "old") say(why);
    else say(why, words.again, location.reload.bind(location));
    dispatchEvent(new Event("searoom-settled"));
  }

  // From the book's offline.js. It comes unasked, so it hangs below the menus, and clear of a phone's main button.
  var hook = document.createElement("div");
  hook.className = "sr-news-hook";
  addEventListener("searoom-site-news", function (event) {
    var what = event.detail.what;
    var showing = notice && notice.parentNode && notice.getAttribute("data-news");
    if (what === "whole") return showing === "notYet" && notice.remove();
    if (document.body.getAttribute("data-engine") === "still" && what !== "newer") return;
    if (showing === "newer" && !event.detail.update) return;
    var main = document.querySelector("main");
    main.insertBefore(hook, main.firstChild);
    if (what === "keptAtHome") return say(what, words.play, location.assign.bind(location, "play.html"), hook);
    var shown = say(what, words.update, event.detail.update, hook);
    if (!event.detail.update && what !== "keptApart") setTimeout(shown.remove.bind(shown), 9000);
  });

  function address(path) {
    return new URL(settings.top + path, location.href).href;
  }

  function startWorker() {
    var packs = settings.packs.map(function (pack) {
      return { address: address(pack.path), size: pack.size };
    });
    var store = "searoom " + address("./") + " python " + settings.engine;
    worker.postMessage({ start: { runtime: address(settings.runtime), packs: packs, printing: address(settings.printing), store: store } });
  }

  function enliven() {
    document.body.setAttribute("data-engine", "starting");
    var script = document.createElement("script");
    script.type = "module";
    script.src = folder + "page.js";
    script.onerror = giveUp.bind(null, "unfetched");
    script.onload = function () {
      if (!window.searoomLive.understood) giveUp("old");
    };
    document.head.appendChild(script);
  }

  function giveUp(why) {
    worker.terminate();
    standStill(why);
  }

  function whenParsed(action) {
    document.addEventListener("DOMContentLoaded", action);
  }

  if (!settings.page) return;
  if (!/^https?:$/.test(location.protocol)) return whenParsed(standStill.bind(null, "folder"));
  if (!window.WebAssembly || !WebAssembly.Exception || !window.DecompressionStream || !window.Worker) return whenParsed(standStill.bind(null, "old"));

  var worker = new Worker(folder + "worker.js", { type: "module" });
  var broken = new Promise(function (resolve) {
    worker.onerror = resolve;
  });
  // From the device, Python starts while the text is laid out. Over the network, the page has the line first.
  var early = Boolean(navigator.serviceWorker && navigator.serviceWorker.controller);
  if (early) startWorker();
  window.searoomLive = { settings: settings, address: address, worker: worker, broken: broken, early: early, startWorker: startWorker, standStill: standStill };
  whenParsed(enliven);
})();
