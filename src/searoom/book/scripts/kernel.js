// Say so when the kernel or the server is lost, and leave no kernel behind.
if (document.body.dataset.publication !== "app") return;

const settings = () => JSON.parse(document.getElementById("jupyter-config-data")?.textContent ?? "null");
const notice = Object.assign(document.createElement("div"), { className: "sr-lost", role: "alert" });
const xsrf = () => document.cookie.match(/\b_xsrf=([^;]*)/)?.[1] ?? "";
let leaving = false;
let dead = false;

function farewell() {
  const page = settings();
  if (!page) return;
  const form = new FormData();
  form.append("_xsrf", xsrf());
  navigator.sendBeacon(`${page.baseUrl}searoom/api/shutdown/${page.kernelId}`, form);
}

function lost(why) {
  if (leaving) return;
  const words = settings().searoomWords;
  notice.innerHTML = '<p></p><button type="button" class="sr-button"></button>';
  notice.firstChild.textContent = words[why];
  notice.lastChild.textContent = words.reconnect;
  notice.lastChild.onclick = reconnect;
  document.body.append(notice);
  document.body.dataset.kernel = "lost";
}

async function reconnect() {
  // Reloading with no server would take away the text as well. A JupyterHub wants the token even for a GET.
  const answer = await fetch("searoom.js", { cache: "no-store", headers: { "X-XSRFToken": xsrf() } }).catch(() => null);
  if (answer?.ok) location.reload();
  else lost("absent");
}

function died() {
  dead = true;
  lost("stopped");
  if (!leaving) dispatchEvent(new Event("searoom-stopped"));
}

// The manager waits two seconds for a widget and then gives up without a last look, so that on a busy
// server one that came at the last moment would never be drawn.
function lookAgain(manager) {
  const find = manager.get_model.bind(manager);
  manager.get_model = (id) =>
    find(id).catch((error) => {
      if (manager.has_model(id)) return find(id);
      if (manager.restoredStatus) died();
      throw error;
    });
}

function watch(kernel) {
  document.body.dataset.kernel = "live";
  kernel.statusChanged.connect((_, status) => {
    // A kernel that Jupyter restarts has none of the page's widgets.
    if (["restarting", "autorestarting", "dead"].includes(status)) died();
  });
  kernel.iopubMessage.connect((_, message) => message.header.msg_type === "shutdown_reply" && died());
  kernel.connectionStatusChanged.connect((_, status) => {
    if (dead) return;
    if (status !== "connected") return lost("cut");
    notice.remove();
    document.body.dataset.kernel = "live";
  });
}

// Voila announces that it has started only by setting this.
Object.defineProperty(window, "jupyterapp", {
  configurable: true,
  set(app) {
    Object.defineProperty(window, "jupyterapp", { value: app });
    if (!app.widgetManager) return died();
    lookAgain(app.widgetManager);
    watch(app.widgetManager.kernel);
  },
});
addEventListener("error", (event) => event.target.matches?.('script[src*="/voila/"]') && died(), { capture: true });
window.voila_heartbeat = () => {};

// Voila says its own farewell here, which phones never reach and a mere download does.
addEventListener("beforeunload", (event) => event.stopImmediatePropagation());
addEventListener("pagehide", () => {
  leaving = true;
  farewell();
});
addEventListener("pageshow", (event) => event.persisted && settings() && location.reload());
