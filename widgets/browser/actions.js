// A message names the control, by the key in `data-control`, and the render in which the reader saw it.
import { restate } from "./morph.js";

const FIELDS = "input, select, textarea";
const MOST_MESSAGE_BYTES = 9_000_000; // Which is also the limit for a backup, in storage/backup.py.

export function listenForActions(panel, signal) {
  const on = (type, handler) => panel.root.addEventListener(type, handler, { signal });
  const act = (control, value, more = {}, buffers = []) =>
    panel.send({ kind: "act", control: control.dataset.control, value, ...more }, buffers);
  const valueOf = (field) => (field.type === "checkbox" ? field.checked : field.value);

  on("click", ({ target }) => {
    target.closest("[data-rules-beside] .cite")?.setAttribute("target", "_blank");
    const copier = target.closest("[data-copy]");
    if (copier) return copy(copier, panel);
    const control = target.closest("button[data-act]");
    if (control) act(control, null);
  });

  on("keydown", ({ key }) => key === "Escape" && panel.root.querySelector("button[data-escape]")?.click());

  listenForClicker(panel, signal);

  on("input", ({ target }) => {
    target.dirty = true;
    if (target.matches("[data-act][data-live]")) act(target, valueOf(target), { live: true });
  });

  on("change", async ({ target }) => {
    target.dirty = false;
    if (!target.matches(FIELDS) || !target.dataset.act) return;
    if (target.type !== "file") {
      panel.whenAccepted(() => target.dirty || restate(target));
      return act(target, valueOf(target));
    }
    const [file] = target.files;
    if (!file) return;
    // An oversized message would cut the connection without a word, so it is refused here.
    // Any picker takes a backup.
    const backup = /"kind":\s*"backup"/.test(await file.slice(0, 100).text());
    let [limit, sent] = [backup ? MOST_MESSAGE_BYTES : Number(target.dataset.limit), file];
    if (file.size > MOST_MESSAGE_BYTES && file.size <= limit) {
      if (self.CompressionStream) sent = await new Response(file.stream().pipeThrough(new CompressionStream("deflate"))).blob();
      if (sent.size > MOST_MESSAGE_BYTES) limit = MOST_MESSAGE_BYTES;
    }
    if (file.size > limit) {
      const megabytes = (tenths) => (tenths / 10).toLocaleString(document.documentElement.lang || undefined);
      const blanks = { file: file.name, size: megabytes(Math.ceil(file.size / 1e5)), limit: megabytes(Math.round(limit / 1e5)) };
      panel.notify(panel.words.too_large.replace(/{(\w+)}/g, (_, name) => blanks[name]), "warning");
    } else act(target, file.name, { upload: true, deflated: sent !== file }, [await sent.arrayBuffer()]);
    target.value = "";
  });

  on("submit", (event) => {
    event.preventDefault();
    const form = event.target;
    panel.whenAccepted(() => form.querySelectorAll(FIELDS).forEach(restate));
    act(form, Object.fromEntries(new FormData(form, event.submitter)));
  });
}

// A button with `data-keys` answers to them wherever the focus is. A reader who has tabbed to a board keeps its arrows.
function listenForClicker(panel, signal) {
  let tabbed = false;
  const on = (type, handler) => addEventListener(type, handler, { signal, capture: true });
  on("pointerdown", () => (tabbed = false));
  on("keydown", (event) => {
    const { key, target } = event;
    tabbed ||= key === "Tab";
    const taken = key.startsWith("Arrow") && target.closest?.(tabbed ? `${FIELDS}, .board` : FIELDS);
    const button = panel.root.querySelector(`button[data-keys~="${CSS.escape(key)}"]`);
    if (!button || taken || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    event.stopPropagation();
    if (!event.repeat) button.click();
  });
}

async function copy(button, panel) {
  const field = button.parentElement.querySelector(FIELDS);
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
  } catch {
    // A club's own server is plain http, where only the old way is allowed.
    if (!document.execCommand("copy")) return panel.notify(panel.words.selected, "news");
  }
  panel.notify(panel.words.copied, "news");
}
