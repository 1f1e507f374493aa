// What the kernel may ask the browser to do. Each is a method of `Browser` in browser_link.py.
import { recall } from "./storage.js";

export const effects = {
  download({ name, type }, panel, buffers) {
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob([buffers.shift()], { type }));
    link.download = name;
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60000);
  },

  go({ address }) {
    location.href = address;
  },

  post({ address, fields }) {
    const form = Object.assign(document.createElement("form"), { method: "post", action: address, hidden: true });
    const _xsrf = document.cookie.match(/(?:^|; )_xsrf=([^;]*)/)?.[1] ?? "";
    for (const [name, value] of Object.entries({ ...fields, _xsrf })) {
      form.append(Object.assign(document.createElement("input"), { type: "hidden", name, value }));
    }
    document.body.appendChild(form).submit();
  },

  everything(_, panel) {
    panel.send({ kind: "everything", stored: recall([""]) });
  },

  fragment({ text, push }, panel) {
    const address = new URL(location.pathname + location.search + (text && `#${text}`), location.href).href;
    if (panel.inApp && address !== location.href) history[push ? "pushState" : "replaceState"](null, "", address);
  },

  print() {
    print();
  },

  tell({ text }, panel) {
    panel.notify(text, "news");
  },

  focus({ selector }, panel) {
    const element = panel.root.querySelector(selector);
    if (element && element.tabIndex < 0) element.tabIndex = -1;
    element?.focus({ preventScroll: true });
    element?.scrollIntoView({ block: "nearest" });
  },

  reveal({ selector }, panel) {
    panel.root.querySelector(selector)?.scrollIntoView({ block: "nearest" });
  },
};

// A clock counts down to `data-until` (milliseconds since 1970) by itself, with no help from the kernel.
export function showClocks(root) {
  for (const time of root.querySelectorAll("time[data-when]:empty")) {
    const style = { dateStyle: "medium", timeStyle: "short" };
    time.textContent = new Date(Number(time.dataset.when)).toLocaleString(document.documentElement.lang || undefined, style);
  }
  for (const clock of root.querySelectorAll("[data-until]")) {
    const seconds = Math.max(0, Math.ceil((clock.dataset.until - Date.now()) / 1000));
    clock.textContent = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
    clock.toggleAttribute("data-over", seconds === 0);
  }
}
