// What browser/panel.js takes for a widget's model, with the worker behind it.
import { paint } from "./paint.js";

export class Model {
  #hear;
  #sent;
  #canvases = [];

  // `post` takes a message and its buffers to the worker.
  constructor(first, post) {
    Object.assign(this, { first, post });
    this.widget_manager = {
      get_model: (layer) => {
        const el = (this.#canvases[layer] = Object.assign(document.createElement("canvas"), { width: 1, height: 1 }));
        return { el, set: (size) => Object.assign(el, size) };
      },
      create_view: (canvas) => canvas,
    };
  }

  get(name) {
    return this[name];
  }

  on(event, hear) {
    if (event === "msg:custom") this.#hear = hear;
  }

  send(message, _, buffers) {
    // Nothing goes astray on the way to a worker, so nothing needs sending again.
    if (message.id === this.#sent) return;
    this.#sent = message.id;
    this.post(message, buffers);
  }

  receive(answer, buffers) {
    for (const [layer, drawing] of Object.entries(answer.layers)) paint(this.#canvases[layer].getContext("2d"), drawing);
    this.#hear(answer, buffers);
  }
}
