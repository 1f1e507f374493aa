// The page's worker: it fetches and starts Python, and then passes each message to the page's Host.
import { paint } from "./paint.js";
import { loadScripts, release, startPython, unpack } from "./python.js";

const SNAPSHOT = "snapshot";
let described;
const page = new Promise((resolve) => (described = resolve));
let started;
let printing;

onmessage = ({ data }) => {
  // It may be started before the page is listening, which it is by the time that it describes itself.
  if (data.start) started = start(data.start).catch((error) => page.then(() => stop(error)));
  else if (data.page) described(data.page);
  else if (data.kept) holdPrinting(data.kept);
  else started.then((host) => host && reply(host, data)).catch(stop);
};

function stop(error) {
  const why = error instanceof WebAssembly.CompileError || error instanceof SyntaxError ? "old" : error.unfetched ? "unfetched" : "stopped";
  postMessage({ failed: why, cause: String(error.stack ?? error) });
}

async function start({ runtime, packs, printing: printingAddress, store }) {
  const scripts = loadScripts(runtime);
  scripts.catch(() => {}); // If the packs fail too, theirs is the better reason.
  const [interpreter, ...rest] = fetchAll(packs);
  // A private window may have no stores, and then every visit is like the first.
  const kept = await globalThis.caches?.open(store).catch(() => null);
  const [wasm, snapshot, ...files] = await Promise.all([
    interpreter.then((pack) => pack.get("pyodide.asm.wasm")).then((bytes) => WebAssembly.compile(bytes).finally(() => release(bytes))),
    kept?.match(SNAPSHOT).then((found) => found?.arrayBuffer()).catch(() => null),
    ...rest,
  ]);
  postMessage({ progress: 1 });
  try {
    const pyodide = await startPython({
      scripts: await scripts,
      wasm,
      files: files.flatMap((pack) => [...pack]),
      snapshot,
      page,
      keep: kept && ((made) => kept.put(SNAPSHOT, new Response(made)).catch(() => {})),
      outside: { pixels, printing: () => printing ?? fetchNow(printingAddress), font: (name) => fetchNow(runtime + name) },
    });
    const host = pyodide.pyimport("searoom.widgets.worker.host").Host(await page);
    postMessage({ ready: true });
    return host;
  } catch (error) {
    if (snapshot) await kept.delete(SNAPSHOT);
    throw error;
  }
}

function fetchAll(packs) {
  const total = packs.reduce((sum, { size }) => sum + size, 0);
  let [got, told] = [0, 0];
  const counting = () =>
    new TransformStream({
      transform(chunk, onward) {
        got += chunk.length;
        if (got - told > total / 100) postMessage({ progress: Math.min((told = got) / total, 0.99) });
        onward.enqueue(chunk);
      },
    });
  return packs.map(async ({ address }) => {
    try {
      const answer = await fetch(address, { priority: "low" });
      if (!answer.ok) throw new Error(`${address}: ${answer.status}`);
      return await unpack(answer.body.pipeThrough(counting()));
    } catch (error) {
      throw Object.assign(error, { unfetched: true });
    }
  });
}

function reply(host, { cell, part, message, buffers: [upload] }) {
  const result = host.reply(cell, part, message, upload);
  const [answer, attached] = result.toJs();
  result.destroy();
  postMessage({ cell, part, answer, attached }, attached.map((bytes) => bytes.buffer));
}

function pixels(drawing, width, height) {
  const pen = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
  paint(pen, JSON.parse(drawing), { opaque: true });
  return pen.getImageData(0, 0, width, height).data;
}

// An import cannot wait, so this does.
function fetchNow(address) {
  const request = new XMLHttpRequest();
  request.open("GET", address, false);
  request.responseType = "arraybuffer";
  try {
    request.send();
  } catch {
    return undefined;
  }
  return request.status === 200 ? request.response : undefined;
}

// Not every browser sends that kind of request to the service worker, so what it has kept is taken in hand.
async function holdPrinting(address) {
  printing ??= await (await caches.match(address))?.arrayBuffer();
}
