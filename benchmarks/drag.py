"""A drag among 40 galleys in Chromium, at 120 events a second, locally and with 100 ms to the server.

The baseline is the same drag with no delay on the line.
"""

import asyncio
import threading
import time
from contextlib import contextmanager, suppress
from statistics import median, quantiles
from urllib.parse import urlsplit

from benchmarks.boards import crowded
from searoom.files.links import pack
from tests.browser.boards import BoardUser, PanelUser
from tests.browser.harness import Tab, chromium, serving

SECONDS, RATE = 4, 120

# Notes each preview as it leaves, each drawing as it reaches the canvas, and the ghost at each frame.
_WATCH = """
window.seen = { sent: [], drawn: [], ghost: [], moves: 0 };
const send = WebSocket.prototype.send;
WebSocket.prototype.send = function (data) {
  const text = typeof data === "string" ? data : new TextDecoder().decode(data);
  if (text.includes('"preview"')) seen.sent.push(performance.now());
  return send.call(this, data);
};
const draw = CanvasRenderingContext2D.prototype.drawImage;
CanvasRenderingContext2D.prototype.drawImage = function (...given) {
  draw.apply(this, given);
  seen.drawn.push(performance.now());
};
addEventListener("pointermove", (event) => {
  const knob = document.querySelector(".board-ghost .knob")?.getBoundingClientRect();
  if (!knob) return;
  seen.moves += 1;
  seen.last = performance.now();
  seen.ghost.push(Math.abs(knob.y + knob.height / 2 - event.clientY));
});
"""
# The moves are made in the page: Playwright waits a frame for each of its own, which would halve the rate.
_WIGGLE = """async (overlay, [x, y, count, apart]) => {
  const start = performance.now();
  for (let i = 0; i < count; i++) {
    const to = { clientX: x, clientY: y + 25 + 20 * Math.sin(i / 15), isPrimary: true, bubbles: true };
    overlay.dispatchEvent(new PointerEvent("pointermove", { ...to, pointerType: "mouse" }));
    await new Promise((done) => setTimeout(done, start + (i + 1) * apart - performance.now()));
  }
  return (count * 1000) / (performance.now() - start);
}"""


@contextmanager
def delayed(url, seconds):
    """A relay on this machine that holds everything for half the time each way."""
    loop = asyncio.new_event_loop()

    async def carry(reader, writer):
        with suppress(OSError):
            while data := await reader.read(1 << 16):
                loop.call_later(seconds / 2, writer.write, data)
        loop.call_later(seconds, writer.close)

    async def relay(reader, writer):
        far_reader, far_writer = await asyncio.open_connection("127.0.0.1", urlsplit(url).port)
        await asyncio.gather(carry(reader, far_writer), carry(far_reader, writer))

    thread = threading.Thread(target=loop.run_forever, daemon=True)
    thread.start()
    server = asyncio.run_coroutine_threadsafe(asyncio.start_server(relay, "127.0.0.1", 0), loop).result()
    try:
        yield f"http://127.0.0.1:{server.sockets[0].getsockname()[1]}/"
    finally:
        time.sleep(seconds * 2 + 0.2)
        loop.call_soon_threadsafe(server.close)


def drag(browser, url):
    with Tab(browser, url) as tab:
        tab.context.add_init_script(_WATCH)
        page = tab.open(f"play.ipynb#s={pack(crowded())}")
        PanelUser(tab).press("Set sail")
        board = BoardUser(tab)
        x, y = board.on_screen("sail:r0")
        page.mouse.move(x, y)
        page.mouse.down()
        rate = board.overlay.evaluate(_WIGGLE, [x, y, SECONDS * RATE, 1000 / RATE])
        page.wait_for_timeout(1000)
        seen = page.evaluate("seen")
        page.mouse.up()
    ends = [*seen["sent"][1:], float("inf")]
    painted = (
        [t - sent for t in seen["drawn"] if sent < t < end + 5]
        for sent, end in zip(seen["sent"], ends, strict=True)
    )
    return rate, seen, [max(times) for times in painted if times]


def main():
    with serving() as server, chromium() as browser:
        for trip in (0, 100):
            with delayed(server.url, trip / 1000) as url:
                rate, seen, previews = drag(browser, url)
            print(f"With {trip} ms to the server, at {rate:.0f} events a second:")
            print(
                f"  the ghost: at most {max(seen['ghost']):.1f} px off, after each of {seen['moves']} events"
            )
            middle, slow = median(previews), quantiles(previews, n=20)[-1]
            print(f"  a preview, asked to painted: median {middle:.0f} ms, 95% {slow:.0f} (goal {trip + 30})")
            late = sum(sent > seen["last"] + 1 for sent in seen["sent"])
            print(f"  asked after the pointer stopped: {late} of {len(seen['sent'])}")
            print(f"  all painted {seen['drawn'][-1] - seen['last']:.0f} ms after it stopped")


if __name__ == "__main__":
    main()
