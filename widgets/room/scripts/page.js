// A page of a room: one panel, whose Python is in the server.
import { effects } from "../../browser/effects.js";
import { start } from "../../browser/panel.js";
import { Model } from "../../worker/scripts/model.js";
import { Line } from "./line.js";

function enterRoom(el, sign) {
  const { socket, language, big, words } = JSON.parse(el.dataset.room);
  const page = Math.random().toString(36).slice(2);
  const shapes = [];
  let model;
  let render = 0;

  function address() {
    const query = new URLSearchParams({ page, language, render, big: big ? "1" : "" });
    return `${location.origin.replace("http", "ws")}${socket}?${query}`;
  }

  function hear(answer) {
    render = Math.max(render, answer.render ?? 0);
    answer.html &&= answer.html.replace(/ data-until="(\d+)"/g, (_, time) => ` data-until="${Number(time) + line.skew}"`);
    for (const [layer, drawing] of Object.entries(answer.layers)) {
      shapes[layer] = drawing.shapes = drawing.shapes.map((shape) => (typeof shape === "number" ? shapes[layer][shape] : shape));
    }
    if (!model) return begin(answer);
    model.receive(answer, answer.attached.map((text) => Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0))));
    // News is nobody's answer, so the panel does nothing that it asks. But a phone whose move has come must show it.
    const reveal = !answer.sender && answer.effects?.find((effect) => effect.kind === "reveal");
    if (reveal && !document.activeElement?.matches("input[type=text], select")) effects.reveal(reveal, { root: el });
  }

  function begin(first) {
    // The first answer went astray, and only a new page is sent one.
    if (!first.words) return location.reload();
    model = new Model(first);
    model.widget_manager.kernel = line;
    model.send = (message) => line.send(message);
    start({ model, el, signal: new AbortController().signal });
  }

  const line = new Line(address, hear, (connected, refusal) => {
    document.body.dataset.line = connected ? "open" : "cut";
    sign.textContent = connected ? "" : (refusal ?? words.cut);
  });
}

enterRoom(document.querySelector("[data-room]"), document.querySelector(".room-line"));
