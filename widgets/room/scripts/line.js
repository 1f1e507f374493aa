// A room's websocket, which dials again by itself. To queue.js it looks like Jupyter's connection to a kernel.

const GIVE_UP_AFTER = 9000; // The server sends a beat every 2.5 s. A socket can look open, and be dead.
const DOUBT_AFTER = 3500;
const REDIAL_AFTER = { least: 300, most: 3000, refused: 10000 };

export class Line {
  connectionStatus = "connecting";
  skew = 0; // How far this device's clock is ahead of the server's.
  #listeners = new Set();
  connectionStatusChanged = { connect: (listener) => this.#listeners.add(listener), disconnect() {} };
  statusChanged = { connect() {}, disconnect() {} };
  #socket;
  #heard;
  #redial;
  #pause = REDIAL_AFTER.least;

  // `address` is asked at each dialling. `report` is told whether it is connected, and any refusal.
  constructor(address, hear, report) {
    Object.assign(this, { address, hear, report });
    const check = (patience) => this.#socket && Date.now() - this.#heard > patience && this.reconnect();
    const woke = () => !document.hidden && (this.#socket ? check(DOUBT_AFTER) : this.reconnect());
    setInterval(() => check(GIVE_UP_AFTER), 1000);
    document.addEventListener("visibilitychange", woke);
    for (const event of ["online", "pageshow"]) addEventListener(event, woke);
    this.#dial();
  }

  send(message) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }

  async reconnect() {
    this.#hangUp();
    this.#dial();
  }

  #dial() {
    clearTimeout(this.#redial);
    this.#heard = Date.now();
    this.#socket = new WebSocket(this.address());
    this.#socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    this.#socket.onclose = () => {
      this.#hangUp();
      this.#redial = setTimeout(() => this.#dial(), this.#pause);
      this.#pause = Math.min(this.#pause * 2, REDIAL_AFTER.most);
    };
  }

  #receive(message) {
    this.#heard = Date.now();
    if (message.refused) {
      this.#hangUp(message.refused);
      if (!message.final) this.#redial = setTimeout(() => this.#dial(), REDIAL_AFTER.refused);
      return;
    }
    if (!message.beat) return this.hear(message);
    if (Math.abs(Date.now() - message.beat - this.skew) > 2000) this.skew = Date.now() - message.beat;
    this.send({});
    this.#pause = REDIAL_AFTER.least;
    this.#become("connected");
  }

  #hangUp(refusal) {
    if (this.#socket) Object.assign(this.#socket, { onmessage: null, onclose: null }).close();
    this.#socket = null;
    this.#become("connecting", refusal);
  }

  #become(status, refusal) {
    if (status === this.connectionStatus && !refusal) return;
    this.connectionStatus = status;
    this.report(status === "connected", refusal);
    for (const listener of this.#listeners) listener(this, status);
  }
}
