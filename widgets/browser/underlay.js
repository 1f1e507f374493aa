// A picture to trace over. It is kept in IndexedDB, where it takes no room from boards, and is never sent anywhere.
// The kernel says only which picture lies where, in `data-underlay`.
import { recall } from "./storage.js";

const LONGEST_SIDE = 2400;

export class Underlay {
  #image = Object.assign(new Image(), { className: "board-underlay", alt: "" });
  #id = null;
  #fresh = new Map(); // For a browser that will not store it.

  constructor(board) {
    this.board = board;
    const { root, signal } = board.panel;
    const chosen = (event) => {
      if (!event.target.matches("[data-picture]")) return;
      event.stopPropagation();
      this.#take(event.target);
    };
    root.addEventListener("change", chosen, { capture: true, signal });
  }

  show() {
    const { view, panel, overlay } = this.board;
    const mark = panel.root.querySelector("[data-underlay]");
    if (!mark || !view) return this.#image.remove();
    const { id, box: [left, bottom, right, top], strength } = JSON.parse(mark.dataset.underlay);
    const [across, down] = [view.width, view.height].map((side) => (length) => `${(100 * length * view.scale) / side}%`);
    Object.assign(this.#image.style, {
      left: across(left - view.left),
      top: down(view.top - top),
      width: across(right - left),
      height: down(top - bottom),
      opacity: strength,
    });
    if (!this.#image.parentNode) overlay.before(this.#image);
    if (id !== this.#id) this.#load(id);
  }

  async #load(id) {
    this.#id = id;
    this.#image.hidden = true;
    const blob = this.#fresh.get(id) ?? (await withPictures((store) => store.get(id)));
    if (!blob || id !== this.#id) return;
    URL.revokeObjectURL(this.#image.src);
    Object.assign(this.#image, { src: URL.createObjectURL(blob), hidden: false });
  }

  async #take(field) {
    const [[file], { control }] = [field.files, field.dataset];
    if (!file) return;
    const picture = await shrunk(file).catch(() => null);
    field.value = "";
    let value = "";
    if (picture?.blob) {
      const id = crypto.getRandomValues(new Uint32Array(2)).join("");
      this.#fresh = new Map([[id, picture.blob]]);
      const inUse = Object.values(recall(["picture/"])).join();
      for (const old of (await withPictures((store) => store.getAllKeys())) ?? []) {
        if (!inUse.includes(old)) await withPictures((store) => store.delete(old));
      }
      await withPictures((store) => store.put(picture.blob, id));
      value = `${id} ${picture.width} ${picture.height}`;
    }
    this.board.panel.send({ kind: "act", control, value });
  }
}

async function shrunk(file) {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(file) });
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const by = Math.min(1, LONGEST_SIDE / Math.max(image.width, image.height));
  const [width, height] = [image.width, image.height].map((side) => Math.ceil(side * by));
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const pen = Object.assign(canvas.getContext("2d"), { fillStyle: "#fff" });
  pen.fillRect(0, 0, width, height);
  pen.drawImage(image, 0, 0, width, height);
  return { width, height, blob: await new Promise((done) => canvas.toBlob(done, "image/jpeg", 0.9)) };
}

// The result of one request, or nothing if the browser refuses.
function withPictures(request) {
  return new Promise((done, failed) => {
    const opening = indexedDB.open("searoom-pictures");
    opening.onupgradeneeded = () => opening.result.createObjectStore("pictures");
    opening.onerror = failed;
    opening.onsuccess = () => {
      const work = opening.result.transaction("pictures", "readwrite");
      const asked = request(work.objectStore("pictures"));
      work.oncomplete = () => done(asked.result);
      work.onabort = failed;
      opening.result.close();
    };
  }).catch(() => undefined);
}
